r"""A rubric's place in the tree as text: `Parent/Child`, with `\/` for a slash and `\\` for a backslash in a name."""

import re
import unicodedata
from collections.abc import Iterable

_NAME = re.compile(r"(?:\\[\\/]|[^/])+")
_ESCAPED = re.compile(r"\\([\\/])")
# A backslash needs escaping only where it could be taken for an escape.
_TO_ESCAPE = re.compile(r"/|\\(?=[\\/]|\Z)")


def split_path(text: str) -> tuple[str, ...]:
    """The names from the top down, trimmed and in NFC. Empty names are dropped."""
    names = (unicodedata.normalize("NFC", _ESCAPED.sub(r"\1", name)).strip() for name in _NAME.findall(text))
    return tuple(name for name in names if name)


def join_path(names: Iterable[str]) -> str:
    return "/".join(_TO_ESCAPE.sub(r"\\\g<0>", name) for name in names)


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).split())
