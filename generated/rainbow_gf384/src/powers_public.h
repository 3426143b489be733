/* The public fixed powers. */

element rainbow_gf384_pow_central(element a) {
    return FOLLOW_CHAIN(a, central_power_chain);
}

element rainbow_gf384_pow_undo(element a) {
    return FOLLOW_CHAIN(a, undo_power_chain);
}
