"""Running programs, and sharing slow work between pytest's worker processes."""

import contextlib
import fcntl
import os
import shlex
import subprocess


def environment(changes=None):
    """Ours with the changes, less a back end that the developer's shell may have forced."""
    inherited = {name: value for name, value in os.environ.items() if name != "GFGEN_BACKEND"}
    return inherited | {name: str(value) for name, value in (changes or {}).items()}


def run(*command, check=True, env=None, cwd=None, timeout=1800):
    """Runs a command and captures its text. With `check`, failure shows all that it printed."""
    words = [str(word) for word in command]
    result = subprocess.run(
        words,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        env=environment(env),
        cwd=cwd,
        timeout=timeout,
    )
    return succeeded(result) if check else result


def succeeded(result):
    """The result of a finished process, which must have exited with 0."""
    if result.returncode != 0:
        command = shlex.join(str(word) for word in result.args)
        output = f"{result.stdout}{result.stderr or ''}"
        raise AssertionError(f"{command}\nexited with {result.returncode}:\n{output}")
    return result


@contextlib.contextmanager
def locked(path):
    """Keeps other processes out of the block while this one is in it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
