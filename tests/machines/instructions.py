"""Finds instructions beyond the CPU features that are checked before a function runs.

The machine code is disassembled, and each variant's share is given back to the assembler, which
is told of those features alone. Unlike an emulator of an older CPU, that sees what no test runs.
"""

import re
import tempfile
from collections import defaultdict
from pathlib import Path

from gfgen.plan.backends import SCALAR_VARIANTS, VARIANTS
from support.process import run
from support.toolchains import HOST

# What lib/gfgen/cpu.h checks for each feature, in the assembler's words.
EXTENSIONS = {
    "x86_64": {
        "SSSE3": ["ssse3"],
        "AVX2": ["avx2"],
        "AVX512": ["avx512f", "avx512bw", "avx512dq", "avx512vl"],
        "VBMI": ["avx512vbmi"],
        "GFNI": ["gfni"],
        "CLMUL": ["pclmul"],
        "VPCLMUL": ["vpclmulqdq"],
        "AES": ["aes"],
        "VAES": ["vaes"],
    },
    "aarch64": {"SSSE3": [], "NEON": ["simd"], "CLMUL": ["aes"], "AES": ["aes"]},
}
BASELINE = {"x86_64": "generic64", "aarch64": "armv8-a"}
FEATURES = {variant.name: variant.features for variant in (*VARIANTS, *SCALAR_VARIANTS)}
# Jumps and addresses do not assemble again. xgetbv has a check of its own, and tzcnt runs as bsf.
SKIPPED = re.compile(r"j|call|xgetbv|tzcnt|endbr|data16|cs |nop|xchg|adrp?\s|udf|.*<")


def binutil(name, architecture):
    return name if architecture == HOST else f"{architecture}-linux-gnu-{name}"


def instructions_by_variant(machine_code, architecture, variants):
    """The name of a variant ends those of its functions. Any other function is under ''."""
    listing = run(binutil("objdump", architecture), "-d", "--no-show-raw-insn", machine_code)
    suffix = re.compile(rf"_({'|'.join(variants)})(\.[\w.]+)?>:")
    found, variant = defaultdict(set), ""
    for line in listing.stdout.splitlines():
        if line.endswith(">:"):
            variant = match[1] if (match := suffix.search(line)) else ""
        elif ":\t" in line:
            instruction = re.split(r"\s+(?:# |//)", line.partition(":\t")[2])[0]
            if not SKIPPED.match(instruction):
                found[variant].add(instruction)
    return found


def assembler_errors(instructions, architecture, march):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "all.s").write_text("\n".join(sorted(instructions)) + "\n")
        assembler = binutil("as", architecture)
        return run(assembler, f"-march={march}", "all.s", cwd=folder, check=False).stderr


def unchecked(machine_code, architecture=HOST, variants=FEATURES):
    """The assembler's complaints, for each variant that draws any."""
    found = instructions_by_variant(machine_code, architecture, variants)
    assert found, "the listing holds no instructions"
    complaints = {}
    for variant, instructions in found.items():
        features = variants.get(variant, ())
        extensions = [word for feature in features for word in EXTENSIONS[architecture][feature]]
        march = "+".join([BASELINE[architecture], *extensions])
        if errors := assembler_errors(instructions, architecture, march):
            complaints[variant] = set(re.findall("Error: (.*)", errors)) or errors
    return complaints
