"""Outlook's items, which MSG, PST and winmail.dat files all hold as numbered properties, restated as ordinary mail.

A message inside such a file has no bytes of its own, so the restated mail serves as them.
"""

from __future__ import annotations

import codecs
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.header import Header
from email.message import Message as Part
from email.mime.application import MIMEApplication
from email.mime.message import MIMEMessage
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import format_datetime

from explorer.readers.content import Input, without_debris
from explorer.readers.decoding import decode_declared, detect
from explorer.readers.mail import headers
from explorer.readers.mail.decoration import is_decoration

# Types and ids of properties, from [MS-OXCDATA] and [MS-OXPROPS].
OBJECT, NARROW, WIDE, BINARY = 0x000D, 0x001E, 0x001F, 0x0102
CLASS, SUBJECT, TRANSPORT_HEADERS = 0x001A, 0x0037, 0x007D
BODY, RTF_BODY, HTML_BODY = 0x1000, 0x1009, 0x1013
SENT, DELIVERED = 0x0039, 0x0E06
# A person is a name, and then addresses, the best first.
AUTHOR, SENDER, RECIPIENT = (0x0042, 0x5D02, 0x0065), (0x0C1A, 0x5D01, 0x0C1F), (0x3001, 0x39FE, 0x3003)
RECIPIENT_TYPE, RECIPIENTS = 0x0C15, {1: "To", 2: "Cc", 3: "Bcc"}
SHOWN_RECIPIENTS = {"To": 0x0E04, "Cc": 0x0E03, "Bcc": 0x0E02}
THREAD_HEADERS = {"Message-ID": 0x1035, "In-Reply-To": 0x1042, "References": 0x1039}
DATA, FILE_NAMES, CONTENT_ID, MEDIA_TYPE = 0x3701, (0x3707, 0x3704, 0x3001), 0x3712, 0x370E
CODE_PAGE, INTERNET_CODE_PAGE = 0x3FFD, 0x3FDE
# A contact's names, numbers and addresses; and the ids under which each file keeps a meeting's place and the like.
CONTACT_DETAILS, NAMED = range(0x3A00, 0x3A80), 0x8000
CARDS = ("ipm.contact", "ipm.distlist", "ipm.appointment", "ipm.task")
CODE_PAGES = {20866: "koi8-r", 21866: "koi8-u", 50220: "iso2022_jp", 51932: "euc_jp", 54936: "gb18030"}
CODE_PAGES |= {20127: "ascii", **{28590 + part: f"iso8859-{part}" for part in (1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 15)}}
EPOCH = datetime(1601, 1, 1, tzinfo=UTC)


@dataclass
class OutlookItem:
    """A message, a recipient or an attachment."""

    properties: dict[int, tuple[int, bytes]] = field(default_factory=dict)  # id -> type and bytes
    recipients: list[OutlookItem] = field(default_factory=list)
    attachments: list[OutlookItem] = field(default_factory=list)
    message: OutlookItem | None = None  # that an attachment holds
    encoding: str | None = None  # of narrow strings

    def binary(self, tag: int, kind: int = BINARY) -> bytes:
        stored, data = self.properties.get(tag, (kind, b""))
        return data if stored == kind else b""

    def number(self, tag: int) -> int:
        return int.from_bytes(self.properties.get(tag, (0, b""))[1][:8], "little")

    def text(self, *tags: int) -> str:
        """The first of these properties that is there."""
        for tag in tags:
            if wide := self.binary(tag, WIDE).decode("utf-16-le", "replace").rstrip("\0"):
                return without_debris(wide[2:] if wide[0] == "\1" else wide)  # a PST gives the length of "RE: " so
            if narrow := self.binary(tag, NARROW).rstrip(b"\0"):
                return without_debris(decode_declared(narrow[2:] if narrow[0] == 1 else narrow, self.encoding))
        return ""

    def person(self, tags: tuple[int, ...]) -> str:
        """Exchange's internal addresses, which have no @, mean nothing to a reader."""
        name, address = self.text(tags[0]), self.text(*tags[1:])
        return f"{name} <{address}>" if name and "@" in address and address != name else name or address

    def settle_encoding(self, inherited: str | None = None) -> None:
        """An old message may name none. Its body tells more than a short name or subject can."""
        narrow = b"\n".join(self.binary(tag, NARROW).rstrip(b"\0") for tag in (SUBJECT, BODY)).strip()
        self.encoding = encoding_of(self.number(CODE_PAGE)) or inherited or (detect(narrow) if narrow else None)
        for part in self.recipients + self.attachments:
            part.encoding = self.encoding


def restate(message: OutlookItem, depth: int = 0, encoding: str | None = None) -> Part:
    message.settle_encoding(encoding)
    mail = MIMEMultipart(boundary=f"=_part_{depth}_")  # fixed, so that the same file always gives the same bytes
    for name, value in _headers(message):
        if value.strip():
            mail[name] = Header(" ".join(value.split()), "utf-8").encode()
    # A signed message is kept as it came, as one attachment.
    signed = [part for part in message.attachments if part.text(MEDIA_TYPE).lower() == "multipart/signed"]
    mail.attach(headers.parse(signed[0].binary(DATA)) if signed else _body(message, depth))
    if message.text(CLASS).lower().startswith(CARDS):
        details = (message.text(tag) for tag in sorted(message.properties) if tag in CONTACT_DETAILS or tag >= NAMED)
        mail.attach(MIMEText("\n\n".join(dict.fromkeys(details)), "plain", "utf-8"))
    for attachment in message.attachments:
        name, data = _file(attachment)
        is_in_body = attachment.text(CONTENT_ID) or attachment.binary(DATA, OBJECT)
        is_logo = is_in_body and is_decoration(attachment.text(MEDIA_TYPE), name, data)
        if attachment.message:
            mail.attach(MIMEMessage(restate(attachment.message, depth + 1, message.encoding)))
        elif not is_logo and attachment not in signed[:1]:
            mail.attach(part := MIMEApplication(data))
            part.add_header("Content-Disposition", "attachment", filename=("utf-8", "", name or "attachment"))
    return mail


def _headers(message: OutlookItem) -> list[tuple[str, str]]:
    author, sender = message.person(AUTHOR), message.person(SENDER)
    on_behalf = author and message.text(AUTHOR[0]) != message.text(SENDER[0])
    found = [("From", author), ("Sender", sender)] if on_behalf else [("From", max(author, sender, key=len))]
    found += [
        (RECIPIENTS.get(person.number(RECIPIENT_TYPE) & 0xF, "To"), person.person(RECIPIENT))
        for person in message.recipients
    ] or [(name, message.text(tag)) for name, tag in SHOWN_RECIPIENTS.items()]
    # The headers with which it came have the day where the sender was; the properties, only that in Greenwich.
    came = headers.parse(message.text(TRANSPORT_HEADERS).encode())
    ticks = message.number(SENT) or message.number(DELIVERED)
    stored = format_datetime(EPOCH + timedelta(microseconds=ticks // 10)) if 0 < ticks < 2**61 else ""
    found += [("Date", headers.header(came, "Date") or stored), ("Subject", message.text(SUBJECT))]
    return found + [(name, message.text(tag) or headers.header(came, name)) for name, tag in THREAD_HEADERS.items()]


def _body(message: OutlookItem, depth: int) -> Part:
    """HTML counts for more than the plain text beside it, which has struck words as if they stood."""
    text, declared = message.text(BODY), encoding_of(message.number(INTERNET_CODE_PAGE))
    markup = message.text(HTML_BODY)
    if not markup and (raw := message.binary(HTML_BODY)) and (declared or not text.strip()):
        markup = decode_declared(raw, declared)
    if not text.strip() and not markup and (packed := message.binary(RTF_BODY)):
        from compressed_rtf import decompress

        from explorer.readers.office import rtf

        text = rtf.read(Input(decompress(packed).rstrip(b"\0"))).text
    versions = [MIMEText(text, "plain", "utf-8"), MIMEText(markup, "html", "utf-8")]
    return MIMEMultipart("alternative", f"=_body_{depth}_", versions) if markup else versions[0]


def _file(attachment: OutlookItem) -> tuple[str, bytes]:
    """The name and the bytes, also of a document that was pasted into the body as an OLE object."""
    name, pasted = attachment.text(*FILE_NAMES), attachment.binary(DATA, OBJECT)
    if pasted:
        from explorer.readers.office.embedded import unwrapped

        with suppress(Exception):  # a damaged one is listed with its reason when it is read
            return unwrapped(name or "object", pasted)
    return name, pasted or attachment.binary(DATA)


def encoding_of(code_page: int) -> str | None:
    try:
        return CODE_PAGES.get(code_page) or codecs.lookup(f"cp{code_page}").name
    except LookupError:
        return None
