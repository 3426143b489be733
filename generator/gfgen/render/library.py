"""Puts together all the files of one field's library."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gfgen import progress
from gfgen.families import odd_parts_of, parts_of
from gfgen.families.arithmetic import scalar_source, vector_sources
from gfgen.families.base import Part, Source
from gfgen.families.odd import arithmetic as odd_arithmetic
from gfgen.plan.answers import sample_inputs
from gfgen.plan.backends import Variant
from gfgen.plan.odd import OddVariantPlan, plan_odd_field, plan_odd_only
from gfgen.plan.planner import VariantPlan, plan_field, plan_only
from gfgen.plan.scalars import ScalarPlan
from gfgen.render import c_text
from gfgen.render.clashes import stand_in, with_name
from gfgen.render.environment import environment
from gfgen.render.expressions import Expressions
from gfgen.render.includes import library_headers, variant_names
from gfgen.spec.model import AnySpec, FieldSpec, OddSpec


@dataclass(frozen=True)
class _Contents:
    """What a library is made of, whatever its field's characteristic."""

    parts: Sequence[Part]
    values: Mapping[str, object]  # that all templates see
    vectors: Sequence[tuple[VariantPlan | OddVariantPlan, list[Source]]]
    scalars: Sequence[tuple[ScalarPlan, Source]] = ()
    first: Sequence[Source] = ()  # included once, before the parts


def render_library(spec: AnySpec, prefer: str | None = None) -> dict[str, str]:
    """The text of each file, by its path in the library's folder. `prefer` is for `plan_field`."""
    return _Library(spec, _contents(spec, None, prefer)).render()


def render_for_variant(spec: AnySpec, variant: Variant) -> dict[str, str]:
    """A library for CPUs that are known to run the variant: it has no other, and no checks."""
    return _Library(spec, _contents(spec, variant, None)).render(checks=False)


def _contents(spec: AnySpec, only: Variant | None, prefer: str | None) -> _Contents:
    if isinstance(spec, OddSpec):
        return _odd_contents(spec, only)
    return _binary_contents(spec, only, prefer)


def _binary_contents(spec: FieldSpec, only: Variant | None, prefer: str | None) -> _Contents:
    parts = parts_of(spec)
    if only is None:
        plan = plan_field(spec.field, spec.backends, any(part.carryless for part in parts), prefer)
    else:
        plan = plan_only(spec.field, only)

    def kernels(method: VariantPlan) -> list[Source]:
        families = [source for part in parts for source in part.kernels(method)]
        return [*vector_sources(method), *families]

    vectors = [(method, kernels(method)) for method in plan.vectors]
    scalars = [(method, scalar_source(method)) for method in plan.scalars]
    return _Contents(parts, {"plan": plan}, vectors, scalars)


def _odd_contents(spec: OddSpec, only: Variant | None) -> _Contents:
    parts = odd_parts_of(spec)
    plan = plan_odd_only(spec.field, only) if only else plan_odd_field(spec.field, spec.backends)

    def kernels(method: OddVariantPlan) -> list[Source]:
        families = [source for part in parts for source in part.odd_kernels(method)]
        return [*odd_arithmetic.vector_sources(plan, method), *families]

    values = {"plan": plan, "prime": plan.prime, "extension": plan.extension}
    vectors = [(method, kernels(method)) for method in plan.vectors]
    return _Contents(parts, values, vectors, first=odd_arithmetic.scalar_sources(plan))


class _Library:
    def __init__(self, spec: AnySpec, contents: _Contents) -> None:
        self._name = spec.name
        self._field = spec.field
        self._contents = contents
        self._parts = contents.parts
        self._expressions = Expressions()
        self._files: dict[str, str] = {}
        shared = {
            "F": stand_in(spec.name),
            "spec": spec,
            "parts": contents.parts,
            **contents.values,
        }
        self._jinja = environment(self._expressions, shared, spec.field)

    def render(self, checks: bool = True) -> dict[str, str]:
        vectors = [(plan, self._add_all(sources)) for plan, sources in self._contents.vectors]
        scalars = [(plan, self._add(source)) for plan, source in self._contents.scalars]
        kernels = list(self._files.values())

        shared = self._add_all(self._contents.first)
        shared += self._add_all(source for part in self._parts for source in part.shared())
        public = self._add_all(source for part in self._parts for source in part.public())
        order = {"vectors": vectors, "scalars": scalars, "shared": shared, "public": public}
        self._add(Source(f"{self._name}.c", "library/library.c.j2", order))
        apis = [self._text(part.api()) for part in self._parts]
        self._add(Source(f"{self._name}.h", "library/library.h.j2", {"apis": apis}))
        self._add(Source(f"{self._name}.hpp", "library/library.hpp.j2"))
        if checks:
            self._add_checks()

        headers = library_headers(self._files)
        names, macros = variant_names([*kernels, *headers.values()])
        values = {"names": names, "macros": macros, "constants": self._expressions}
        stems = ["tables", "backends", "begin_variant", "end_variant"]
        if self._field.characteristic == 2:
            stems += ["element", "constants"]
        for stem in stems:
            self._add(Source(f"src/{stem}.h", f"library/{stem}.h.j2", values))
        self._add(Source("CMakeLists.txt", "library/CMakeLists.txt.j2"))
        return with_name(self._name, dict(sorted({**self._files, **headers}.items())))

    def _add_checks(self) -> None:
        progress.report("working out the self-test's answers")
        self._add_all(part.selftest() for part in self._parts)
        inputs = {"inputs": sample_inputs(self._field)}
        for file in ("harness.h", "selftest.c", "bench.c"):
            self._add(Source(f"check/{file}", f"check/{file}.j2", inputs))

    def _add_all(self, sources: Iterable[Source]) -> list[str]:
        return list(dict.fromkeys(map(self._add, sources)))

    def _add(self, source: Source) -> str:
        """Render the file unless an earlier variant has, and return its path."""
        if source.path not in self._files:
            progress.report(f"writing {source.path}")
            self._files[source.path] = self._text(source)
        return source.path

    def _text(self, source: Source) -> str:
        text = self._jinja.get_template(source.template).render(source.context)
        return c_text.wrap_lines(text).strip() + "\n"
