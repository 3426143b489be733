"""Libraries with a planted fault, which the checks must catch."""

import dataclasses
import shutil


def with_wrapped_function(library, folder, function, definition):
    """A copy of the library in which the C `definition` replaces `function`.

    The definition reaches the right one as `original`.
    """
    faulty = dataclasses.replace(library, folder=folder / "faulty")
    shutil.copytree(library.folder, faulty.folder)
    text = library.source.read_text()
    faulty.source.write_text(
        f"#define {function} original\n{text}\n#undef {function}\n{definition}\n"
    )
    return faulty
