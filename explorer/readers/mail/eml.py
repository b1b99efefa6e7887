"""One mail message: its senders, date and subject, its body, and its attachments as members."""

import base64
import re
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message as Part
from email.policy import Compat32
from email.utils import collapse_rfc2231_value, parsedate_to_datetime
from functools import partial
from mimetypes import MimeTypes

from explorer.readers.content import Content, Input, Member, paragraphs
from explorer.readers.dates import iso_date
from explorer.readers.decoding import decode, decode_declared, is_utf8
from explorer.readers.formats import IMAGES, SIGNATURES, extension

HEADERS = ("From", "To", "Cc", "Bcc", "Date", "Subject")
DECORATION = 20_000  # bytes; a picture within the body that is smaller is a logo or an icon, not a page
WRAPPED = 50  # characters; mail programs wrap at 72 to 78, so a shorter line was ended by its writer
SEALS = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
PICTURE_STARTS = (b"GIF8", *(start for start, kind in SIGNATURES.items() if kind in IMAGES))
_TYPES = MimeTypes()  # Python's own table, not the system's, so that names are the same everywhere
_QUOTE_MARKS = re.compile(r"(?:> ?)*")
_ITEM = re.compile(r"[-*•] |\(?\w{1,2}[.)] |[A-Z][\w-]+: ")


class _Verbatim(Compat32):
    """Leaves headers as they came: the stricter policies raise on, or blank out, what real mail holds."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value


VERBATIM = _Verbatim(max_line_length=0)


def read(source: Input) -> Content:
    data = source.data
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # saved by an editor as "Unicode"
        data = decode(data).encode()
    return read_message(message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=VERBATIM))


def read_message(message: Part) -> Content:
    members: list[Member] = []
    headers = {name: paragraphs([header(message, name)]) for name in HEADERS}
    heading = [f"{name}: {value}" for name, value in headers.items() if value]
    text = "\n\n".join(filter(None, [paragraphs(heading), *_bodies(message, members)]))
    try:
        date = iso_date(parsedate_to_datetime(message.get("Date", "")).isoformat())
    except (ValueError, OverflowError):
        date = ""
    fields = {name: value for name, value in headers.items() if value and name != "Date"}
    message_id = next(iter(_ids(message, "Message-ID")), "")
    parents = _ids(message, "In-Reply-To")[:1]
    earlier = [found for found in _ids(message, "References") if found not in parents] + parents
    replies_to = tuple(found for found in dict.fromkeys(earlier) if found != message_id)
    return Content(text, date, members or None, fields=fields, message_id=message_id, replies_to=replies_to)


def _ids(message: Part, name: str) -> list[str]:
    """Some programs leave out the angle brackets, or wrap a line inside them."""
    value = paragraphs([header(message, name)])
    bracketed = ["".join(found.split()) for found in re.findall(r"<([^<>]+)>", value)]
    return bracketed or [word for word in value.split() if "@" in word]


def header(message: Part, name: str) -> str:
    return ", ".join(_decoded(value, message) for value in message.get_all(name, ()))


def plain_text(body: str) -> str:
    """Wrapped lines as paragraphs, less the marks that quote them."""
    found: list[list[str]] = []
    depth, runs_on = 0, False
    for line in body.splitlines():
        words = _QUOTE_MARKS.sub("", line, count=1)
        level = line.count(">", 0, len(line) - len(words))
        if not (runs_on and level == depth and words.strip() and not _ITEM.match(words.lstrip())):
            found.append([])
        found[-1].append(words)
        depth, runs_on = level, len(line) >= WRAPPED and (len(line) < 2 * WRAPPED or words[-1:].isalpha())
    return paragraphs(map(" ".join, found))


def _decoded(value: str, message: Part) -> str:
    value = " ".join(value.split())
    if not value.isascii():  # raw bytes, usually in the encoding of the body
        raw = value.encode("utf-8", "surrogateescape")
        return decode_declared(raw, "utf-8" if is_utf8(raw) else next(filter(None, message.get_charsets()), None))
    try:
        return "".join(
            w if isinstance(w, str) else decode_declared(w, charset or "utf-8") for w, charset in decode_header(value)
        )
    except HeaderParseError:
        return value


def _bodies(part: Part, members: list[Member]) -> Iterator[str]:
    """The texts that a mail program would show. Everything else is added to `members`."""
    kind, name = part.get_content_type(), _file_name(part)
    inner = [child for child in part.get_payload() if isinstance(child, Part)] if part.is_multipart() else []
    if kind in ("message/rfc822", "message/global") and inner:
        members.append(Member(name or message_name(inner[0]), partial(_attached_message, part, inner[0])))
    elif kind == "multipart/alternative" and inner:
        # The last is the richest, and the first may only say "see the HTML version".
        texts = ["\n\n".join(_bodies(child, members)) for child in inner if child.get_content_type() != "text/calendar"]
        yield next(filter(None, reversed(texts)), "")
    elif inner:
        for child in inner:
            yield from _bodies(child, members)
    elif kind.startswith(("text/plain", "text/html", "multipart/")) and not name and not _is_attachment(part):
        from explorer.readers.html import html_text

        body = decode_declared(_payload(part), part.get_content_charset())
        yield html_text(body) if kind == "text/html" else plain_text(body)
    elif kind not in SEALS:
        data = _payload(part)
        if _is_attachment(part) or not ("Content-ID" in part and is_decoration(kind, name, data)):
            ending = ".txt" if kind.startswith("text/") else ""
            members.append(
                Member(name or "attachment" + (_TYPES.guess_extension(kind) or ending), partial(bytes, data))
            )


def is_decoration(kind: str, name: str, data: bytes) -> bool:
    """Whether a part within the body is a logo or an icon. Programs may state its type or its name, or neither."""
    if len(data) >= DECORATION:
        return False
    kinds = (kind.lower(), _TYPES.types_map[True].get("." + extension(name), ""))
    return any(found.startswith("image/") for found in kinds) or data.startswith(PICTURE_STARTS)


def message_name(message: Part) -> str:
    return (re.sub(r"[/\\]", " ", header(message, "Subject"))[:80].strip() or "message") + ".eml"


def _is_attachment(part: Part) -> bool:
    return part.get_content_disposition() == "attachment"


def _file_name(part: Part) -> str:
    name = part.get_param("filename", header="content-disposition") or part.get_param("name") or ""
    name = collapse_rfc2231_value(name) if isinstance(name, tuple) else _decoded(name, part)
    return name.replace("\\", "/").rpartition("/")[2]


def _payload(part: Part) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _attached_message(part: Part, message: Part) -> bytes:
    data = message.as_bytes(policy=VERBATIM)
    # The standard forbids encoding an attached message, so the parser does not expect it. Programs do it.
    return base64.b64decode(data) if part.get("Content-Transfer-Encoding", "").strip().lower() == "base64" else data
