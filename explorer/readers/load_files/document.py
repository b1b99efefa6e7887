"""Reads a packed record as one document.

The document is its native file if that can be read, or else its page images, or else its text. The text that came with
it stands in for recognising the images, and is a member of its own wherever it says what the document does not.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import accumulate
from posixpath import basename

from explorer.errors import InputError
from explorer.messages import Message
from explorer.readers.content import Content, Input, Locked, Member, Unreadable, without_debris
from explorer.readers.decoding import decode
from explorer.readers.formats import BUNDLE, IMAGED, IMAGES, identify, read_as
from explorer.readers.limits import MOST_FILE_BYTES
from explorer.readers.load_files.record import pack, unpack
from explorer.readers.paged.bundle import Leaf, bundled
from explorer.readers.reasons import damaged

GIVEN_TEXT = "extracted text.txt"
THIN = 20  # characters a page; a text with fewer is a stamp or a placeholder, and the pages go to OCR after all
NEW_WORDS = 0.3  # the share of its words that the document must lack, for the given text to be kept beside it


class Described:
    """`data` are the document's own bytes. They depend on no password and no OCR, so they can be found again."""

    def __init__(self, packed: bytes) -> None:
        self._record, self._load = unpack(packed)
        record = self._record
        self._lost: list[str] = []
        self._further: list[str] = []  # images that cannot be pages of the same document
        self._content: Content | None = None
        self.kind, self.data = self._native() or self._pages() or ("txt", self._given_bytes())
        if record.absent:
            self._lost.append(
                Message(
                    "The load file names a file that is not in the folder: {path}.",
                    "The load file names {n} files that are not in the folder, such as {path}.",
                    n=len(record.absent),
                    path=record.absent[0],
                )
            )

    def read(
        self, password: str, recognised: Mapping[int, bytes], *, every_member: bool = False
    ) -> tuple[str, Content]:
        """The kind and the content. `every_member` lists the given text whether or not it differs."""
        kind, content = self.kind, self._content or Content()
        if self.data and not self._content:
            try:
                content = read_as(kind, Input(self.data, password, recognised))
            except Exception as error:  # its fields and attachments are kept, unless a password would open it
                if isinstance(error, Locked | MemoryError) and not self._record.attachments:
                    raise
                content = Content(lost=(error.message if isinstance(error, Unreadable) else damaged(),))
        given = without_debris(decode(self._given_bytes()))
        if kind in IMAGES and given.strip() and (content.scans or not content.text.strip()):
            kind, content = IMAGED, _with_text(content, given)
        words = set(re.findall(r"\w+", given.casefold()))
        new_words = words.difference(re.findall(r"\w+", content.text.casefold()))
        differs = every_member or len(new_words) > NEW_WORDS * len(words)
        has_members = content.members is not None or differs or self._further or self._record.attachments
        names = {name.casefold() for name in self._record.fields}
        return kind, replace(
            content,
            # A mail states its date. Any other file gives only the day on which it was made.
            date=self._record.date or (content.date if content.fields else ""),
            fields={k: value for k, value in content.fields.items() if k.casefold() not in names} | self._record.fields,
            members=self._members(content, differs) if has_members else None,
            lost=(*self._lost, *content.lost),
        )

    def _given_bytes(self) -> bytes:
        return self._load(self._record.text_file) if self._record.text_file else self._record.text.encode()

    def _native(self) -> tuple[str, bytes] | None:
        if not (path := self._record.native):
            return None
        data = self._load(path)
        if found := self._readable(path, data):
            return found
        if (kind := _kind(path, data)) and not (self._record.images or self._given_bytes().strip()):
            return kind, data  # reading it gives the reason, or asks for the password
        self._lost.append(Message("Its native file, {name}, could not be read.", name=basename(path)))
        return None

    def _pages(self) -> tuple[str, bytes] | None:
        files = {path: self._load(path) for path in self._record.images}
        single = {path: data for path, data in files.items() if _page_count(_kind(path, data), data) == 1}
        pictures = {path: data for path, data in single.items() if _kind(path, data) in IMAGES}
        if len(pictures) > 1:
            self._further = [path for path in files if path not in pictures]
            return BUNDLE, bundled(map(Leaf, pictures.values()))
        for path, data in files.items():
            if found := self._readable(path, data):
                self._further = [other for other in files if other != path]
                return found
        self._further = list(files)
        return None

    def _readable(self, path: str, data: bytes) -> tuple[str, bytes] | None:
        kind = _kind(path, data)
        if kind == "pdf" or kind in IMAGES:
            return (kind, data) if _page_count(kind, data) else None
        with suppress(Exception):  # the file ends here, whichever library gave up on it
            content = read_as(kind, Input(data))
            if content.text.strip() or content.members is not None:
                self._content = content
                return kind, data
        return None

    def _members(self, content: Content, with_given_text: bool) -> Iterator[Member]:
        """A native mail holds its attachments, which the load file also describes. They are given once."""
        attachments = self._record.attachments
        natives = (inner.native for inner in attachments if inner.native and content.members is not None)
        described = {sha256(self._load(path)).digest() for path in natives}
        for member in content.members or ():
            if not described or _digest(member) not in described:
                yield member
        yield from (Member(basename(path), partial(self._load, path)) for path in self._further)
        if with_given_text:
            yield Member(GIVEN_TEXT, self._given_bytes)
        yield from (Member(inner.name, partial(pack, inner, self._load)) for inner in attachments)


def _with_text(content: Content, text: str) -> Content:
    """Where form feeds part its pages as the images are parted, passages are cited by page."""
    count, pages = len(content.pages), text.removesuffix("\f").split("\f")
    starts = tuple(accumulate((len(page) + 1 for page in pages[:-1]), initial=0)) if len(pages) == count else ()
    return Content(text, pages=starts, scans=content.scans if len(text.strip()) < THIN * count else ())


def _kind(path: str, data: bytes) -> str:
    with suppress(Exception):
        return identify(path, data) if data else ""
    return ""


def _page_count(kind: str, data: bytes) -> int:
    """0 if it has no pages, or is damaged or locked."""
    from explorer.readers.paged.pages import KINDS, open_pages

    if kind in KINDS:
        with suppress(InputError), closing(open_pages(kind, data)) as pages:
            return pages.count
    return 0


def _digest(member: Member) -> bytes:
    with suppress(Exception):  # it is listed with its reason when it is read
        return sha256(member.load()).digest() if member.size <= MOST_FILE_BYTES else b""
    return b""
