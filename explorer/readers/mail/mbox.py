"""Mailboxes. The standard library's reader needs a file on disk, and the format is one regular expression."""

import re
from collections.abc import Iterator
from email.parser import BytesHeaderParser
from functools import partial
from itertools import pairwise

from explorer.readers.content import Content, Input, Member
from explorer.readers.mail.eml import VERBATIM, message_name

HEAD = 2**15  # bytes of a message that hold its subject
_SEPARATOR = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?From \S[^\n]*\n(?=[\w-]+:)")
_ESCAPED = re.compile(rb"(?m)^>(>*From )")


def read(source: Input) -> Content:
    if not _SEPARATOR.search(source.data):
        raise ValueError("no messages")
    return Content(members=_messages(source.data))


def _messages(data: bytes) -> Iterator[Member]:
    """Named by their subjects, not counted, so that deleting one message renames few others."""
    spans = [*(match.span() for match in _SEPARATOR.finditer(data)), (len(data), len(data))]
    for (_, start), (end, _) in pairwise(spans):
        head = BytesHeaderParser(policy=VERBATIM).parsebytes(data[start : min(end, start + HEAD)])
        yield Member(message_name(head), partial(_message, data, start, end))


def _message(data: bytes, start: int, end: int) -> bytes:
    return _ESCAPED.sub(rb"\1", data[start:end])
