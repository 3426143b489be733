# RAID-6, ISA-L, Jerasure, QR codes and most Reed-Solomon erasure codes.
kind: polynomial
modulus: 0x11d  # x^8 + x^4 + x^3 + x^2 + 1
isomorphisms:
  - gf2_8_aes
