"""Windows refuses a path of 260 characters unless it is in the long form, or an administrator has lifted the limit.

Paths are stored, compared and shown in their usual form, and take the long one only as they go to the system.
"""

import ntpath
import sys
from pathlib import Path
from typing import TypeVar

LIMITED = sys.platform == "win32"
LONG = 200  # below the limit by enough for the names of a folder's scratch files

Place = TypeVar("Place", str, Path)


def reachable(path: Place) -> Place:
    """The path in a form that the system takes, however long it is."""
    if not LIMITED:
        return path
    whole = str(Path(path).absolute())
    if len(whole.encode("utf-16-le", "surrogatepass")) // 2 < LONG:  # as Windows counts
        return path
    return type(path)(long_form(whole))


def long_form(absolute: str) -> str:
    """Windows takes this form literally, so it must have no "/" and no ".."."""
    plain = ntpath.normpath(absolute)
    if plain.startswith(("\\\\?\\", "\\\\.\\")):
        return plain
    return "\\\\?\\UNC" + plain[1:] if plain.startswith("\\\\") else "\\\\?\\" + plain
