"""Mailboxes. The standard library's reader needs a file on disk, and cuts at any line that starts with `From `."""

import re
from collections.abc import Iterator
from email.parser import BytesHeaderParser
from functools import partial
from itertools import pairwise

from explorer.readers.content import Content, Input, Member
from explorer.readers.decoding import decode
from explorer.readers.mail import eml
from explorer.readers.mail.headers import VERBATIM, header, message_name

HEAD = 2**15  # bytes of a message that hold its subject
FEWEST_HEADERS = 2  # familiar ones, after a separator that does not look like one by itself
# Programs differ in all but its first word: no sender, no date, `>From` on the next line, an empty line after it.
_SEPARATOR = re.compile(
    rb"(?m)^(?:\xef\xbb\xbf|\x01{4}\r?\n)?(From(?:[ \t][^\n]*|\r?))\n(?:>From [^\n]*\n)*(\s*\n)?(?=[!-9;-~]+:)"
)
_USUAL = re.compile(rb"From\s+(?:-?\s*$|\S+@\S+\s*$|.*\d\d?:\d\d.*\d{4}|.*\d{4}.*\d\d?:\d\d)")
_FAMILIAR = re.compile(
    rb"(?im)^(?:from|to|date|subject|received|return-path|message-id|mime-version|content-type|x-\S+):"
)
_BLANK_LINE = re.compile(rb"\n\r?\n")
_ESCAPED = re.compile(rb"(?m)^>(>*From )")


def read(source: Input) -> Content:
    data = source.data
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data).encode()
    if b"\n" not in data[:HEAD]:  # from a Mac of before 2001
        data = data.replace(b"\r", b"\n")
    separators = [found for found in _SEPARATOR.finditer(data) if _starts_message(data, found)]
    if not separators:
        return eml.read(source)
    return Content(members=_messages(data, separators))


def _starts_message(data: bytes, separator: re.Match[bytes]) -> bool:
    """Not every program marks a line of a body that starts with `From`, as in "From now on" above "Note: ..."."""
    head = _BLANK_LINE.split(data[separator.end() : separator.end() + HEAD], maxsplit=1)[0]
    familiar = len(_FAMILIAR.findall(head))
    if _USUAL.match(separator[1]) or not separator.start():
        return bool(familiar) or not separator[2]
    # "From our files:" may stand above a pasted mail, but a sender's name is one word.
    return familiar >= FEWEST_HEADERS and len(separator[1].split()) <= 2 and not separator[1].rstrip().endswith(b":")


def _messages(data: bytes, separators: list[re.Match[bytes]]) -> Iterator[Member]:
    """Named by their subjects, not counted, so that deleting one message renames few others."""
    spans = [(0, 0, b""), *((*found.span(), found[1]) for found in separators), (len(data), len(data), b"")]
    for (_, start, separator), (end, _, _) in pairwise(spans):
        if start or data[:end].strip():  # a first message may lack its separator
            head = BytesHeaderParser(policy=VERBATIM).parsebytes(data[start : min(end, start + HEAD)])
            # It stays only where it gives the date: mail programs write it anew, and the bytes should not change.
            kept = separator + b"\n" if separator.startswith(b"From ") and "Date" not in head else b""
            yield Member(message_name(header(head, "Subject")), partial(_message, data, start, end, kept), end - start)


def _message(data: bytes, start: int, end: int, separator: bytes) -> bytes:
    return separator + _ESCAPED.sub(rb"\1", data[start:end])
