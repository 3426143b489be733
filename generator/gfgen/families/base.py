"""What a kernel family gives to a library."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gfgen.algebra.any_field import AnyField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.odd.field import OddField
from gfgen.errors import GfgenError
from gfgen.plan.odd import OddVariantPlan
from gfgen.plan.planner import VariantPlan
from gfgen.resources import data_dir
from gfgen.spec.model import FieldSpec, OddSpec


@dataclass(frozen=True)
class Source:
    """A file to render. Sources with the same path must give the same text."""

    path: str
    template: str
    context: Mapping[str, object] = field(default_factory=dict)


class Part:
    """A family's share of one library: by default, the five templates of templates/<name>/.

    A family whose kernels depend on the variant's plan, or take more files, overrides a method.
    """

    def __init__(self, name: str, context: Mapping[str, object], carryless: bool = False) -> None:
        self.name = name
        self.context = context
        self.carryless = carryless  # whether its own kernels use carry-less products
        self.widths: list[int] = []  # of other fields whose elements its public functions take
        self.headers: list[str] = []  # of lib/, for the types that its public functions take
        self.chain_slots = 0  # the most that any of its addition chains takes
        self.has_kernels = True  # false if it needs no table, and so no kernels

    def source(self, stem: str, **extra: object) -> Source:
        path = f"src/{self.name}_{stem}.h"
        return Source(path, f"{self.name}/{stem}.h.j2", {**self.context, **extra})

    def api(self) -> Source:
        """Its section of the public header."""
        return self.source("api")

    def shared(self) -> list[Source]:
        """Included once, before the kernels: constants, and the type `<name>_table`."""
        return [self.source("shared")]

    def kernels(self, plan: VariantPlan) -> list[Source]:
        """Included once per variant, ending in `static const <name>_table <name>_kernels`."""
        del plan
        return [self.source("kernels")] if self.has_kernels else []

    def public(self) -> list[Source]:
        """Included once, after the kernels: functions that call `kernels_in_use()-><name>`."""
        return [self.source("public")]

    def selftest(self) -> Source:
        """Defines `static void <name>_self_test(void)`, which runs on each back end."""
        return Source(f"check/test_{self.name}.h", f"{self.name}/selftest.h.j2", self.context)


class OddPart(Part):
    """A part for a field of odd characteristic.

    A template in templates/odd/<name>/ takes the place of the binary fields' of the same name.
    """

    def __init__(self, name: str, context: Mapping[str, object]) -> None:
        super().__init__(name, context)
        self.dimensions: list[int] = []  # of other fields whose elements its public functions take

    def source(self, stem: str, **extra: object) -> Source:
        return _prefer_odd(super().source(stem, **extra))

    def selftest(self) -> Source:
        return _prefer_odd(super().selftest())

    def odd_kernels(self, method: OddVariantPlan) -> list[Source]:
        """As `kernels`."""
        del method
        return [self.source("kernels")]


def _prefer_odd(source: Source) -> Source:
    template = f"odd/{source.template}"
    exists = (data_dir("templates") / template).is_file()
    return replace(source, template=template) if exists else source


class Family(ABC):
    """A family that a spec can list under `kernels`."""

    name: str
    needs: tuple[str, ...] = ()  # earlier families, without options, that come with it
    serves_odd_fields = False

    def accept(self, field: AnyField, options: Mapping[str, object]) -> object:
        """`configure`, for a field of any characteristic."""
        if isinstance(field, BinaryField):
            return self.configure(field, options)
        if not self.serves_odd_fields:
            raise GfgenError(f"it needs a binary field, and {field.label} has odd characteristic")
        return self.configure_odd(field, options)

    def configure_odd(self, field: OddField, options: Mapping[str, object]) -> object:
        """As `configure`; the result goes to `odd_part`."""
        del field
        self._refuse(options)
        return None

    def odd_part(self, spec: OddSpec, options: object) -> OddPart:
        """Needed only if it `serves_odd_fields`."""
        raise NotImplementedError

    def configure(self, field: BinaryField, options: Mapping[str, object]) -> object:
        """Check that the field and the options suit it; the result goes to `part`."""
        del field
        self._refuse(options)
        return None

    @abstractmethod
    def part(self, spec: FieldSpec, options: object) -> Part: ...

    def _refuse(self, options: Mapping[str, object]) -> None:
        if options:
            raise GfgenError(f"the {self.name} family takes no options")
