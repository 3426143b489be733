import resource
import subprocess
import sys

import pytest

from support import ROOT
from support.process import environment

MEGABYTES = 512
# Several times what the slowest case takes: this catches a hang, and is no benchmark.
CPU_SECONDS = 300


@pytest.fixture
def capped(tmp_path, monkeypatch):
    """Runs a program under the caps, in an empty folder that is also the test's current one."""
    monkeypatch.chdir(tmp_path)

    def capped(*command, status=0, megabytes=MEGABYTES, env=None, stdout=subprocess.PIPE):
        def set_caps():
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)

        result = subprocess.run(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            env=environment({"PYTHONPATH": ROOT / "generator", **(env or {})}),
            preexec_fn=set_caps,
        )
        assert result.returncode == status, result.stderr[-2000:]
        assert "Traceback" not in result.stderr
        return result

    return capped


@pytest.fixture
def gen(capped):
    return lambda *words, **options: capped(sys.executable, "-m", "gfgen", *words, **options)


@pytest.fixture
def tool(capped, project):
    """Runs one of the applications' tools, by its name."""
    return lambda name, *words, **options: capped(project.tool(name), *words, **options)
