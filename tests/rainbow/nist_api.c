/* A program written for a NIST submission's api.h. It prints what the header says of the scheme,
 * and the first bytes of a secret key, which show whose random bytes were used.
 *
 * lint-flags: -DRAINBOW_NIST_SCHEME=uov_r3_Ip_pkc_skc */
#include <stdio.h>
#include <string.h>

int randombytes(unsigned char *out, unsigned long long len) {
    memset(out, 0x5a, len);
    return 0;
}

#include <gfgen/rainbow_nist.h>

int main(void) {
    static unsigned char pk[CRYPTO_PUBLICKEYBYTES];
    static unsigned char sk[CRYPTO_SECRETKEYBYTES];
    unsigned char m[] = "message";
    unsigned char sm[sizeof m + CRYPTO_BYTES];
    unsigned long long smlen = 0;
    unsigned long long mlen = 0;
    if (crypto_sign_keypair(pk, sk) != 0 || crypto_sign(sm, &smlen, m, sizeof m, sk) != 0 ||
        smlen != sizeof sm || crypto_sign_open(m, &mlen, sm, smlen, pk) != 0 || mlen != sizeof m) {
        return 1;
    }
    sm[0] ^= 1;
    printf("%s %d ", CRYPTO_ALGNAME, crypto_sign_open(m, &mlen, sm, smlen, pk));
    for (int i = 0; i < 8; i++) {
        printf("%02x", sk[i]);
    }
    return 0;
}
