"""The compiler settings under test. Each source is compiled once for a setting, to assembly, so
that Valgrind and the tracer see the same instructions."""

from dataclasses import dataclass
from pathlib import Path

from support import ROOT
from support.toolchains import HOST, gcc_for

DRIVER = Path(__file__).parent / "driver"
# The x86 emulator with AVX-512 needs an x86-64 host.
ARCHITECTURES = ("x86_64", "aarch64") if HOST == "x86_64" else (HOST,)

# The driver chooses the variant, and serves memory from addresses that are the same on every run.
HOOKS = (
    *("-include", DRIVER / "hide_features.h"),
    *(f"-D{name}=checked_{name}" for name in ("malloc", "calloc", "free")),
)


@dataclass(frozen=True)
class Setting:
    compiler: str
    level: str
    architecture: str = HOST

    def __str__(self):
        return f"{self.compiler}{self.level}-{self.architecture}"

    @property
    def command(self):
        if self.compiler == "gcc":
            return (gcc_for(self.architecture).cc,)
        return ("clang", f"--target={self.architecture}-linux-gnu")


SETTINGS = [
    Setting(compiler, level, architecture)
    for architecture in ARCHITECTURES
    for compiler in ("gcc", "clang")
    for level in ("-O2", "-O3", "-Os")
]
AS_SHIPPED = Setting("gcc", "-O2")


def built_fields(project, subject):
    return [project.field_object(name) for name in (*subject.fields, *subject.absent_fields)]


def compile_with_hooks(workshop, name, command, source, flags=()):
    # The hooks come before a source's own feature macros, which compilers warn of.
    common = ("-std=gnu11", "-w", *HOOKS, f"-I{ROOT / 'lib'}")
    return workshop.output_of(name, *command, *common, *flags, source)


def assembly(workshop, source, setting, flags=()):
    command = (*setting.command, setting.level, "-S")
    return compile_with_hooks(workshop, f"{source.stem}.s", command, source, flags)


def assemble(workshop, source, setting):
    # clang's assembly does not say which of its functions may use PMULL and AES.
    extensions = ["-march=armv8-a+crypto"] if setting.architecture == "aarch64" else []
    return workshop.output_of(f"{source.stem}.o", *setting.command, *extensions, "-c", source)
