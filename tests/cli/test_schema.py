"""`gen --schema` agrees with the reader."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from gfgen.errors import GfgenError
from gfgen.spec import load_specs
from gfgen.spec.schema import spec_schema
from support import ROOT

VALIDATOR = jsonschema.Draft7Validator(spec_schema())


def parsed(text):
    """As an editor sees it, with strings for keys."""
    return json.loads(json.dumps(YAML(typ="safe").load(text)))


def test_it_is_a_schema(gen):
    schema = json.loads(gen("--schema").out)
    jsonschema.Draft7Validator.check_schema(schema)
    assert set(re.findall(r"#/definitions/(\w+)", json.dumps(schema))) == set(schema["definitions"])
    assert "gf2_8_aes" in json.dumps(schema["definitions"]["field"])


def test_every_spec_in_the_project_fits():
    folders = ("fieldspecs", "apps", "bench", "examples")
    texts = [path.read_text() for folder in folders for path in (ROOT / folder).rglob("*.yaml")]
    for page in (ROOT / "docs").rglob("*.md"):
        blocks = re.findall(r"(?s)```yaml\n(.*?)```", page.read_text())
        texts += [block for block in blocks if re.search("(?m)^kind:", block)]
    assert len(texts) > 50
    for text in texts:
        VALIDATOR.validate(parsed(text))


@pytest.mark.parametrize(
    "text",
    [
        "{modulus: 0x11d}",
        "{kind: polynomial}",
        "{kind: polinomial, modulus: 0x11d}",
        "{kind: polynomial, modulus: 0x11d, family: wiedemann}",
        "{kind: polynomial, modulus: 0x11d, name: my-field}",
        "{kind: tower, bits: 2048}",
        "{kind: tower, bits: 8, family: binius}",
        "{kind: tower, bits: 8, backends: [sse2]}",
        "{kind: tower, bits: 8, kernels: [ftt]}",
        "{kind: tower, bits: 8, isomorphisms: [{as: aes}]}",
        "{kind: cantor}",
        "{kind: basis, over: gf2_8_aes}",
        "{kind: cantor, over: {kind: tower}}",
        "{kind: cantor, over: {kind: tower, bits: 8, backends: [neon]}}",
    ],
)
def test_both_refuse(text):
    assert not VALIDATOR.is_valid(parsed(text))
    Path("f.yaml").write_text(text)
    with pytest.raises(GfgenError):
        load_specs("f.yaml")
