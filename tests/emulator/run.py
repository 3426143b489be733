"""Runs a static x86-64 Linux program on an emulated CPU with AVX-512 and GFNI."""

import argparse
import os
import signal
import sys
from pathlib import Path

# Run as a script, this file is outside its package.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from emulator import CPUS, EmulatorError, available
from emulator.image import build_image, read_file
from emulator.process import DEFAULT_TIMEOUT, run_image

CANNOT_RUN = 125


def variable(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, got {text!r}")
    return name, value


def seconds(text: str) -> float:
    if not 0 < float(text) <= 1e6:
        raise argparse.ArgumentTypeError(f"expected more than 0 and at most 1e6, got {text!r}")
    return float(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--cpu", choices=CPUS, default="tigerlake", help="default: %(default)s")
    add("--env", type=variable, action="append", default=[], metavar="K=V", help="set a variable")
    add("--file", action="append", default=[], metavar="PATH", help="let the program read a file")
    add("--stdin", metavar="PATH", help="a file to give as standard input")
    add("--timeout", type=seconds, default=DEFAULT_TIMEOUT, help="seconds; default: %(default)g")
    add("--available", action="store_true", help="only exit with 0 if the emulator is installed")
    add("command", nargs=argparse.REMAINDER, metavar="PROGRAM ARGS...")
    options = parser.parse_args()
    if options.command[:1] == ["--"]:
        del options.command[0]
    if not options.command and not options.available:
        parser.error("name a program to run")
    return options


def main() -> int:
    options = parse_arguments()
    if options.available:
        return 0 if available() else 1
    # Leave by an exception, so that Bochs is stopped and its files are removed.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        stdin = read_file(options.stdin) if options.stdin else b""
        env = os.environ | dict(options.env)
        image = build_image(options.command, env, stdin, options.file)
        return run_image(image, options.cpu, options.timeout, sys.stdout.buffer, sys.stderr.buffer)
    except EmulatorError as error:
        print(f"emulator: {error}", file=sys.stderr)
        return CANNOT_RUN
    except BrokenPipeError:
        return 128 + signal.SIGPIPE


if __name__ == "__main__":
    sys.exit(main())
