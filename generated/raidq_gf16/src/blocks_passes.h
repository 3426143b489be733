/* Runs a kernel, which knows only whole columns, on blocks of any length and place. */

/* Prefetching distances, in bytes, for inputs that are likely to be in cache and in DRAM. */
#define NEAR_AHEAD(column) ((column) < 256 ? 2 * (column) : 512)
#define FAR_AHEAD 512

/* DRAM delivers a few long runs several times faster than many short ones. So when the inputs are
 * more than caches are likely to hold, they go by in small groups, a strip at a time, and the sums
 * wait in the outputs from one group to the next. */
#define STREAMING_BYTES ((size_t)4 << 20)
#define STREAMING_GROUP 8
#define STREAMING_STRIP 32768

/* Padded copies are made of this many inputs at a time. */
#define PADDED_GROUP 4

/* The part of a pass that takes in[first .. first + count), when those above are already summed. */
static blocks_pass group_of(const blocks_pass *pass, size_t first, size_t count) {
    blocks_pass group = *pass;
    group.in = pass->in + first;
    group.count = count;
    if (first + count != pass->count) {
        group.start = (const uint8_t *const *)pass->out;
    }
    if (first != 0) {
        group.addend = NULL;
        group.factors = pass->factors != NULL ? pass->factors + first * pass->factor_stride : NULL;
    }
    return group;
}

static void run_streaming(const blocks_kernel *kernel, const blocks_pass *pass, size_t at,
                          size_t end) {
    const size_t strip = STREAMING_STRIP / kernel->column * kernel->column;
    for (; at < end; at += strip) {
        for (size_t left = pass->count; left != 0;) {
            const size_t count = gfgen_min(left, STREAMING_GROUP);
            left -= count;
            blocks_pass group = group_of(pass, left, count);
            group.ahead = FAR_AHEAD;
            kernel->run(&group, at, gfgen_min(at + strip, end));
        }
    }
}

/* Computes the bytes from `from` to `to` by running the whole column at `at` that holds them. The
 * rest of it is computed twice, which is harmless unless the pass adds to its outputs. */
static __attribute__((noinline)) void run_within_column(const blocks_kernel *kernel,
    const blocks_pass *pass, size_t at, size_t from, size_t to) {
    GFGEN_ALIGNED uint8_t saved[PASS_ROWS][WIDEST_COLUMN];
    const size_t end = at + kernel->column;
    const size_t rows = pass->start == (const uint8_t *const *)pass->out ? pass->rows : 0;
    for (size_t row = 0; row < rows; row++) {
        memcpy(saved[row], pass->out[row] + at, kernel->column);
    }
    kernel->run(pass, at, end);
    for (size_t row = 0; row < rows; row++) {
        memcpy(pass->out[row] + at, saved[row], from - at);
        memcpy(pass->out[row] + to, saved[row] + (to - at), end - to);
    }
}

/* For blocks shorter than a column. */
static __attribute__((noinline)) void run_padded(const blocks_kernel *kernel,
                                                 const blocks_pass *pass, size_t at, size_t bytes) {
    GFGEN_ALIGNED uint8_t copies[PASS_ROWS + PADDED_GROUP][WIDEST_COLUMN];
    uint8_t *blocks[PASS_ROWS + PADDED_GROUP];
    for (size_t i = 0; i < pass->rows + PADDED_GROUP; i++) {
        blocks[i] = memset(copies[i], 0, kernel->column);
    }
    for (size_t row = 0; pass->start != NULL && row < pass->rows; row++) {
        memcpy(copies[row], pass->start[row] + at, bytes);
    }
    for (size_t left = pass->count; left != 0;) {
        const size_t count = gfgen_min(left, PADDED_GROUP);
        left -= count;
        blocks_pass group = group_of(pass, left, count);
        for (size_t j = 0; j < count; j++) {
            memcpy(copies[pass->rows + j], group.in[j] + at, bytes);
        }
        group.out = blocks;
        group.start = (const uint8_t *const *)blocks;
        group.in = group.start + pass->rows;
        group.addend = NULL;
        kernel->run(&group, 0, kernel->column);
    }
    for (size_t row = 0; row < pass->rows; row++) {
        for (size_t i = 0; pass->addend != NULL && i < bytes; i++) {
            copies[row][i] ^= pass->addend[row][at + i];
        }
        memcpy(pass->out[row] + at, copies[row], bytes);
    }
}

/* How many bytes to take first, so that the rest start on a cache line in the first input and in
 * all that are placed like it. Only long blocks repay the extra column. */
static size_t misaligned_bytes(const blocks_kernel *kernel, const blocks_pass *pass, size_t at,
                               size_t end) {
    if (pass->count == 0 || end - at < 32 * kernel->column) {
        return 0;
    }
    const size_t gap = (0 - (uintptr_t)(pass->in[0] + at)) % 64;
    return gap % sizeof(element) == 0 && gap < kernel->column ? gap : 0;
}

/* Computes the bytes from `at` to `end` of each output. */
static void run_pass(const blocks_kernel *kernel, blocks_pass *pass, size_t at, size_t end) {
    pass->ahead = NEAR_AHEAD(kernel->column);
    if (end - at < kernel->column) {
        run_padded(kernel, pass, at, end - at);
        return;
    }
    const size_t head = misaligned_bytes(kernel, pass, at, end);
    if (head != 0) {
        run_within_column(kernel, pass, at, at, at + head);
        at += head;
    }
    const size_t tail = end - (end - at) % kernel->column;
    if (pass->count > 2 * STREAMING_GROUP && end - at > STREAMING_BYTES / pass->count) {
        run_streaming(kernel, pass, at, tail);
    } else {
        kernel->run(pass, at, tail);
    }
    if (tail != end) {
        run_within_column(kernel, pass, end - kernel->column, tail, end);
    }
}
