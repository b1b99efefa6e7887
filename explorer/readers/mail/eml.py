"""One mail message: its senders, date and subject, its body, and its attachments as members."""

import re
from email.message import Message as Part

from explorer.readers.content import Content, Input
from explorer.readers.decoding import decode
from explorer.readers.formats import TNEF
from explorer.readers.mail import headers, tnef
from explorer.readers.mail.parts import Parts

_APPLE_LENGTH = re.compile(rb"(\d{1,10}) *\r?\n")  # an EMLX file gives it first, and Mail's own notes after the message


def read(source: Input) -> Content:
    data = source.data
    if data.startswith(TNEF):
        return read_message(tnef.message_of(data))
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # saved by an editor as "Unicode"
        data = decode(data).encode()
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if length := _APPLE_LENGTH.match(data):
        # The length is wrong once a file's line ends have been changed, so the notes are found by their start.
        notes = data.rfind(b"<?xml") if data.rstrip().endswith(b"</plist>") else -1
        data = data[length.end() : notes if notes > 0 else None]
    return read_message(headers.parse(data))


def read_message(message: Part) -> Content:
    parts, shown = Parts(message), headers.shown_headers(message)
    heading = [f"{name}: {value}" for name, value in shown.items()]
    return Content(
        "\n\n".join(filter(None, heading + parts.texts)),
        headers.date_of(message) or headers.day_of(_delivered(message)),
        parts.members or None,
        lost=tuple(parts.lost),
        fields={name: value for name, value in shown.items() if name != "Date"},
        message_id=headers.message_id(message),
        replies_to=headers.replies_to(message),
    )


def _delivered(message: Part) -> str:
    """The time on the line `From ida@example.org Tue Mar  5 10:20:00 2002`, with which a mailbox starts a message."""
    return " ".join((message.get_unixfrom() or "").split()[2:])
