/* The error-correction bytes of a QR code: data * X^10 mod (X - 2^0)(X - 2^1)...(X - 2^9).
 *
 * lint-field: qr.yaml */
#include "qr.h"

#include <stdio.h>
#include <string.h>

enum { DATA = 16, PARITY = 10 };

int main(void) {
    /* The digits 01234567 in a symbol of version 1-M: the worked example of ISO/IEC 18004. */
    qr_t message[DATA + PARITY] = {0x10, 0x20, 0x0c, 0x56, 0x61, 0x80, 0xec, 0x11,
                                   0xec, 0x11, 0xec, 0x11, 0xec, 0x11, 0xec, 0x11};
    const qr_t expected[PARITY] = {0xa5, 0x24, 0xd4, 0xc1, 0xed, 0x36, 0xc7, 0x87, 0x2c, 0x55};

    qr_t generator[1 + PARITY] = {1}; /* the highest power first */
    for (int root = 0; root < PARITY; root++) {
        qr_t before[PARITY];
        memcpy(before, generator, sizeof before);
        qr_vec_axpy(generator + 1, before, qr_pow(2, root), PARITY);
    }
    /* Long division, which leaves the remainder after the data. */
    for (int i = 0; i < DATA; i++) {
        qr_vec_axpy(message + i + 1, generator + 1, message[i], PARITY);
    }

    for (int i = 0; i < PARITY; i++) {
        printf("%02x%c", message[DATA + i], i == PARITY - 1 ? '\n' : ' ');
    }
    return memcmp(message + DATA, expected, PARITY) == 0 ? 0 : 1;
}
