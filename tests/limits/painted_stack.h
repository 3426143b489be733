/* Measures the stack that a function takes. */
#ifndef LIMITS_PAINTED_STACK_H
#define LIMITS_PAINTED_STACK_H

#include <stdint.h>
#include <string.h>
#include <ucontext.h>

static inline size_t stack_taken_by(void (*function)(void)) {
    enum { PAINT = 0xa5 };
    static uint8_t stack[1 << 22];
    static ucontext_t caller, callee;
    memset(stack, PAINT, sizeof stack);
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    callee.uc_link = &caller;
    makecontext(&callee, function, 0);
    swapcontext(&caller, &callee);

    size_t untouched = 0;
    while (untouched < sizeof stack && stack[untouched] == PAINT) {
        untouched++;
    }
    return sizeof stack - untouched;
}

#endif
