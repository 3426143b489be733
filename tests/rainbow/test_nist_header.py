"""<gfgen/rainbow_nist.h> in place of a submission's api.h."""

import json
import re

import pytest

from rainbow.building import APP, HERE, built_library
from support.process import run
from support.toolchains import GCC, WARNINGS


def test_the_header_has_the_library_s_sizes_for_every_submitted_scheme(project, workshop):
    listed = json.loads(run(project.tool("rainbow"), "list", "--json").stdout)
    schemes = [scheme for scheme in listed if scheme["status"] != "research"]
    lines = []
    for scheme in schemes:
        lines += [
            f"#define RAINBOW_NIST_SCHEME {re.sub('[-+]', '_', scheme['name'])}",
            "#include <gfgen/rainbow_nist.h>",
            "ROW [CRYPTO_ALGNAME, CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES, CRYPTO_BYTES]",
            "#undef RAINBOW_NIST_SCHEME",
        ]
    source = workshop.file("rows.c", "\n".join(lines) + "\n")
    output = run(GCC.cc, "-E", "-P", f"-I{APP}/include", source).stdout
    rows = [json.loads(row) for row in re.findall(r"^ROW (.*)", output, re.MULTILINE)]
    keys = ["name", "public_key_bytes", "secret_key_bytes", "signature_bytes"]
    assert rows == [[scheme[key] for key in keys] for scheme in schemes]
    assert len(rows) == 39


@pytest.mark.parametrize(
    ("language", "scheme", "own_random"),
    [("c", "uov-r3-Ip-pkc+skc", True), ("c++", "rainbow-r3-I-classic", False)],
)
def test_a_program_for_nist_s_interface(project, tmp_path, language, scheme, own_random):
    flags = [f"-I{APP}/include", f"-DRAINBOW_NIST_SCHEME={re.sub('[-+]', '_', scheme)}"]
    flags += ["-DRAINBOW_NIST_RANDOMBYTES=randombytes"] * own_random
    source = ["-x", language, HERE / "nist_api.c", "-x", "none"]
    run(GCC.cxx, *WARNINGS, *flags, *source, *built_library(project), "-o", tmp_path / "program")
    name, forged, key = run(tmp_path / "program").stdout.split()
    assert (name, forged) == (scheme, "-1")
    assert (key == "5a" * 8) == own_random
