# Leopard-RS and reed-solomon-simd, for up to 65536 blocks.
kind: cantor
over: {kind: polynomial, modulus: 0x1002d}
