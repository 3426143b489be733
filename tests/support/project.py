"""The CMake build of the applications."""

from support import ROOT
from support.process import locked, run


class ProjectBuild:
    """A build folder, configured with the options when it is first used."""

    def __init__(self, folder, *options):
        self.folder = folder
        self._options = options
        self._built = set()

    def build(self, target="all"):
        """Brings the target up to date and returns the build folder."""
        if target not in self._built:
            with locked(self.folder / ".pytest.lock"):
                if not (self.folder / "cmake_install.cmake").exists():
                    run("cmake", "-S", ROOT, "-B", self.folder, *self._options)
                run("cmake", "--build", self.folder, "--target", target)
            self._built.add(target)
        return self.folder

    def tool(self, name):
        """The path of an application's tool, up to date."""
        return self.build(name) / "bin" / name

    def field_object(self, name):
        """A field's machine code, as users run it. Other builds may lie within this one."""
        target = f"gfgen_field_{name}"
        (found,) = self.build(target).glob(f"apps/*/CMakeFiles/{target}.dir/**/{name}.c.o")
        return found
