"""File names that keep the documents' folders, differ from each other, and are legal on every system."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Sequence

from pathvalidate import sanitize_filename

from explorer.export import SUFFIXES
from explorer.export.spans import printable
from explorer.readers.formats import EXTENSIONS, extension

# Windows allows 259 characters; the rest is for the folder that the person chooses.
MOST_PATH = 180
MOST_FOLDERS, MOST_FOLDER = 110, 60  # characters of all folders of a path, and of one
MOST_BYTES = 220  # of one name; file systems allow 255, and an ending and a number are still to come
ENDINGS = 16  # characters kept free for those
MEMBERS = " files"  # ends the folder of a container's members


def file_names(names: Sequence[str], suffix: str, reserved: Sequence[str] = ()) -> list[str]:
    """A relative path with "/" for each document's name."""
    taken = _Taken(reserved)
    folders: dict[tuple[str, str], str] = {}
    found = [""] * len(names)
    # A file that already has the right ending comes before its namesakes.
    for place in sorted(range(len(names)), key=lambda n: (names[n].count("/"), extension(names[n]) != suffix, n)):
        *parts, own = [part for part in names[place].replace("\\", "/").split("/") if part.strip(". ")] or [""]
        folder = ""
        for part in parts:
            if (folder, part) not in folders:
                safe = _folder(part)
                fits = len(folder) + len(safe) < MOST_FOLDERS
                folders[folder, part] = taken.claim(folder + safe, "") + "/" if fits else folder
            folder = folders[folder, part]
        ending = extension(own) if extension(own) in EXTENSIONS else ""
        stem = _safe(own[: -len(ending) - 1] if ending else own, MOST_PATH - ENDINGS - len(folder))
        found[place] = taken.claim(folder + stem, "." + suffix, "" if ending == suffix else ending)
    return found


def _folder(name: str) -> str:
    """Never a name that an exported file can have, in this export or in another to the same place."""
    safe = _safe(name, MOST_FOLDER)
    return safe + MEMBERS if safe.casefold().endswith(tuple(f".{suffix}" for suffix in SUFFIXES)) else safe


def _safe(name: str, most: int) -> str:
    short = printable(name)[:most].encode()[:MOST_BYTES].decode(errors="ignore").strip(". ")
    return str(sanitize_filename(short, replacement_text="_")).strip(". ") or "unnamed"


class _Taken:
    """Names in use, compared as Windows and macOS compare them."""

    def __init__(self, reserved: Sequence[str]) -> None:
        self._keys = set(map(_key, reserved))
        self._copies: Counter[str] = Counter()

    def claim(self, stem: str, suffix: str, hint: str = "") -> str:
        name = wanted = stem + suffix
        if hint and _key(name) in self._keys:
            name = f"{stem} ({hint}){suffix}"
        while _key(name) in self._keys:
            self._copies[_key(wanted)] += 1
            name = f"{stem} ({self._copies[_key(wanted)] + 1}){suffix}"
        self._keys.add(_key(name))
        return name


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
