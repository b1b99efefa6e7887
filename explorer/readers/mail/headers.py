"""What a message's headers say: its people, subject, date and place in a thread."""

import re
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message as Part
from email.policy import Compat32
from email.utils import collapse_rfc2231_value, parsedate_to_datetime

from explorer.readers.content import visible
from explorer.readers.dates import iso_date
from explorer.readers.decoding import decode_declared, is_utf8

# `From` is the person on whose behalf a mail went, and `Sender` the one who sent it for them.
SHOWN = ("From", "Sender", "To", "Cc", "Bcc", "Date", "Subject")
LONGEST_NAME = 80  # characters of a subject that name its message


class _Verbatim(Compat32):
    """Leaves headers as they came: the stricter policies raise on, or blank out, what real mail holds."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value


VERBATIM = _Verbatim(max_line_length=0)


def parse(data: bytes) -> Part:
    return message_from_bytes(data, policy=VERBATIM)


def header(message: Part, name: str) -> str:
    values = (_decoded(value, message) for value in message.get_all(name, ()))
    return " ".join(visible(", ".join(values)).split())


def shown_headers(message: Part) -> dict[str, str]:
    found = {name: value for name in SHOWN if (value := header(message, name))}
    if found.get("Sender", "").lower() in found.get("From", "").lower():
        found.pop("Sender", None)
    return found


def date_of(message: Part) -> str:
    """When it was sent, or else when a server first had it."""
    stamps = [header(message, "Date"), header(message, "Sent")]
    stamps += [line.rpartition(";")[2] for line in reversed(message.get_all("Received", []))]
    return next(filter(None, map(day_of, [*stamps, header(message, "Delivery-Date")])), "")


def day_of(stamp: str) -> str:
    """YYYY-MM-DD from a time stamp in the standard's spelling or another; "" if it holds no date."""
    if not stamp or (day := iso_date(stamp)):
        return stamp and day
    try:
        return iso_date(parsedate_to_datetime(stamp).isoformat())
    except (ValueError, OverflowError):
        from explorer.values.dates import read_date

        return iso_date(found.value) if (found := read_date(stamp, "")) else ""


def message_id(message: Part) -> str:
    return next(iter(_ids(message, "Message-ID")), "")


def replies_to(message: Part) -> tuple[str, ...]:
    parents, itself = _ids(message, "In-Reply-To")[:1], message_id(message)
    earlier = [found for found in _ids(message, "References") if found not in parents] + parents
    return tuple(found for found in dict.fromkeys(earlier) if found != itself)


def message_name(subject: str) -> str:
    return (re.sub(r"[/\\]", " ", subject)[:LONGEST_NAME].strip() or "message") + ".eml"


def file_name(part: Part) -> str:
    name = part.get_param("filename", header="content-disposition") or part.get_param("name") or ""
    name = collapse_rfc2231_value(name) if isinstance(name, tuple) else _decoded(name, part)
    return name.replace("\\", "/").rpartition("/")[2]


def _ids(message: Part, name: str) -> list[str]:
    """Some programs leave out the angle brackets, or wrap a line inside them."""
    value = header(message, name)
    bracketed = ["".join(found.split()) for found in re.findall(r"<([^<>]+)>", value)]
    return bracketed or [word for word in value.split() if "@" in word]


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
