"""TAR archives, and single files packed by gzip, bzip2 or xz. A `.tar.gz` is one archive."""

import bz2
import gzip
import lzma
import tarfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from typing import Any

from explorer.readers import limits
from explorer.readers.content import Content, Input, Member
from explorer.readers.formats import identify
from explorer.readers.member_names import guess_encoding

OPENERS: dict[str, Callable[[BytesIO], Any]] = {"gz": gzip.open, "bz2": bz2.open, "xz": lzma.open}
STEP = 2**16  # bytes unpacked at a time, which is the most that is lost before a damaged place
GZIP_FLAGS, GZIP_NAME_ONLY, GZIP_HEAD = 3, 0x08, 10  # RFC 1952


def read(source: Input) -> Content:
    if not (opener := OPENERS.get(identify("", source.data))):
        return Content(members=_members(source.data, is_whole=True))
    data, is_whole = _unpacked(opener(BytesIO(source.data)))
    if (kind := identify("", data)) == "tar":
        return Content(members=_members(data, is_whole))
    if not is_whole:
        raise ValueError("damaged")
    # Not named after the file, which may be renamed without being read again.
    name = _stated_name(source.data) or f"content.{kind}".rstrip(".")
    return Content(members=[Member(name, lambda: data, len(data))])


def _unpacked(stream: Any) -> tuple[bytes, bool]:
    """As much as can be unpacked, and whether that is all."""
    out = BytesIO()
    try:
        with stream:
            while out.write(stream.read1(STEP)):
                if out.tell() > limits.MOST_FILE_BYTES:
                    raise limits.unpacks_too_far()
    except (OSError, EOFError, lzma.LZMAError, zlib.error):
        return out.getvalue(), False
    return out.getvalue(), True


def _stated_name(packed: bytes) -> str:
    if not packed.startswith(b"\x1f\x8b") or packed[GZIP_FLAGS] & ~0x03 != GZIP_NAME_ONLY:
        return ""
    name = packed[GZIP_HEAD : packed.index(b"\0", GZIP_HEAD)]
    return name.decode(guess_encoding([name]), "replace")


def _members(data: bytes, is_whole: bool) -> Iterator[Member]:
    """Those before a damaged place come first, and then the error."""
    archive = tarfile.TarFile(fileobj=BytesIO(data), encoding="utf-8")
    entries: list[tarfile.TarInfo] = []
    try:
        while len(entries) <= limits.MOST_MEMBERS and (entry := archive.next()):
            entries += [entry] if entry.isfile() or entry.islnk() else []
        is_whole &= not data[archive.offset : archive.offset + tarfile.BLOCKSIZE].strip(b"\0")
    except tarfile.TarError:
        is_whole = False
    names = [entry.name.encode("utf-8", "surrogateescape") for entry in entries]
    encoding = guess_encoding(names)
    for entry, name in zip(entries, names, strict=True):
        yield Member(name.decode(encoding, "replace"), partial(_load, archive, entry), entry.size)
    if not is_whole:
        raise ValueError("damaged")


def _load(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> bytes:
    stream = archive.extractfile(entry)
    # A hard link states no size, and leads to another member.
    return stream.read(limits.MOST_FILE_BYTES + 1 if entry.islnk() else entry.size) if stream else b""
