/* The integer operations that every instruction set writes alike, in the compiler's vector types.
 * README.md defines them. */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type. */
#define AS_UNITS(type, x) ((type __attribute__((vector_size(VEC_BYTES))))(x))

GFGEN_INLINE vec v_add16(vec a, vec b) {
    return (vec)(AS_UNITS(uint16_t, a) + AS_UNITS(uint16_t, b));
}

GFGEN_INLINE vec v_sub16(vec a, vec b) {
    return (vec)(AS_UNITS(uint16_t, a) - AS_UNITS(uint16_t, b));
}

GFGEN_INLINE vec v_mul16(vec a, vec b) {
    return (vec)(AS_UNITS(uint16_t, a) * AS_UNITS(uint16_t, b));
}

GFGEN_INLINE vec v_shr16(vec x, int count) {
    return (vec)(AS_UNITS(uint16_t, x) >> count);
}
