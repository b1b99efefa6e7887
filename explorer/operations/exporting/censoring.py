"""The secret words of an export, and the names under which its documents go out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache

from explorer.export.blackout.removal import Removal
from explorer.export.blackout.secrets import Secrets, Span, blacked_out, merged, secrets_of
from explorer.export.censor import dates_in, scrubbed
from explorer.operations.exporting.black_outs import Blackened, BlackOuts
from explorer.operations.workspace import Workspace
from explorer.readers.formats import EXTENSIONS, extension
from explorer.store import contents, documents
from explorer.store.records import Document

KEPT = 64  # documents whose secrets are remembered: a mail's are asked for again for each attachment


class Censor:
    """A name that is blacked out in one of the documents goes from the names, notes and fields of them all.
    Whatever else is blacked out goes from those of its own document and of what that holds."""

    def __init__(self, workspace: Workspace, keys: Collection[int], black_outs: BlackOuts | None = None) -> None:
        self._database, self._keys = workspace.database, keys
        self._black_outs = black_outs or BlackOuts(workspace)
        self._secrets_of = lru_cache(KEPT)(self._work_out)

    @cached_property
    def _ids(self) -> dict[str, int]:
        return documents.names(self._database)

    @cached_property
    def _blackened(self) -> dict[int, tuple[Document, Blackened]]:
        """Also of the documents' containers."""
        if not self._black_outs.any:
            return {}
        chosen = set(self._keys)
        around = {key for name, inner in self._ids.items() if inner in chosen for key in self._with_containers(name)}
        known = documents.by_ids(self._database, self._black_outs.having(around))
        return {key: (d, found) for key, d in known.items() if (found := self._black_outs.of(d))}

    @cached_property
    def public(self) -> Secrets:
        return Secrets.together([self._secrets_of(key)[1] for key in self._blackened])

    def of(self, key: int) -> Blackened:
        return self._blackened[key][1] if key in self._blackened else Blackened()

    def removal(self, key: int) -> Removal | None:
        """For a writer that starts from the document's own file."""
        if not (found := self.of(key)):
            return None
        text, areas = contents.text_of(self._database, key).body, tuple((a.page, a.box) for a in found.areas)
        return Removal(text, found.spans, self._own_secrets(key), areas)

    def _own_secrets(self, key: int) -> Secrets:
        return self._secrets_of(key)[0] if key in self._blackened else Secrets()

    def secrets(self, name: str) -> list[Secrets]:
        """All that apply to what is said of the document with this name."""
        if not self._blackened:
            return []
        return [self.public, *filter(None, map(self._own_secrets, self._with_containers(name)))]

    def scrub(self, name: str, text: str) -> str:
        """A title, a field or a note of the document with this name."""
        return scrubbed(text, self.secrets(name))

    def hides_date(self, key: int, date: str) -> bool:
        if not (date and self.of(key).spans):
            return False
        document, found = self._blackened[key]
        return date in dates_in(contents.text_of(self._database, key).body, found.spans, document.language)

    def names(self, names: Mapping[int, str]) -> dict[int, str]:
        """A folder has one name for all that are in it, and no two documents come to the same name."""
        if not self._blackened:
            return dict(names)
        hidden: dict[str, list[Span]] = defaultdict(list)
        for name in names.values():
            all_secrets = self.secrets(name)
            for path in _paths(name):
                part = path.rpartition("/")[2]
                stem = part[: -len(extension(part)) - 1] if extension(part) in EXTENSIONS else part
                hidden[path] += [span for secrets in all_secrets for span in secrets.find(stem)]
        found, taken = {}, Counter[str]()
        for key, name in names.items():
            new = "/".join(blacked_out(path.rpartition("/")[2], merged(hidden[path])) for path in _paths(name))
            taken[new] += 1
            found[key] = new if taken[new] == 1 else _numbered(new, taken[new])
        return found

    def _with_containers(self, name: str) -> list[int]:
        return [self._ids[path] for path in _paths(name) if path in self._ids]

    def _work_out(self, key: int) -> tuple[Secrets, Secrets]:
        document, found = self._blackened[key]
        text = contents.text_of(self._database, key).body if found.spans else ""
        # Each passage by itself too: two names side by side are not one long passage.
        spans = sorted({*found.spans, *((passage.start, passage.end) for passage in found.passages)})
        return secrets_of(text, spans, document.language)


def _paths(name: str) -> Iterator[str]:
    """Its folders, the outermost first, and itself."""
    parts = name.split("/")
    return ("/".join(parts[: depth + 1]) for depth in range(len(parts)))


def _numbered(name: str, number: int) -> str:
    stem, dot, ending = name.rpartition(".")
    return f"{stem} ({number}){dot}{ending}" if extension(name) in EXTENSIONS else f"{name} ({number})"
