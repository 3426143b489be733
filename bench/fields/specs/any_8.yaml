# A dense random basis: no structure for the planner to use.
kind: basis
over: {kind: polynomial, modulus: 0x11d}
basis: [0xf4, 0xdc, 0xf2, 0xd9, 0x0e, 0x17, 0x15, 0x5c]
isomorphisms:
  - {to: {kind: polynomial, modulus: 0x11d}, as: peer}
