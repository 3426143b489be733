"""Libraries as WebAssembly modules, under Node and in a browser."""

import base64
import json
import os
import re
import shutil
from pathlib import Path

import pytest

from adoption.test_manuals import follow
from freestanding.fields import FAMILIES_LEFT_OUT, WITH_FAMILIES
from freestanding.stack import stack_taken
from generated.harness import check_selftest
from support import ROOT
from support.machines import WASM
from support.process import run
from support.toolchains import WASM_CLANG

HERE = Path(__file__).parent
DEFAULT_STACK = 64 * 1024  # the linker's
QUICK = ["gf2_8_raid", "gf2_128", "gf2_256_bytes", "gf31"]
OTHERS = [
    *("gf2_2_tower", "gf2_13_mceliece", "gf2_16_par2", "gf2_32_tower", "gf2_64_cantor"),
    *("gf2_128_ghash", "gf2_163_nist", "gf3329_mlkem", "babybear_4"),
    *("mersenne31_2", "goldilocks", "goldilocks_2"),
]


def library_of(workshop, name):
    return workshop.generate(WITH_FAMILIES.get(name, name), WASM.backends)


def imports_of(module):
    script = (
        "const bytes = require('fs').readFileSync(process.argv[1]);"
        "console.log(JSON.stringify(WebAssembly.Module.imports(new WebAssembly.Module(bytes))))"
    )
    return [each["name"] for each in json.loads(run("node", "-e", script, module).stdout)]


@pytest.mark.parametrize(
    "name", [*QUICK, *(pytest.param(x, marks=pytest.mark.full) for x in [*OTHERS, *WITH_FAMILIES])]
)
def test_a_module_imports_nothing_and_passes_its_self_test(workshop, name):
    library = library_of(workshop, name)
    flags = ["-nostdlib", "-Wl,--no-entry,--export-all,--import-undefined"]
    module = workshop.link([workshop.library_object(library, WASM_CLANG)], WASM_CLANG, flags=flags)
    assert imports_of(module) == []
    check_selftest(workshop, library, machine=WASM)


def test_every_family_is_in_some_field():
    assert set() == FAMILIES_LEFT_OUT


def test_the_self_test_takes_arguments_and_gives_a_status(workshop):
    program = workshop.selftest(library_of(workshop, "gf31"), machine=WASM)
    result = WASM.run(program, "--sample=50", "wasm-simd128", "avx2", check=False)
    assert result.returncode == 2
    assert result.stdout == "wasm-simd128: ok\nname 2 is no back end of gf31\n"


def test_the_page_and_its_example(tmp_path, user_env):
    shutil.copytree(ROOT / "examples/webassembly", tmp_path, dirs_exist_ok=True)
    recent = f'clang() {{ command {WASM_CLANG.cc} "$@"; }}; '
    assert follow("webassembly.md", tmp_path, user_env, prelude=recent) == 3


def test_a_clang_that_miscompiles_simd_is_refused(workshop):
    """clang 14 gave wrong products in gf2_256_bytes, even on the portable back end."""
    source = workshop.generate("gf2_8_raid", ("portable",)).source
    old = (WASM_CLANG.cc, "-w", "-D__clang_major__=15", "-fsyntax-only", *WASM_CLANG.flags, source)
    assert "gfgen needs clang 16 or later for -msimd128" in run(*old, check=False).stderr
    assert run(*old, "-mno-simd128").stderr == ""


def test_a_struct_passes_as_the_page_says(workshop):
    library = library_of(workshop, "gf2_128")
    flags = ["-nostdlib", "-Wl,--no-entry,--export=gf2_128_mul"]
    module = workshop.link([workshop.library_object(library, WASM_CLANG)], WASM_CLANG, flags=flags)
    script = """
        const bytes = require("fs").readFileSync(process.argv[1]);
        const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes));
        const { memory, gf2_128_mul } = instance.exports;
        const at = memory.grow(1) * 65536;
        const words = new BigUint64Array(memory.buffer, at, 6);
        words.set([0n, 0n, 0n, 1n << 63n, 2n, 0n]);
        gf2_128_mul(at, at + 16, at + 32);
        console.log(String(words[0] | (words[1] << 64n)));
    """
    assert int(run("node", "-e", script, module).stdout) == library.spec.field.mul(1 << 127, 2)


@pytest.mark.full
@pytest.mark.parametrize(
    "definition",
    [
        "kind: tower, bits: 512, kernels: [evaluation, quadratic, roots, fft, blocks, sliced]",
        "kind: polynomial, modulus: [512, 8, 5, 2, 0], kernels: [quadratic, fft, blocks]",
        "kind: tower, bits: 8, kernels: [evaluation, quadratic, roots, fft, blocks]",
        "kind: extension, base: gf31, modulus: t^15 - 3, kernels: [quadratic, roots, blocks]",
    ],
)
def test_the_linkers_stack_is_enough(workshop, definition):
    library = workshop.generate(f"{{name: probe, {definition}}}", WASM.backends)
    taken = stack_taken(workshop, library, WASM, WASM_CLANG, 2 * DEFAULT_STACK)
    assert {name: size for name, size in taken.items() if size > DEFAULT_STACK} == {}


@pytest.mark.full
def test_the_self_test_in_a_browser(workshop, tmp_path):
    if not shutil.which("chromium"):
        pytest.skip("not run: it needs Chromium, which `scripts/setup.sh full` installs")
    program = workshop.selftest(library_of(workshop, "gf2_8_raid"), machine=WASM)
    page = tmp_path / "selftest.html"
    page.write_text(f"""<!doctype html><pre></pre><script type="module">
        {(HERE / "program.mjs").read_text()}
        const encoded = "{base64.b64encode(program.read_bytes()).decode()}";
        const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
        const print = (text) => document.querySelector("pre").append(text);
        print(`status ${{runProgram(bytes, ["selftest", "portable", "wasm-simd128"], print)}}`);
        </script>""")
    flags = [
        *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
        *("--disable-background-networking", "--disable-component-update"),
        f"--user-data-dir={tmp_path / 'profile'}",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),  # or it refuses to run as root
    ]
    document = run("chromium", *flags, "--dump-dom", page.as_uri(), timeout=300).stdout
    printed = re.search("(?s)<pre>(.*?)</pre>", document)[1]
    assert printed == "portable: ok\nwasm-simd128: ok\nstatus 0"
