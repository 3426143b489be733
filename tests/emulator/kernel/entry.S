/* The ways into the kernel: reset, system calls and CPU exceptions. */

#define ROM_SEGMENT 0xf000
#define RAM_SEGMENT 0x1000
#define KERNEL_CODE 0x08

        .section .reset, "ax"
        .code16
        ljmp    $ROM_SEGMENT, $0
        .balign 16

        .section .boot, "ax"
rom:    cli
        cld
        mov     $ROM_SEGMENT, %ax
        mov     %ax, %ds
        mov     $RAM_SEGMENT, %ax
        mov     %ax, %es
        xor     %si, %si
        xor     %di, %di
        mov     $0x4000, %cx
        rep movsl

        /* Straight from real mode to long mode. */
        lgdtl   gdt_pointer - rom
        mov     $0x40620, %eax          /* CR4: PAE, OSFXSR, OSXMMEXCPT, OSXSAVE */
        mov     %eax, %cr4
        mov     $top_table, %eax
        mov     %eax, %cr3
        mov     $0xc0000080, %ecx       /* EFER: syscall, long mode, no-execute */
        mov     $0x901, %eax
        xor     %edx, %edx
        wrmsr
        mov     $0x80010033, %eax       /* CR0: paging, write protection, FPU, protected mode */
        mov     %eax, %cr0
        ljmpl   $KERNEL_CODE, $long_mode

gdt_pointer:
        .word   gdt_end - gdt - 1
        .long   gdt

        .text
        .code64
long_mode:
        mov     $kernel_stack_top, %esp
        call    kernel_main

/* void enter_program(uint64_t entry, uint64_t stack) */
        .globl  enter_program
enter_program:
        mov     %rdi, %rcx
        mov     %rsi, %rsp
        mov     $2, %r11d               /* RFLAGS: interrupts stay off */
        xor     %edx, %edx              /* no function for the program to call at exit */
        sysretq

/* Linux keeps every register but rax, rcx and r11. The pushes lay out the arguments. */
        .globl  system_call_entry
system_call_entry:
        mov     %rsp, program_stack
        mov     $kernel_stack_top, %esp
        .irp    register, r11, rcx, r9, r8, r10, rdx, rsi, rdi
        push    %\register
        .endr
        mov     %rax, %rdi
        mov     %rsp, %rsi
        call    system_call
        .irp    register, rdi, rsi, rdx, r10, r8, r9, rcx, r11
        pop     %\register
        .endr
        mov     program_stack, %rsp
        sysretq

/* One 16-byte stub per exception. None returns. */
        .globl  exception_stubs
        .balign 16
exception_stubs:
        .set    vector, 0
        .rept   32
        mov     $vector, %edi
        jmp     exception
        .balign 16
        .set    vector, vector + 1
        .endr
exception:
        cld
        mov     %rsp, %rsi
        call    report_exception

        .data
        .globl  gdt, top_table
        .balign 8
gdt:    .quad   0
        .quad   0x00af9b000000ffff      /* kernel code */
        .quad   0x00cf93000000ffff      /* kernel data */
        .quad   0x00cff3000000ffff      /* user data */
        .quad   0x00affb000000ffff      /* user code */
        .quad   0, 0                    /* task state, filled in by cpu.c */
gdt_end:

/* The first 2 MiB map to themselves, for the kernel only. All of RAM shows at RAM_WINDOW. */
        .balign 4096
top_table:
        .long   low_gigabytes + 7, 0
        .fill   255, 8, 0
        .long   window_gigabytes + 3, 0
        .balign 4096, 0
low_gigabytes:
        .long   low_pages + 7, 0
        .balign 4096, 0
low_pages:
        .quad   0x83
        .balign 4096, 0
window_gigabytes:
        .long   window_pages + 3, 0
        .balign 4096, 0
window_pages:
        .set    page, 0
        .rept   512
        .quad   page << 21 | 0x83
        .set    page, page + 1
        .endr

        .bss
        .globl  kernel_stack_top
        .balign 16
        .skip   16384
kernel_stack_top:
program_stack:
        .skip   8

        .section .note.GNU-stack, "", @progbits
