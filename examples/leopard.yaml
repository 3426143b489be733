# The field of gf2_8_leopard, with the FFT. In a Cantor basis, the FFT's point i is the element i.
kind: cantor
over: gf2_8_raid
kernels: [fft]
