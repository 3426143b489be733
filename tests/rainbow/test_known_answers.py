"""Every scheme against its authors' answers, on every back end."""

import hashlib
import subprocess

import pytest

from rainbow.building import HERE, built_fields, compile_all, compile_fields, library_sources
from rainbow.known_answers import RECORDS, RETRIES
from support.machines import NATIVE, NEON, SKYLAKE, TIGERLAKE, X86_LADDER
from support.process import environment, run
from support.toolchains import HOST, SANITIZERS

# Between them: all four fields, both families, and full and short keys.
SMALL = [
    "rainbow-r3-I-circumzenithal",
    "rainbow-r2-IIIc-classic",
    "uov-r3-Is-pkc+skc",
    "uov-r3-Ip-pkc",
]
FOREIGN = [
    (NEON, "neon"),
    (TIGERLAKE, "avx512-gfni"),
    (TIGERLAKE, "avx2-gfni"),
    (SKYLAKE, "avx512"),
]


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@pytest.fixture
def record_program(workshop, project):
    def build(machine, toolchain=None):
        if machine.architecture != HOST and machine is not NEON:
            pytest.skip("needs an x86-64 host")
        if toolchain is None and machine.architecture == HOST:
            fields = built_fields(project)
        else:
            fields = compile_fields(workshop, toolchain or machine.gcc)
        toolchain = toolchain or machine.gcc
        sources = [HERE / "record.c", *library_sources(openssl=not machine.static)]
        objects = compile_all(workshop, sources, toolchain) + fields
        return workshop.link(objects, toolchain, machine, [] if machine.static else ["-lcrypto"])

    return build


def check_records(machine, program, backend, schemes, retries=()):
    cases = [(scheme, 0) for scheme in schemes] + [retry[:2] for retry in retries]
    output = machine.run(program, backend, *(word for case in cases for word in case)).stdout
    records = [record + "\n" for record in output.split("\n\n")[:-1]]
    firsts, others = records[: len(schemes)], records[len(schemes) :]
    found = {scheme: sha256(record) for scheme, record in zip(schemes, firsts, strict=True)}
    assert found == {scheme: RECORDS[scheme][0] for scheme in schemes}
    for (scheme, count, _, digest), record in zip(retries, others, strict=True):
        signature = bytes.fromhex(record.split("\nsm = ")[1])[33 * (count + 1) :]
        assert hashlib.sha256(signature).hexdigest()[:32] == digest, (scheme, count)


@pytest.mark.parametrize("backend", NATIVE.backends)
def test_every_scheme_and_retry(record_program, backend):
    check_records(NATIVE, record_program(NATIVE), backend, list(RECORDS), RETRIES)


@pytest.mark.parametrize(("machine", "backend"), FOREIGN, ids=str)
def test_small_schemes_on_emulated_cpus(record_program, machine, backend):
    check_records(machine, record_program(machine), backend, SMALL)


@pytest.mark.full
@pytest.mark.parametrize(("machine", "backend"), FOREIGN, ids=str)
def test_every_scheme_and_retry_on_emulated_cpus(record_program, machine, backend):
    check_records(machine, record_program(machine), backend, list(RECORDS), RETRIES)


@pytest.mark.full
@pytest.mark.parametrize("machine", X86_LADDER, ids=str)
def test_older_cpus_with_and_without_aes(record_program, machine):
    check_records(machine, record_program(machine), machine.backends[0], SMALL)


@pytest.mark.full
def test_under_sanitizers(record_program):
    """tests/machines has the builds by clang."""
    for backend in NATIVE.backends:
        check_records(NATIVE, record_program(NATIVE, SANITIZERS), backend, SMALL, RETRIES[:2])


def test_the_tool_prints_the_first_record(project):
    output = run(project.tool("rainbow"), "kat", "UOV-r3-ip-pkc+skc", "--count", 1).stdout
    assert sha256(output) == RECORDS["uov-r3-Ip-pkc+skc"][0]


def digest_of_100_records(project, scheme):
    command = [project.tool("rainbow"), "kat", scheme, "--count", "100"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment()) as tool:
        digest = hashlib.sha256()
        while piece := tool.stdout.read(1 << 20):
            digest.update(piece)
    assert tool.returncode == 0
    return digest.hexdigest()


@pytest.mark.parametrize(
    "scheme",
    [s if s == "uov-r3-Is-pkc+skc" else pytest.param(s, marks=pytest.mark.full) for s in RECORDS],
)
def test_100_records(project, scheme):
    assert digest_of_100_records(project, scheme) == RECORDS[scheme][1]
