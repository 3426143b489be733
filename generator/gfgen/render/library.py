"""Puts together all the files of one field's library."""

from __future__ import annotations

from collections.abc import Iterable

from gfgen import progress
from gfgen.families import parts_of
from gfgen.families.arithmetic import scalar_source, vector_sources
from gfgen.families.base import Part, Source
from gfgen.plan.answers import sample_inputs
from gfgen.plan.backends import Variant
from gfgen.plan.planner import FieldPlan, VariantPlan, plan_field, plan_only
from gfgen.render import c_text
from gfgen.render.environment import environment
from gfgen.render.expressions import Expressions
from gfgen.render.includes import library_headers, variant_names
from gfgen.spec.model import FieldSpec


def render_library(spec: FieldSpec, prefer: str | None = None) -> dict[str, str]:
    """The text of each file, by its path in the library's folder. `prefer` is for `plan_field`."""
    parts = parts_of(spec)
    plan = plan_field(spec.field, spec.backends, any(part.carryless for part in parts), prefer)
    return _Library(spec, plan, parts).render()


def render_for_variant(spec: FieldSpec, variant: Variant) -> dict[str, str]:
    """A library for CPUs that are known to run the variant: it has no other, and no checks."""
    return _Library(spec, plan_only(spec.field, variant), parts_of(spec)).render(checks=False)


class _Library:
    def __init__(self, spec: FieldSpec, plan: FieldPlan, parts: list[Part]) -> None:
        self._name = spec.name
        self._plan = plan
        self._parts = parts
        self._expressions = Expressions()
        self._files: dict[str, str] = {}
        shared = {"F": spec.name, "spec": spec, "field": spec.field, "bits": spec.field.bits}
        self._jinja = environment(self._expressions, {**shared, "plan": plan, "parts": parts})

    def render(self, checks: bool = True) -> dict[str, str]:
        vectors = [(plan, self._add_all(self._kernels(plan))) for plan in self._plan.vectors]
        scalars = [(plan, self._add(scalar_source(plan))) for plan in self._plan.scalars]
        kernels = list(self._files.values())

        shared = self._add_all(source for part in self._parts for source in part.shared())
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
        for stem in ("element", "tables", "backends", "begin_variant", "end_variant", "constants"):
            self._add(Source(f"src/{stem}.h", f"library/{stem}.h.j2", values))
        self._add(Source("CMakeLists.txt", "library/CMakeLists.txt.j2"))
        return dict(sorted({**self._files, **headers}.items()))

    def _kernels(self, plan: VariantPlan) -> list[Source]:
        families = [source for part in self._parts for source in part.kernels(plan)]
        return [*vector_sources(self._plan.field, plan), *families]

    def _add_checks(self) -> None:
        progress.report("working out the self-test's answers")
        self._add_all(part.selftest() for part in self._parts)
        inputs = {"inputs": sample_inputs(self._plan.field)}
        for file in ("harness.h", "selftest.c", "bench.c"):
            self._add(Source(f"check/{file}", f"check/{file}.j2", inputs))

    def _add_all(self, sources: Iterable[Source]) -> list[str]:
        return [self._add(source) for source in sources]

    def _add(self, source: Source) -> str:
        """Render the file unless an earlier variant has, and return its path."""
        if source.path not in self._files:
            progress.report(f"writing {source.path}")
            self._files[source.path] = self._text(source)
        return source.path

    def _text(self, source: Source) -> str:
        text = self._jinja.get_template(source.template).render(source.context)
        return c_text.wrap_lines(text).strip() + "\n"
