/* A 64 KiB ROM in place of the BIOS. It copies itself to RAM at 0x10000 and runs there. */
OUTPUT_FORMAT(binary)

SECTIONS
{
    . = 0x10000;
    .text : { *(.boot) *(.text*) *(.rodata*) *(.data*) }
    . = 0x1fff0;
    .reset : { *(.reset) }
    .bss (NOLOAD) : { *(.bss*) *(COMMON) }
    /DISCARD/ : { *(*) }
}
