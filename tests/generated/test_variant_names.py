"""A name that variants share by mistake compiles until two of them give it different types."""

import pytest

from gfgen.render.includes import variant_names


@pytest.mark.parametrize(
    "definition",
    [
        "typedef vec name;",
        "typedef vec name[ROWS];",
        "typedef vec name[ROWS / (2 * STEP)][COLUMNS];",
        "typedef void name(vec x[2]);",
        "typedef struct {\n    vec member[2];\n} name;",
        "static const uint8_t name[16] = {0};",
        "static const tile_shape name = {0};",
        "GFGEN_INLINE vec name(const vec x[2]) {",
        "GFGEN_KERNEL const void *name(void) {",
    ],
)
def test_every_form_of_definition_is_found(definition):
    text = f"{definition}\n\nGFGEN_INLINE void next(void) {{\n}}\n"
    assert variant_names([text]) == (["name", "next"], [])
