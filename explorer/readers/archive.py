"""ZIP archives."""

import zlib
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from explorer.messages import Message
from explorer.readers.content import Content, Input, Member, Unreadable, protected
from explorer.readers.member_names import guess_encoding

ENCRYPTED, UTF8_NAME = 0x1, 0x800  # general purpose flags (APPNOTE 4.4.4)
STEP = 128  # bytes; so many of bzip2 can hold some 200 MB
UNICODE_PATH = b"up"  # Info-ZIP's extra field, 0x7075, which WinRAR and 7-Zip write beside a legacy name


def read(source: Input) -> Content:
    archive = ZipFile(BytesIO(source.data))
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    encoding = guess_encoding([_raw_name(entry) for entry in entries if not entry.flag_bits & UTF8_NAME])
    return Content(members=[Member(_name(e, encoding), partial(load, archive, e), e.file_size) for e in entries])


def _raw_name(entry: ZipInfo) -> bytes:
    return entry.orig_filename.encode("cp437")  # as which zipfile has read it


def _name(entry: ZipInfo, encoding: str) -> str:
    if entry.flag_bits & UTF8_NAME:
        return entry.filename
    extra = entry.extra
    while len(extra) >= 4:
        end = 4 + int.from_bytes(extra[2:4], "little")
        if extra[:2] == UNICODE_PATH and int.from_bytes(extra[5:9], "little") == zlib.crc32(_raw_name(entry)):
            return extra[9:end].decode(errors="replace")
        extra = extra[end:]
    return _raw_name(entry).decode(encoding, "replace")


def load(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & ENCRYPTED:
        raise protected()
    try:
        with archive.open(entry) as stream:
            if entry.compress_type in (ZIP_STORED, ZIP_DEFLATED):
                return stream.read(entry.file_size)
            # zipfile unpacks other methods with no bound, whatever size the entry states, so it gets little at a time.
            stream.MIN_READ_SIZE = STEP  # type: ignore[attr-defined]
            return b"".join(iter(partial(stream.read, STEP), b""))
    except NotImplementedError as error:
        raise unknown_method() from error


def unknown_method() -> Unreadable:
    return Unreadable(Message("The file is packed by an unsupported method. Unpack the archive, and add its files."))
