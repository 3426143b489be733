/* Where a vector is one lane, two vectors are their own lanes interleaved. */

GFGEN_INLINE void v_zip_lanes(vec x[2]) {
    (void)x;
}

GFGEN_INLINE void v_unzip_lanes(vec x[2]) {
    (void)x;
}
