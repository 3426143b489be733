"""Times the raidq tool beside `cp`, in the page cache with syncing off, and measures its memory.

python3 bench/raidq_tool.py build/bin/raidq [--folder DIR] [--sizes MIB...] [--rounds N] [--cpu]
"""

import argparse
import contextlib
import os
import re
import resource
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

MIB = 1 << 20
TARGET_RATIO = 2.0
TARGET_MEMORY_MIB = 64
# The file, its shards and a copy exist at once.
SPACE_FACTOR = 3.5
# The widest codes of each kind, and the size of their file in MiB.
WIDE_CODES = ((255, 3, 100), (164, 4, 100), (128, 128, 100), (1, 255, 1))

Command = list[str | Path]


def write_noise(path: Path, mebibytes: int) -> None:
    block = os.urandom(MIB)
    with path.open("wb") as file:
        for _ in range(mebibytes):
            file.write(block)
        file.flush()
        os.fsync(file.fileno())  # so that writing it back does not disturb the timings


def children_cpu_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def peak_mebibytes(command: Command) -> float:
    """Polls the high-water mark, since getrusage would count this interpreter's too."""
    peak = 0
    with subprocess.Popen(command) as process:
        while process.poll() is None:
            with contextlib.suppress(OSError):
                status = Path(f"/proc/{process.pid}/status").read_text()
                peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1024


class Workbench:
    def __init__(self, tool: Path, folder: Path, clock: Callable[[], float]) -> None:
        self.tool = tool
        self.clock = clock
        self.file = folder / "file"
        self.copy = folder / "copy"
        self.shards = folder / "shards"

    def encode(self, k: int, m: int) -> Command:
        code = ("-k", str(k), "-m", str(m))
        return [self.tool, "encode", self.file, *code, "-o", self.shards, "--no-sync", "-q"]

    def decode(self) -> Command:
        return [self.tool, "decode", self.shards, "-o", self.copy, "--no-sync", "-q"]

    def seconds(self, command: Command) -> float:
        start = self.clock()
        subprocess.run(command, check=True)
        return self.clock() - start

    def lose(self, count: int) -> None:
        for shard in sorted(self.shards.iterdir())[:count]:
            shard.unlink()

    def check_and_clear(self) -> None:
        subprocess.run(["cmp", self.file, self.copy], check=True)
        self.copy.unlink()
        shutil.rmtree(self.shards)

    def best_of_two(self, command: Command, clear: Callable[[], None]) -> float:
        """The second run gets the pages that the first just freed. In a virtual machine, pages
        that have been free for long must be fetched from the host, which dwarfs the work."""
        first = self.seconds(command)
        clear()
        return min(first, self.seconds(command))

    def time_round(self) -> dict[str, float]:
        copy: Command = ["cp", "--reflink=never", self.file, self.copy]
        times = {"cp": self.best_of_two(copy, self.copy.unlink)}
        self.copy.unlink()
        times["encode"] = self.best_of_two(self.encode(10, 4), lambda: shutil.rmtree(self.shards))
        times["verify"] = self.best_of_two([self.tool, "verify", self.shards, "-q"], lambda: None)
        self.lose(4)
        times["decode"] = self.best_of_two(self.decode(), self.copy.unlink)
        self.check_and_clear()
        return times

    def peak_memory(self, k: int, m: int) -> float:
        peaks = [peak_mebibytes(self.encode(k, m))]
        self.lose(m)
        peaks.append(peak_mebibytes(self.decode()))
        peaks.append(peak_mebibytes([self.tool, "repair", self.shards, "--no-sync", "-q"]))
        self.check_and_clear()
        return max(peaks)


def fits(mebibytes: int, folder: Path) -> bool:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return SPACE_FACTOR * mebibytes * MIB < min(memory, shutil.disk_usage(folder).free)


def print_times(bench: Workbench, sizes: list[int], rounds: int) -> None:
    print(f"\nraidq at 10+4, seconds per GiB, best of {2 * rounds}; decode lacks four data shards")
    print(f"{'MiB':>6} {'cp':>7} {'encode':>7} {'verify':>7} {'decode':>7}  encode/cp  peak MiB")
    for size in sizes:
        if not fits(size, bench.file.parent):
            print(f"{size:6} not run: too large for this page cache or disk")
            continue
        write_noise(bench.file, size)
        runs = [bench.time_round() for _ in range(rounds)]
        best = {name: min(run[name] for run in runs) * 1024 / size for name in runs[0]}
        columns = " ".join(f"{value:7.3f}" for value in best.values())
        ratio = best["encode"] / best["cp"]
        print(f"{size:6} {columns} {ratio:10.2f} {bench.peak_memory(10, 4):9.1f}", flush=True)
    print(f"Targets: encode/cp at most {TARGET_RATIO} at 1024 MiB; under {TARGET_MEMORY_MIB} MiB.")


def print_memory(bench: Workbench) -> None:
    print("\nPeak resident memory of encode, decode and repair")
    for k, m, size in WIDE_CODES:
        write_noise(bench.file, size)
        print(f"{f'{k}+{m}':>8} {bench.peak_memory(k, m):6.1f} MiB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tool", type=Path, help="the raidq program")
    parser.add_argument("--folder", type=Path, help="where the files go; they are removed")
    parser.add_argument("--sizes", type=int, nargs="*", default=[100, 1024, 5120], metavar="MIB")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    arguments = parser.parse_args()
    clock = children_cpu_time if arguments.cpu else time.perf_counter
    with tempfile.TemporaryDirectory(dir=arguments.folder) as folder:
        bench = Workbench(arguments.tool.resolve(), Path(folder), clock)
        print_times(bench, arguments.sizes, arguments.rounds)
        print_memory(bench)


if __name__ == "__main__":
    main()
