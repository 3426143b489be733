"""A fault, and the tests that must notice it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pytest:
    """Quick tests, by file and function. `tool` is an application that they run."""

    node: str
    tool: str | None = None


@dataclass(frozen=True)
class Catch:
    """A test case of one of the CMake build's programs."""

    program: str
    case: str


@dataclass(frozen=True)
class Fault:
    """`right` stands once in the file, and `wrong` takes its place."""

    name: str
    file: str
    right: str
    wrong: str
    test: Pytest | Catch

    def planted_in(self, text):
        if (count := text.count(self.right)) != 1:
            raise LookupError(f"{self.file} has {self.right!r} {count} times, not once")
        return text.replace(self.right, self.wrong)
