"""Each limit is met exactly, and whatever is past it is refused before the work is done."""

import os
from pathlib import Path

import pytest

from gfgen.errors import GfgenError
from gfgen.spec import load_specs, resolver, yaml_tree

AES = "kind: polynomial\nmodulus: 0x11b\n"
MEGABYTE = 1 << 20


@pytest.mark.parametrize(
    "text",
    [
        "kind: polynomial\nbits: 1025\nmodulus: smallest",
        "kind: polynomial\nmodulus: x^1025 + x^294 + 1",
        "kind: polynomial\nmodulus: x^99999999999999 + 1",
        "kind: polynomial\nmodulus: [99999999999999, 0]",
        "kind: polynomial\nmodulus: x^" + "9" * 5000,
        "kind: polynomial\nmodulus: " + "9" * 5000,
        "kind: polynomial\nmodulus: " + "9" * 4000,
        "kind: polynomial\nmodulus: 0x" + "f" * 5000,
        "kind: tower\nbits: 2048",
        "kind: tower\nbits: 0x" + "f" * 4000,
        "kind: cantor\nbits: 1099511627776",
        "kind: extension\nbase: gf2_8_aes\nmodulus: X^129 + X + 1",
        "kind: extension\nbase: gf2_8_aes\nmodulus: X^2 + " + "7" * 5000,
        "kind: prime\np: 31\nkernels: [blocks: {checksums: {a: [0x" + "f" * 4000 + "]}}]",
    ],
    ids=lambda text: text[6:50],
)
def test_past_1024_bits(refusal, text):
    assert "1024 bits" in refusal(text)


def test_1024_bits(load):
    assert load("kind: polynomial\nmodulus: [1024, 19, 6, 1, 0]").field.bits == 1024


def test_width_of_a_number(load, refusal):
    spec = AES + "kernels: [powers: {{wide: {:#x}}}]"
    assert "powers" in load(spec.format(2**8192 - 1)).kernels
    message = refusal(spec.format(2**8192))
    assert "has 8193 bits" in message and "8192 bits" in message


def test_file_size(load, refusal):
    assert load((AES + "#").ljust(MEGABYTE, "-")).field.bits == 8
    assert "1 MB" in refusal((AES + "#").ljust(MEGABYTE + 1, "-"))


def test_size_of_all_files_together(save, refusal, monkeypatch):
    monkeypatch.setattr(resolver, "Budget", lambda: yaml_tree.Budget(characters=60))
    save(AES, "base.yaml")
    assert "together" in refusal("kind: cantor\nover: base.yaml\n# with a comment")


def test_number_of_values(refusal, monkeypatch):
    monkeypatch.setattr(resolver, "Budget", lambda: yaml_tree.Budget(values=100))
    assert "values" in refusal(AES + "backends: [" + "neon," * 100 + "]")


def nested_fields(levels):
    return "{kind: cantor, over: " * (levels - 1) + "{kind: tower, bits: 2}" + "}" * (levels - 1)


def test_inline_nesting(load, refusal):
    assert load(nested_fields(32)).field.bits == 2
    assert "32 levels" in refusal(nested_fields(33))


@pytest.mark.parametrize("opening", ["[", "{a: ", "- ", "? "])
def test_nesting_far_too_deep(refusal, opening):
    assert "32 levels" in refusal(opening * 100_000)


def test_chain_of_files(save):
    save("kind: tower\nbits: 2", "f1.yaml")
    for i in range(2, 400):
        save(f"kind: cantor\nover: f{i - 1}.yaml", f"f{i}.yaml")
    assert len(load_specs("f32.yaml")[0].sources) == 32
    for name in ("f33.yaml", "f399.yaml"):
        with pytest.raises(GfgenError, match="32 levels") as caught:
            load_specs(name)
        assert len(str(caught.value)) < 300


def test_alias_bomb(refusal):
    lines = ["a0: &a0 [x, x]"] + [f"a{i}: &a{i} [{f'*a{i - 1},' * 9}]" for i in range(1, 12)]
    assert "aliases expand" in refusal("\n".join(lines))


def test_aliases_of_long_text(refusal):
    assert "1 MB" in refusal(f"a: &a {'x' * 20_000}\nb: [{'*a,' * 60}]")


def test_nesting_by_aliases(refusal):
    lines = ["a0: &a0 [x]"] + [f"a{i}: &a{i} [*a{i - 1}]" for i in range(1, 40)]
    assert "32 levels" in refusal("\n".join(lines))


def test_a_fan_of_references_reads_each_file_once(save, monkeypatch):
    save(AES, "f0.yaml")
    for i in range(1, 30):
        targets = ", ".join(f"{{to: f{i - 1}.yaml, as: c{k}}}" for k in range(4))
        save(f"kind: cantor\nover: f{i - 1}.yaml\nisomorphisms: [{targets}]", f"f{i}.yaml")
    reads, read = [], resolver.read_spec_file
    monkeypatch.setattr(resolver, "read_spec_file", lambda *a: reads.append(a) or read(*a))
    assert len(load_specs("f29.yaml")[0].conversions) == 4
    assert len(reads) == 30


def test_number_of_conversions(load, refusal):
    entries = [f"- {{to: gf2_8_raid, as: c{i}}}\n" for i in range(65)]
    assert len(load(AES + "isomorphisms:\n" + "".join(entries[:64])).conversions) == 64
    assert "limit of 64" in refusal(AES + "isomorphisms:\n" + "".join(entries))


def test_absurd_path(refusal):
    assert "no such file" in refusal("kind: cantor\nover: " + "a/" * 20_000)


@pytest.mark.parametrize("name", ["odd.yaml", "odd.py"])
@pytest.mark.parametrize(
    ("make", "phrase"),
    [
        (os.mkfifo, "pipe or a device"),
        (os.mkdir, "is a folder"),
        (lambda name: Path(name).symlink_to(name), "symbolic links"),
        (lambda name: Path(name).symlink_to("gone"), "no such file"),
    ],
)
def test_not_a_regular_file(make, phrase, name):
    make(name)
    with pytest.raises(GfgenError, match=phrase):
        load_specs(name)


@pytest.mark.parametrize("character", ["x", "\u00e9", "\u00ad", "\u200b", "\U000e0001"], ids=ascii)
@pytest.mark.parametrize("count", [50, 200, 5000])
@pytest.mark.parametrize(
    "spec", ["kind: a{}", "a{}: 1", "kind: cantor\nover: a{}", "kind: polynomial\nmodulus: x^{}"]
)
def test_escapes_count_towards_the_length_of_a_message(refusal, spec, count, character):
    assert len(refusal(spec.format(character * count))) < 600
