"""Outlook's MSG files ([MS-OXMSG]), restated as ordinary mail and read as such.

A message attached to one has no bytes of its own, so the restated mail serves as them.
"""

import codecs
import struct
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from email.header import Header
from email.message import Message as Part
from email.mime.application import MIMEApplication
from email.mime.message import MIMEMessage
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import format_datetime
from io import BytesIO
from typing import Any

from olefile import OleFileIO

from explorer.readers.content import Content, Input, without_debris
from explorer.readers.decoding import decode_declared, detect
from explorer.readers.mail.eml import is_decoration, read_message

# Property ids, from [MS-OXPROPS].
SUBJECT, BODY, RTF_BODY, HTML_BODY = 0x0037, 0x1000, 0x1009, 0x1013
SENT, DELIVERED = 0x0039, 0x0E06
SENDER, SENDER_ADDRESSES = 0x0C1A, (0x5D01, 0x0C1F)
NAME, ADDRESSES, RECIPIENT_TYPE = 0x3001, (0x39FE, 0x3003), 0x0C15
DATA, FILE_NAMES, CONTENT_ID, MEDIA_TYPE = 0x3701, (0x3707, 0x3704, NAME), 0x3712, 0x370E
CODE_PAGE, INTERNET_CODE_PAGE = 0x3FFD, 0x3FDE
THREAD_HEADERS = {"Message-ID": 0x1035, "In-Reply-To": 0x1042, "References": 0x1039}
RECIPIENTS = {1: "To", 2: "Cc", 3: "Bcc"}
TOP, EMBEDDED, PLAIN = 32, 24, 8  # bytes before the properties: of the file, an attached message, anything else
EPOCH = datetime(1601, 1, 1, tzinfo=UTC)


class _Storage:
    """The properties of a message, a recipient or an attachment."""

    def __init__(self, file: OleFileIO, entry: Any, path: list[str], skip: int, encoding: str | None = None) -> None:
        self._file, self._path = file, path
        self._entries = {kid.name.lower(): kid for kid in entry.kids}
        table = self._stream("__properties_version1.0")[skip:]
        rows = struct.iter_unpack("<HHIQ", table[: len(table) // 16 * 16])
        self.numbers = {tag: number if kind == 0x40 else number & 0xFFFFFFFF for kind, tag, _, number in rows}
        self.encoding = _encoding(self.numbers.get(CODE_PAGE)) or encoding

    def binary(self, tag: int) -> bytes:
        return self._stream(f"__substg1.0_{tag:04x}0102")

    def text(self, *tags: int) -> str:
        """The first of these properties that is there."""
        for tag in tags:
            if wide := self._stream(f"__substg1.0_{tag:04x}001f"):
                return without_debris(wide.decode("utf-16-le", "replace"))
            if narrow := self.narrow(tag):
                return without_debris(decode_declared(narrow, self.encoding))
        return ""

    def narrow(self, tag: int) -> bytes:
        return self._stream(f"__substg1.0_{tag:04x}001e").rstrip(b"\0")

    def children(self, prefix: str, skip: int = PLAIN) -> Iterator["_Storage"]:
        for name in sorted(self._entries):
            if name.startswith(prefix):
                yield _Storage(self._file, self._entries[name], [*self._path, name], skip, self.encoding)

    def _stream(self, name: str) -> bytes:
        return bytes(self._file.openstream([*self._path, name]).read()) if name in self._entries else b""


def read(source: Input) -> Content:
    with OleFileIO(BytesIO(source.data)) as file:
        return read_message(_restate(_Storage(file, file.root, [], TOP), 0))


def _restate(message: _Storage, depth: int) -> Part:
    message.encoding = message.encoding or _likely_encoding(message)
    mail = MIMEMultipart(boundary=f"=_part_{depth}_")  # fixed, so that the same file always gives the same bytes
    headers = [("From", _person(message, SENDER, SENDER_ADDRESSES)), ("Subject", message.text(SUBJECT))]
    headers += [(name, message.text(tag)) for name, tag in THREAD_HEADERS.items()]
    for recipient in message.children("__recip_version1.0_"):
        field = RECIPIENTS.get(recipient.numbers.get(RECIPIENT_TYPE, 1) & 0xF, "To")
        headers.append((field, _person(recipient, NAME, ADDRESSES)))
    for name, value in headers:
        if value.strip():
            mail[name] = Header(" ".join(value.split()), "utf-8").encode()
    ticks = message.numbers.get(SENT) or message.numbers.get(DELIVERED)
    if ticks and ticks < 2**61:  # larger ones lie past the calendar's end
        mail["Date"] = format_datetime(EPOCH + timedelta(microseconds=ticks // 10))
    mail.attach(_body(message))
    for attachment in message.children("__attach_version1.0_"):
        data, name = attachment.binary(DATA), attachment.text(*FILE_NAMES)
        for inner in attachment.children(f"__substg1.0_{DATA:04x}000d", EMBEDDED):
            if inner.numbers:  # otherwise an OLE object pasted into the body
                mail.attach(MIMEMessage(_restate(inner, depth + 1)))
        logo = attachment.text(CONTENT_ID) and is_decoration(attachment.text(MEDIA_TYPE), name, data)
        if data and not logo:
            mail.attach(part := MIMEApplication(data))
            part.add_header("Content-Disposition", "attachment", filename=("utf-8", "", name or "attachment"))
    return mail


def _body(message: _Storage) -> Part:
    if (text := message.text(BODY)).strip():
        return MIMEText(text, "plain", "utf-8")
    encoding = _encoding(message.numbers.get(INTERNET_CODE_PAGE))
    if markup := message.text(HTML_BODY) or decode_declared(message.binary(HTML_BODY), encoding):
        return MIMEText(markup, "html", "utf-8")
    if packed := message.binary(RTF_BODY):
        from compressed_rtf import decompress

        from explorer.readers.office import rtf

        text = rtf.read(Input(decompress(packed))).text
    return MIMEText(text, "plain", "utf-8")


def _person(storage: _Storage, name_tag: int, address_tags: tuple[int, ...]) -> str:
    """Exchange's internal addresses, which have no @, mean nothing to a reader."""
    name, address = storage.text(name_tag), storage.text(*address_tags)
    return f"{name} <{address}>" if name and "@" in address and address != name else name or address


def _likely_encoding(message: _Storage) -> str | None:
    """For an old message that names none. Its body tells more than a short name or subject can."""
    return detect(message.narrow(SUBJECT) + b"\n" + message.narrow(BODY))


def _encoding(code_page: int | None) -> str | None:
    name = {20866: "koi8-r", 21866: "koi8-u", 28592: "iso8859-2", 28595: "iso8859-5"}.get(code_page or 0)
    try:
        return name or codecs.lookup(f"cp{code_page}").name
    except LookupError:
        return None
