"""The calls that check a generated library, whatever its field. `F_` stands for its prefix.

The shapes are the smallest that take each path: test_coverage.py names any function that they miss.
"""

from constant_time.table import Calls

# The functions that take no secret, and why.
NO_SECRET = {
    r"zero|one|strips": "it has no argument",
    r"backend|set_backend|backend_name": "the back end is public",
    r"\w*(packed_bytes|sliced_bytes|work_bytes|_size|_scratch)": "it takes only lengths",
    r"(block_)?fft_point": "the index is public",
    r"block_fft_(table_bytes|prepare)": "it takes only the number of points",
    r"ntt_(root|table_bytes|prepare\w*)": "the points are public",
    r"code_(bytes|prepare_vartime|parity|generator)": "the code is public",
    r"roots_vartime": "its polynomial is public",
}


def _shapes(names, rows, **same):
    return [dict(zip(names.split(), row, strict=True)) | same for row in rows]


def _lengths(size):
    """Each size of a partial vector, and then whole rounds of the widest loops with a tail."""
    longest = 1357 if size <= 2 else 653
    return [{"n": n} for n in (0, 1, 3, 7, 13, 31, 64, 125, 255, longest)]


def _elements():
    exponent = "(const uint64_t[]){0xf0e1d2c3b4a59687, 5}"
    return [
        Calls(r"add|sub|neg|mul|sqr|sqrt|is_square|inv|div|trace|equal|select|from_integer"),
        Calls(r"pow", [{"e": 0}, {"e": 0xF0E1D2C3}]),
        Calls(r"pow_words", [{"e": exponent, "words": 2}]),
        Calls(r"frobenius", [{"k": 1}, {"k": 11}]),
        # Bytes and conversions, fixed powers, and subfields.
        Calls(r"(to|from)_\w+|pow_\w+|mul_subfield\d+"),
        Calls(r"packed_(get|set)", [{"index": 13, "count": 14}]),
    ]


def _arrays(size):
    patterns = [
        r"vec_(add|sub|mul|scale|axpy|inv|dot|check|fold|horner)",
        r"vec_(to|from)_\w+",
        r"vec_(scale|axpy|dot)_subfield\d+",
        r"pack|unpack|packed_(add|mul|scale|axpy|inv|dot)",
    ]
    blocks = _shapes("n count", [(0, 0), (1, 128), (1357, 1408)])
    sliced = Calls(r"slice|unslice|sliced_(add|mul|scale|axpy)", blocks)
    return [Calls("|".join(patterns), _lengths(size)), sliced]


def _block_shape(m, k, n, public_entries=None):
    prepare = "prepare_vartime" if public_entries else "prepare"
    entries = public_entries or f"secret({m * k} * sizeof(F_t))"
    outputs = f"secret_blocks({m}, {n} * sizeof(F_t))"
    return {
        **{"m": m, "k": k, "n": n, "row": m - 1, "column": k - 1},
        "matrix": f"F_blocks_{prepare}(scratch(), {entries}, {m}, {k})",
        "in": f"secret_blocks({k}, {n} * sizeof(F_t))",
        **{"out": outputs, "stored": outputs},
    }


def _patterns(elements, n):
    """Public matrices that have kernels of their own, in which the blocks are still secret."""
    if elements.limit == 2**16:
        one_wide = "(const F_t[4 * 6]){[5] = 0x100, [18] = 1, [23] = 0x100}"
        return [_block_shape(4, 6, n, one_wide)]
    return [_block_shape(m, 4, n, f"public_ones({4 * m}, sizeof(F_t))") for m in range(2, 7)]


def _blocks(elements):
    size = elements.size
    column = 600 // size
    sums = [(4, 0, 3), (4, 5, 3), (4, 4, column), (4, 7, column), (4, 1, 8300 // size)]
    # So many inputs in the same cache sets go by in groups.
    sums.append((4, 43, 16384 // size))
    rows = [(m, 3, column) for m in range(1, 8)]
    shapes = [_block_shape(*shape) for shape in sums[1:] + rows]
    shapes += [_block_shape(2, 71, 3), *_patterns(elements, column)]

    # Shorter than a column of each back end, but no shorter than its tile.
    short = [(4, 5, length // size) for length in (12, 20, 40, 70, 140)]

    def without(name):
        return [{key: value for key, value in shape.items() if key != name} for shape in shapes]

    return [
        Calls(r"blocks_prepare", [{"m": 3, "k": 5, "count": 15}]),
        Calls(r"blocks_apply", shapes),
        Calls(r"blocks_apply_row", without("out")[:2]),
        Calls(r"blocks_update", without("in")),
        Calls(r"(checksums|syndromes)_\w+", [_block_shape(*shape) for shape in sums + short]),
    ]


def _layout(form, rows, columns):
    """`form` is dense or upper, with a T if the layout is transposed."""
    layout = f"gfgen_layout_{form.removesuffix('T')}({rows}, {columns})"
    return f"gfgen_layout_transposed({layout})" if form.endswith("T") else layout


def _matrices(size):
    # Rows of every number of vectors up to a strip, and beyond, whether packed or not.
    widths = [3, *(length // size for length in (20, 40, 70, 130, 200, 270, 400, 600))]
    dimensions = [(rows, 5, width) for width in widths for rows in (1, 5)]
    dimensions += [(0, 0, 0), (2, 2, 9), (3, 3, 9), (1, 70, 9), (1, 70, widths[-3])]
    dimensions += [(39, 131, 9) if size == 1 else (2, 70, 9)]
    products = [
        {"rows": rows, "inner": inner, "columns": columns}
        | {"a_stride": inner, "b_stride": columns, "c_stride": columns}
        | {"count": max(rows * inner, inner * columns, rows * columns)}
        for rows, inner, columns in dimensions
    ]
    pairs = [(0, 0), (70, 9), *((5, width) for width in widths)]
    rectangles = _shapes("rows columns count", [(r, c, max(r * c, 1)) for r, c in pairs])
    forms = [("dense", "dense"), ("dense", "upper"), ("dense", "upperT"), ("upper", "denseT")]
    batches = [
        {"c_layout": _layout(c, n, n), "b_layout": _layout(b, n, n), "a_stride": n}
        | {"depth": depth, "count": n * n * depth}
        for c, b in forms
        for n, depth in ((1, 3), (6, 3), (6, 70 // size))
    ]
    # A row that is summed in parts.
    long_row = {"c_layout": _layout("dense", 1, 3), "b_layout": _layout("dense", 2, 3)}
    batches.append(long_row | {"a_stride": 2, "depth": 4200 // size, "count": 6 * 4200 // size})
    # Solving keeps a row in 1 to 4 vectors while it fits, and takes 64 rows at a time.
    orders = (0, 1, 7, 20, 40, 67, 130) if size == 1 else (0, 1, 7, 19)
    squares = [{"n": n, "count": n * n} for n in orders]
    wide = _shapes("rows columns count", [(3, widths[-3], 3 * widths[-3])])
    return [
        Calls(r"(packed_)?matrix_mul", products[:4]),
        Calls(r"(packed_)?matrix_mul_add", products),
        Calls(r"(packed_)?matrix_mul_vec(_left)?", rectangles),
        Calls(r"(packed_)?matrix_batch_mul_add", batches),
        Calls(r"(packed_)?matrix_solve_left", squares),
        Calls(r"(packed_)?matrix_(solve|invert|det)", squares[:4]),
        Calls(r"matrix_solve_wiedemann", squares[:4]),
        Calls(r"(packed_)?matrix_rank", rectangles[:4] + wide),
        Calls(r"(packed_)?matrix_(row_reduce|solve_rectangular)", rectangles[:4]),
    ]


def _quadratic(elements):
    size = elements.size
    systems = [(0, 0), (19, 3), *((5, length // size) for length in (20, 40, 70, 130, 200, 300))]
    shapes = [{"n": n, "m": m, "count": n * n * m} for n, m in systems]
    shapes += [{"n": 70, "m": 2, "count": 70 * 71}]
    blocks = [
        shape | {"layout": _layout(form, shape["n"], shape["n"])}
        for shape, form in zip(shapes, ("dense", "denseT", "upper"), strict=False)
    ]

    # In tiny fields, many long rows with the same public variable share a product.
    long_rows = [{"n": 43, "m": 110, "count": 43 * 44 * 55}] if elements.limit <= 16 else []

    def with_public_variables(shapes):
        """The time of the _vartime functions does not depend on the coefficients."""
        variables = dict.fromkeys(("x", "left", "right"), "public_ones(70, sizeof(F_t))")
        return [shape | variables for shape in shapes]

    return [
        Calls(r"(packed_)?quadratic_eval", shapes),
        Calls(r"(packed_)?quadratic_add_block", blocks),
        Calls(r"(packed_)?quadratic_eval_vartime", with_public_variables(shapes + long_rows)),
        Calls(r"(packed_)?quadratic_add_block_vartime", with_public_variables(blocks)),
    ]


def _polynomials(size):
    # Only a long transform has constants beyond a byte, in a tower's subfield of 16 bits.
    logs = (0, 1, 2, 3, 4, 5, 6, 9, *([14] if size == 8 else []))
    factors = [(0, 0, 1), (5, 9, 14), (70, 50, 120), (450, 50, 500), (130, 100, 230)]
    return [
        Calls(r"unique_root", _shapes("degree count", [(0, 1), (1, 2), (4, 5), (9, 10)])),
        Calls(r"roots", _shapes("degree count", [(0, 1), (3, 4)])),
        Calls(r"groebner", [{"count": 68}]),
        Calls(r"fft_(to|from)_novel", [{"n": n} for n in (0, 1, 3, 8, 13, 64, 301, 2048, 8192)]),
        Calls(
            r"i?fft(_unshifted)?",
            [{"log_n": log_n, "count": 2**log_n} for log_n in logs],
            succeeds=True,
        ),
        Calls(r"poly_mul", _shapes("na nb count", factors)),
        Calls(r"poly_karatsuba", _shapes("na nb count", [*factors[:3], (700, 600, 1300)])),
        Calls(r"poly_divide", _shapes("na nb count", [(1, 1, 1), (9, 4, 9), (150, 70, 150)])),
        Calls(r"poly_pow_mod", [{"e": "(const uint64_t[]){21}", "words": 1, "nm": 9, "count": 9}]),
        Calls(r"poly_evaluate", _shapes("nf count", [(1, 1), (5, 70), (70, 70)])),
        Calls(r"poly_(from_roots|interpolate)", _shapes("n count", [(0, 1), (5, 6), (40, 41)])),
    ]


def _codes():
    """A Reed-Solomon and a BCH code of 30 symbols, on one word and on several side by side."""
    three = "(union { uint8_t bytes[sizeof(F_t)]; F_t alpha; }){{3}}.alpha"
    shapes = [
        {
            "code": f"F_code_prepare_vartime(scratch(), 30, 4, {subfield}, {three}, 1)",
            "words": f"secret({count} * 30 * sizeof(F_t))",
            "erased": "(const uint8_t[9 * 30]){[4] = 1, [31] = 1, [59] = 1}",
            "count": count,
            "work": "(uint8_t *)scratch() + 65536",
        }
        for subfield, count in ((0, 1), (1, 9))
    ]
    return [Calls(r"code_(encode|decode|decode_erasures_vartime)", shapes)]


def _block_transforms(size):
    """Every flag; and cosets whose constants are zero, bytes in a tower, and neither."""
    points = 512 if size == 2 else 16
    same = {"table": f"F_block_fft_prepare(scratch(), {points})", "n": 64, "count": 64 * 8}
    cases = [(3, 0, 7, flags) for flags in range(8)]
    cases += [(3, first, 8, flags) for first in (8, points - 8) for flags in (4, 5)]
    shapes = _shapes("log_count first values flags", cases, **same)
    return [Calls(r"block_fft(_to_novel)?", shapes, succeeds=True)]


def _number_theoretic_transforms():
    """Rows that end within a vector, that take zips, and that fill vectors. In an extension, the
    points of the shorter transforms are in the base."""
    shapes = []
    in_base = [(4, columns) for columns in (1, 3, 4, 8, 12, 16, 64)]
    for most, columns in [(0, 2), (2, 1), (2, 67), *in_base, (8, 1), (7, 2), (6, 3), (5, 64)]:
        log_n = f"({most} < F_NTT_MAX_LOG ? {most} : F_NTT_MAX_LOG)"
        table = f"(F_ntt_prepare(scratch(), {log_n}), scratch())"
        shapes.append(
            {"log_n": log_n, "columns": columns, "count": columns << most, "table": table}
        )
    return [Calls(r"i?ntt(_columns|_mul|_reorder)?", shapes, succeeds=True)]


def _strips():
    """The second term is weighted, and each strip has a ragged end."""
    blocks = "secret_blocks(2, 150)"
    same = {
        "kernels": "F_strips()",
        "run": "&(F_run){(F_term[]){{0, 1, 0, 1}, {1, 0, 2, 0x1234}}, 2, 0}",
        **{"slots": "secret(768)", "dst": "secret(768)", "src": "secret(768)"},
        **{"count": 3, "step": 256, "slot_bytes": 256},
        "weights": "(F_t[]){0, 1, 0x1234}",
    }
    strips = [
        (f"&(F_strip){{F_{form}, {blocks}, {blocks}, {blocks}, 0, 150, 256}}", add)
        for add, form in enumerate(("LEOPARD", "PAR2"))
    ]
    return [Calls(r"strip_(gather|scatter|weigh)", _shapes("strip add", strips, **same))]


def _transforms(name, sizes):
    """Operands are whole, half as long, or of an odd length. A shell's may be longer."""

    def lengths(size):
        return (size, size // 2, size // 2 + 77, *([2 * size + 5] if name == "shell" else []))

    cases = [(size, n) for size in sizes for n in lengths(size)[: None if size == sizes[0] else 1]]
    shapes = [
        {"size": size, "na": n, "nb": n, "nc": min(size, n + 3), "count": max(size, n)}
        for size, n in cases
    ]

    def spectrum(size):
        return f"(gfgen_spectrum[]){{F_{name}_evaluate(secret({8 * size}), {size}, secret(8), 1)}}"

    products = [shape | {"b": spectrum(shape["size"])} for shape in shapes]
    return [Calls(f"{name}_evaluate", shapes), Calls(f"{name}_multiply", products, succeeds=True)]


def _bit_polynomials(size):
    words = [*range(1, 26), 33, 64, 150, 277]
    rectangles = [(n + n % 7, n, 2 * n + 6) for n in (0, 1, 2, 3, 4, 5, 8, 13, 67)]
    rectangles.append((3, 20, 23))
    section = 64 * size
    extensions = [
        {"size": section, "shells": extra, "nc": section + extra - 1, "count": 2 * section}
        for extra in (eighths * section // 8 for eighths in range(1, 6))
    ]
    return [
        Calls(r"bitpoly_schoolbook", _shapes("na nb count", rectangles)),
        Calls(r"bitpoly_karatsuba", [{"n": n, "count": 2 * n} for n in words]),
        Calls(r"bitpoly_square", [{"n": n, "count": 2 * n} for n in (1, 37)]),
        Calls(r"bitpoly_(to|from)_novel", [{"n": n} for n in (0, 1, 5, 85, 1365, 4096, 16384)]),
        *_transforms("section", [section, 2 * section, 8 * section]),
        *_transforms("shell", [1024, 2048, 8192]),
        Calls(r"section_extend", extensions, succeeds=True),
    ]


def field_calls(elements):
    size = elements.size
    return [
        *_elements(),
        *_arrays(size),
        *_blocks(elements),
        *_matrices(size),
        *_quadratic(elements),
        *_polynomials(size),
        *_codes(),
        *_block_transforms(size),
        *_number_theoretic_transforms(),
        *_strips(),
        *_bit_polynomials(size),
    ]
