"""Builds the kernel and starts Bochs on it."""

import functools
import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from .errors import EmulatorError
from .repairs import all_repairs_fit, repaired

# Our name -> Bochs's model.
CPUS = {"tigerlake": "tigerlake", "skylake": "corei7_skylake_x"}

HERE = Path(__file__).resolve().parent
CACHE = HERE.parent.parent / "build" / "emulator"

KERNEL_FLAGS = [
    *("-std=gnu11", "-O1", "-Wall", "-Wextra", "-Werror"),
    *("-ffreestanding", "-nostdlib", "-static", "-fno-pie", "-no-pie", "-Wl,--build-id=none"),
    *("-fno-stack-protector", "-fcf-protection=none", "-fno-asynchronous-unwind-tables"),
    # System calls must leave the program's vector registers alone.
    *("-mgeneral-regs-only", "-mno-red-zone"),
]

# The disk is a sparse file of about 2 GB.
CYLINDERS, HEADS, SECTORS = 4096, 16, 63
DISK_BYTES = CYLINDERS * HEADS * SECTORS * 512

# Debian's Bochs has no display library that shows nothing. `term` draws on a private
# pseudo-terminal, and the kernel never touches the screen. `ips` paces only the devices' timers.
CONFIGURATION = """\
cpu: model={model}, ips=10000000, reset_on_triple_fault=0
memory: guest=1024, host=1024
romimage: file=kernel.rom
display_library: term, options="hideIPS"
vga: extension=none, update_freq=1, realtime=0
clock: sync=none
pci: enabled=0
sound: driver=dummy
plugin_ctrl: speaker=0, serial=0, parallel=0, gameport=0
ata0-master: type=disk, path=disk, cylinders={cylinders}, heads={heads}, spt={sectors}
port_e9_hack: enabled=1
log: log
panic: action=fatal
info: action=ignore
"""


def available() -> bool:
    """Whether this machine has what `run` needs: x86-64 Linux, gcc and Debian's Bochs."""
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        return False
    has_display = any(Path("/usr/lib").glob("*/bochs/plugins/libbx_term_gui.so"))
    return has_display and all(map(shutil.which, ("bochs-bin", "gcc", "nm", "setpriv")))


@functools.cache
def trustworthy() -> bool:
    """Whether Bochs is available, and is the build whose faults we know and repair."""
    return available() and all_repairs_fit(Path(shutil.which("bochs-bin") or ""))


def _cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """The file that `make` writes, made anew only when its inputs or this file change."""
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, [Path(__file__), *inputs])))
    product = CACHE / f"{name}-{digest.hexdigest()[:16]}"
    if not product.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            make(Path(folder, name))
            Path(folder, name).replace(product)  # in one step: other runs may be looking for it
    return product


def _kernel() -> Path:
    files = sorted((HERE / "kernel").iterdir())

    def compile_to(output: Path) -> None:
        command = ["gcc", *KERNEL_FLAGS, "-T", str(HERE / "kernel/kernel.ld"), "-o", str(output)]
        command += [str(path) for path in files if path.suffix in (".c", ".S")]
        compiler = subprocess.run(command, capture_output=True, text=True, check=False)
        if compiler.returncode:
            raise EmulatorError(f"cannot compile the kernel:\n{compiler.stderr}")

    return _cached("kernel", files, compile_to)


def _bochs() -> Path:
    installed = Path(shutil.which("bochs-bin") or "")

    def copy_to(output: Path) -> None:
        output.write_bytes(repaired(installed))
        output.chmod(0o755)

    return _cached("bochs", [installed, HERE / "repairs.py"], copy_to)


def start(folder: Path, cpu: str, image: bytes) -> "subprocess.Popen[bytes]":
    """Starts Bochs with all its files in `folder`. The kernel's events come on its stdout."""
    shutil.copyfile(_kernel(), folder / "kernel.rom")
    (folder / "disk").write_bytes(image)
    os.truncate(folder / "disk", DISK_BYTES)
    (folder / "bochsrc").write_text(
        CONFIGURATION.format(model=CPUS[cpu], cylinders=CYLINDERS, heads=HEADS, sectors=SECTORS)
    )
    (folder / "commands").write_text("continue\nquit\n")  # Bochs starts in its debugger
    die_with_us = ["setpriv", "--pdeathsig", "KILL"]
    return subprocess.Popen(
        [*die_with_us, str(_bochs()), "-q", "-f", "bochsrc", "-rc", "commands"],
        cwd=folder,
        env={"TERM": "dumb", "PATH": os.environ.get("PATH", os.defpath)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
