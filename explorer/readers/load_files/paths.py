"""Finds the files that a load file names. Only those listed in the added folder can be found, so no path leads out."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Iterable


def key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def closeness(first: str, second: str) -> int:
    """How many folders two paths share."""
    return len(posixpath.commonprefix([first.split("/")[:-1], second.split("/")[:-1]]))


class FolderListing:
    """Paths are below the added folder, with "/"."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._exact = set(paths)
        self._by_key = {key(path): path for path in sorted(self._exact)}
        self._by_stem = defaultdict(list)
        for path in self._by_key.values():
            self._by_stem[key(posixpath.splitext(posixpath.basename(path))[0])].append(path)

    def find(self, written: str, load_file: str) -> str:
        """ "" if it is not there. The path may start at any folder above the load file, or on the sender's own disk."""
        parts = [part for part in written.strip('" ').replace("\\", "/").split("/") if part not in ("", ".")]
        folders = load_file.split("/")[:-1]
        for first in range(len(parts)):
            for depth in range(len(folders), -1, -1):
                path = posixpath.normpath("/".join(folders[:depth] + parts[first:]))
                if found := path if path in self._exact else self._by_key.get(key(path)):
                    return found
        return ""

    def named(self, number: str, load_file: str) -> list[str]:
        """The files whose name is this number, in the load file's own volume if that has any."""
        found = self._by_stem.get(key(number), [])
        nearest = max((closeness(path, load_file) for path in found), default=0)
        return [path for path in found if closeness(path, load_file) == nearest]
