/* The probe: adds x0 to the trace (see by_trace.c). Its caller keeps x0 and x30, and no other
 * register or flag changes. */
        .text
        .globl  trace_probe
trace_probe:
        stp     x1, x2, [sp, -16]!
        adrp    x1, trace
        add     x1, x1, :lo12:trace
        ldr     x2, [x1]
        eor     x0, x0, x2
        ldr     x2, =0x9e3779b97f4a7c15
        mul     x0, x0, x2
        ror     x0, x0, 35
        ldr     x2, [x1, 8]
        sub     x2, x2, 1
        stp     x0, x2, [x1]
        cbnz    x2, 1f
        stp     x0, x30, [x1, 16]
1:      ldp     x1, x2, [sp], 16
        ret

/* The C library is not traced, but what it does to memory follows from these arguments. */
        .macro  traced function, registers:vararg
        .globl  traced_\function
traced_\function:
        stp     x0, x30, [sp, -16]!
        .irp    register, \registers
        mov     x0, \register
        bl      trace_probe
        .endr
        ldp     x0, x30, [sp], 16
        b       \function
        .endm

        traced  memcpy, x0, x1, x2
        traced  memmove, x0, x1, x2
        traced  memset, x0, x2

        .section .note.GNU-stack, "", %progbits
