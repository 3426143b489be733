"""Fixtures for the tests of the spec reader. Each test runs in an empty folder."""

from pathlib import Path

import pytest

from gfgen.errors import GfgenError
from gfgen.spec import load_specs


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save():
    """Saves text or bytes under a relative path, and gives that path."""

    def save(content, name="mine.yaml"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return save


@pytest.fixture
def load(save):
    """Saves a spec of one field and loads it."""

    def load(content, name="mine.yaml"):
        (spec,) = load_specs(save(content, name))
        return spec

    return load


@pytest.fixture
def refusal(save):
    """Saves a bad spec and gives the message that refuses it, which must be fit to print."""

    def refusal(content, name="mine.yaml"):
        with pytest.raises(GfgenError) as caught:
            load_specs(save(content, name))
        message = str(caught.value)
        assert message.replace("\n", "").isprintable()
        assert len(message) < 1000
        return message

    return refusal
