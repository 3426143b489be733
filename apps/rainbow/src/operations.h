/* The checks and the tidying up that every family's operations get, whichever call asks for them.
 */
#ifndef MPKC_OPERATIONS_H
#define MPKC_OPERATIONS_H

#include "scheme.h"

int mpkc_check_public_key(const rainbow_scheme *scheme, const uint8_t *key, size_t len);
int mpkc_check_secret_key(const rainbow_scheme *scheme, const uint8_t *key, size_t len);

/* These take a checked key, and a hash that has been fed the message, which they close. */
int mpkc_sign(const rainbow_scheme *scheme, uint8_t *signature, size_t signature_len,
              mpkc_hash *message, const uint8_t *secret_key, const rainbow_random *random);
int mpkc_verify(const rainbow_scheme *scheme, const uint8_t *signature, size_t signature_len,
                mpkc_hash *message, const uint8_t *public_key);

/* The same for a message that is at hand. */
int mpkc_sign_bytes(const rainbow_scheme *scheme, uint8_t *signature, size_t signature_len,
                    const uint8_t *message, size_t message_len, const uint8_t *secret_key,
                    const rainbow_random *random);
int mpkc_verify_bytes(const rainbow_scheme *scheme, const uint8_t *signature, size_t signature_len,
                      const uint8_t *message, size_t message_len, const uint8_t *public_key);

#endif
