/* The probe: adds %rax to the trace (see by_trace.c). Its caller has kept %rax in trace_saved and
 * stepped over the red zone. Both are undone here, and no register or flag changes. */
        .text
        .globl  trace_probe
trace_probe:
        pushfq
        xor     trace(%rip), %rax
        imul    multiplier(%rip), %rax
        rol     $29, %rax
        mov     %rax, trace(%rip)
        decq    trace+8(%rip)
        jnz     1f
        mov     %rax, trace+16(%rip)
        mov     8(%rsp), %rax
        mov     %rax, trace+24(%rip)
1:      popfq
        mov     trace_saved(%rip), %rax
        ret     $128

/* The C library is not traced, but what it does to memory follows from these arguments. */
        .macro  traced function, registers:vararg
        .globl  traced_\function
traced_\function:
        .irp    register, \registers
        mov     %\register, %rax
        sub     $128, %rsp
        call    trace_probe
        .endr
        jmp     \function
        .endm

        traced  memcpy, rdi, rsi, rdx
        traced  memmove, rdi, rsi, rdx
        traced  memset, rdi, rdx

        .data
        .globl  trace_saved, trace_vector
trace_saved:
        .quad   0
trace_vector:
        .skip   64
multiplier:
        .quad   0x9e3779b97f4a7c15

        .section .note.GNU-stack, "", @progbits
