/* The constant tables of the kernels. A byte map stands twice: as the images of the 16 low and the
 * 16 high nibbles, and as a matrix for gf2p8affineqb. */
