"""Where test programs run: this CPU, or an emulated one."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

import emulator
from support import ROOT
from support.process import run
from support.toolchains import HOST, M4_CLANG, WASM_CLANG, Toolchain, gcc_for

# Best first, each with what it needs in the words of /proc/cpuinfo. The kernel's view of the CPU
# is a second opinion on the libraries' own detection.
_AVX512 = {"avx2", "avx512f", "avx512bw", "avx512dq", "avx512vl", "pclmulqdq"}
_GFNI = {"gfni", "vpclmulqdq"}
_NEEDS = {
    "avx512-gfni": _AVX512 | _GFNI | {"avx512vbmi"},
    "avx512": _AVX512,
    "avx2-gfni": {"avx2"} | _GFNI,
    "avx2": {"avx2"},
    "ssse3": {"ssse3"},
    "neon": {"asimd"},
    "portable": set(),
}
BACKENDS = tuple(_NEEDS)
_BOCHS = ROOT / "tests/emulator/run.py"
_FREESTANDING = ROOT / "tests/freestanding"
_BOARD = ROOT / "examples/cortex_m4"


@dataclass(frozen=True)
class Machine:
    name: str
    architecture: str
    backends: tuple  # those that it can run, best first
    launcher: tuple = ()
    # Where there is no C library: the compiler, and what it links each program with.
    freestanding: Toolchain | None = None
    runtime: tuple = ()

    def __str__(self):
        return self.name

    @property
    def gcc(self):
        """The gcc that compiles for this machine."""
        return gcc_for(self.architecture)

    @property
    def toolchain(self):
        """The usual one for this machine."""
        return self.freestanding or self.gcc

    @property
    def static(self):
        """Whether its programs must be linked statically."""
        return bool(self.launcher)

    @property
    def is_bochs(self):
        """Whether it is slow, and lets a program write no file and read only those named."""
        return _BOCHS in self.launcher

    @property
    def available(self):
        return not self.is_bochs or emulator.available()

    def require(self):
        """Reports the test as not run if this host cannot emulate the machine."""
        if not self.available:
            pytest.skip("not run: it needs Bochs, which `scripts/setup.sh full` builds on x86-64")
        return self

    def run(self, program, *arguments, reads=(), **options):
        """Runs a program that `reads` these files. The options are those of `process.run`."""
        self.require()
        files = [f"--file={path}" for path in reads] if self.is_bochs else []
        return run(*self.launcher, *files, program, *arguments, **options)


def _native_backends():
    features = set()
    for line in Path("/proc/cpuinfo").read_text().splitlines():
        key, _, value = line.partition(":")
        if key.strip() in ("flags", "Features"):
            features.update(value.split())
    return tuple(name for name, needs in _NEEDS.items() if needs <= features)


def _qemu_x86(model, *backends):
    return Machine(model, "x86_64", backends, ("qemu-x86_64", "-cpu", model))


def _emulated(cpu, *backends):
    launcher = (sys.executable, _BOCHS, "--cpu", cpu, "--timeout", "1500")
    return Machine(cpu, "x86_64", (*backends, "avx2", "ssse3", "portable"), launcher)


NATIVE = Machine("native", HOST, _native_backends())
BEST_AND_PORTABLE = tuple(dict.fromkeys((NATIVE.backends[0], "portable")))
NEON = Machine("neon", "aarch64", ("neon", "portable"), ("qemu-aarch64",))
I686 = Machine("i686", "i686", ("portable",), ("qemu-i386",))
# Westmere adds carry-less multiplication to Nehalem.
X86_LADDER = (
    _qemu_x86("qemu64", "portable"),
    _qemu_x86("Nehalem", "ssse3", "portable"),
    _qemu_x86("Westmere", "ssse3", "portable"),
    _qemu_x86("Haswell", "avx2", "ssse3", "portable"),
)
# qemu has neither AVX-512 nor GFNI. These run in tests/emulator, and only on an x86-64 host.
SKYLAKE = _emulated("skylake", "avx512")
TIGERLAKE = _emulated("tigerlake", "avx512-gfni", "avx512", "avx2-gfni")
if "avx512-gfni" in NATIVE.backends:
    TIGERLAKE = replace(TIGERLAKE, launcher=())  # This CPU is as good, and needs no emulator.
# Programs for these two include check/libc.h in place of the C library's headers.
WASM = Machine(
    "wasm",
    "wasm32",
    ("wasm-simd128", "portable"),
    ("node", _FREESTANDING / "run.mjs"),
    WASM_CLANG,
    (
        *("-nostdlib", "-Wl,--no-entry,--export=main,--import-undefined"),
        "-Wl,--stack-first,-z,stack-size=4194304",
    ),
)
CORTEX_M4 = Machine(
    "cortex-m4",
    "thumbv7em",
    ("portable",),
    ("sh", _FREESTANDING / "run_m4.sh"),
    M4_CLANG,
    (
        *(_BOARD / "board.c", _FREESTANDING / "m4_runtime.c", "-T", _BOARD / "board.ld"),
        *("-nostdlib", "-fuse-ld=lld", "-Wl,--gc-sections,--wrap=main"),
    ),
)
WIDE_BACKENDS = ("avx512-gfni", "avx512", "avx2-gfni")
# Between them these run each back end once: this CPU, and emulators for those that it lacks.
SHARES = {NATIVE: NATIVE.backends} | {
    machine: lacking
    for machine in (TIGERLAKE, NEON)
    if (lacking := tuple(name for name in machine.backends if name not in NATIVE.backends))
}
needs_tigerlake = pytest.mark.skipif(
    TIGERLAKE not in SHARES, reason="this CPU runs those back ends itself, in another test"
)


def verdicts(selftest):
    """The lines that a self-test printed, but for those on single variants that the CPU lacks."""
    return [line for line in selftest.stdout.splitlines() if ", variant " not in line]
