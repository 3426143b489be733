"""The check leaves nothing out: no function, no strategy and no template."""

import re
from pathlib import Path

import jinja2
import pytest

from constant_time import application_calls, subjects
from constant_time.checkers import call_counts
from constant_time.field_calls import NO_SECRET
from constant_time.fields import CHOSEN, OWN, generate
from constant_time.table import declarations
from gfgen.families import FAMILIES
from gfgen.families.base import BinaryFamily
from gfgen.plan.backends import SCALAR_VARIANTS, VARIANTS
from gfgen.plan.planner import STRATEGIES, plan_variant
from gfgen.render import render_library
from gfgen.spec import load_specs
from support import ROOT


def unchecked_functions(subject):
    code = "".join(statement.code for statement in subject.statements)
    code += "".join(helper.read_text() for helper in subject.helpers)
    used = set(re.findall(r"\w+", code))
    declared = [name for header in subject.headers for name in declarations(header.read_text())]
    assert declared
    return [
        name
        for name in declared
        if name not in used
        and not name.endswith("_vartime")
        and not any(re.fullmatch(pattern, name) for pattern in subject.no_secret)
    ]


@pytest.mark.parametrize("name", CHOSEN)
def test_every_function_of_a_field_is_checked_or_takes_no_secret(workshop, name):
    assert unchecked_functions(subjects.field_subject(workshop, name)) == []


def test_every_function_of_an_application_is_checked_or_takes_no_secret():
    assert unchecked_functions(subjects.polymul()) == []
    assert unchecked_functions(subjects.signatures(application_calls.SMALL_SCHEMES)) == []


def test_a_new_function_is_noticed(workshop, tmp_path):
    library = generate(workshop, "bit")
    declaration = "size_t bit_weight(const bit_t *a,\n                  size_t n);"
    (tmp_path / "bit.h").write_text((library.folder / "bit.h").read_text() + declaration)
    (tmp_path / "bit.c").symlink_to(library.source)
    assert unchecked_functions(subjects.library_subject("bit", tmp_path)) == ["bit_weight"]


@pytest.fixture(scope="module")
def chosen(workshop):
    """The spec of each field, and the strategy that it is made to take."""

    def shipped(name):
        return load_specs(str(next(ROOT.glob(f"apps/*/fields/{name}.*"))))[0]

    return [
        (generate(workshop, name).spec, OWN[name].prefer) if name in OWN else (shipped(name), None)
        for name in CHOSEN
    ]


def test_every_family_is_checked_in_each_characteristic(chosen):
    def families(is_binary):
        specs = (spec for spec, _ in chosen if (spec.field.characteristic == 2) == is_binary)
        return {name for spec in specs for name in spec.kernels}

    assert families(True) == {*FAMILIES, "bitpoly", "strips"} - {"groebner", "ntt"}
    assert families(False) == {
        name for name in FAMILIES if not issubclass(FAMILIES[name], BinaryFamily)
    }


@pytest.mark.parametrize("strategy", STRATEGIES, ids=lambda module: module.__name__.split(".")[-1])
def test_some_field_takes_each_strategy(chosen, strategy):
    assert any(
        offer.key == plan_variant(spec.field, variant, prefer).product.key
        for spec, prefer in chosen
        if isinstance(spec.field, STRATEGIES[strategy])
        for variant in VARIANTS
        for offer in strategy.offers(spec.field, variant)
    )


def test_the_fields_take_every_template_of_a_library(chosen, monkeypatch):
    """This finds the choices that are not made among STRATEGIES: of scaling, inversion and more."""
    loaded = set()
    get_source = jinja2.FileSystemLoader.get_source

    def record(loader, environment, template):
        source = get_source(loader, environment, template)
        loaded.add(Path(source[1]).resolve())
        return source

    monkeypatch.setattr(jinja2.FileSystemLoader, "get_source", record)
    for spec, prefer in chosen:
        render_library(spec, prefer)
    others = ("completion", "rust", "single_file")
    templates = {
        path
        for path in [*ROOT.glob("templates/**/*.j2"), *ROOT.glob("apps/**/*.j2")]
        if path.parent.name not in others and not path.name.startswith("rust")
    }
    assert templates - loaded == set()


# Helpers that are never given a secret.
_PUBLIC_HELPERS = (
    r"choose_row|gfgen_same_name|set_variant_|matrix_is_too_large",
    r"find_factor|is_smaller|make_monic|next_shift|sort_roots|split_roots",  # of roots_vartime
    r"poly_(euclid|length)_vartime|(reduce_)?euclid_row_vartime",
)


def _home(path, name):
    """A library's own copy of lib/ has the headers of vector/ joined into one."""
    return "vector" if path.parent.name == "vector" else path.name.replace(f"{name}.c", "main")


def _kernels_and_whether_they_ran(workshop, name):
    """Each function that this CPU could run, by its file and its name in the template."""
    subject = subjects.field_subject(workshop, name)
    files, variants = call_counts(workshop, subject)
    endings = "|".join(f"_{variant.name}" for variant in (*VARIANTS, *SCALAR_VARIANTS))
    could_run = {"", "_word", *(f"_{variant.name}" for variant in variants)}
    for file in files:
        for function in file["functions"]:
            stem, ending = re.fullmatch(f"(?:{name}_)?(.+?)({endings}|)", function["name"]).groups()
            if ending in could_run:
                yield (_home(Path(file["file"]), name), stem), function["execution_count"] > 0


@pytest.mark.full
def test_the_shapes_reach_every_kernel(workshop):
    """A kernel for lengths that the table does not try would go unchecked."""
    found = [pair for name in CHOSEN for pair in _kernels_and_whether_they_ran(workshop, name)]
    ran = {kernel for kernel, did_run in found if did_run}
    missed = {
        (file, function)
        for (file, function), _ in found
        if (file, function) not in ran
        and file != "dispatch.h"
        and not any(re.fullmatch(pattern, function) for pattern in (*NO_SECRET, *_PUBLIC_HELPERS))
    }
    assert ("main", "vec_mul") in ran
    assert missed == set()
