"""The limits past which a file is refused. Each lies well above real use."""

from explorer.messages import Message
from explorer.readers.content import Unreadable

MEGABYTE = 2**20
MOST_FILE_BYTES = 1024 * MEGABYTE  # a file is held in memory whole; a thousand colour scans take half of this
MOST_UNPACKED_BYTES = 4096 * MEGABYTE  # all the members of one file together
MOST_XML_BYTES = 256 * MEGABYTE  # one part of a Word file; 900 pages take under 10 MB
MOST_MEMBERS = 200_000  # of one file, at all depths: a mailbox of many years
MOST_DEPTH = 16  # containers inside one another: a chain of forwarded mail
MOST_PIXELS = 170_000_000  # one picture: A0 at 300 dpi has 140 million


def oversize(size: int, limit: int) -> Unreadable:
    return Unreadable(
        Message(
            "The file is too large: {size} MB, where the limit is {limit} MB. Split it into smaller files.",
            size=-(-size // MEGABYTE),
            limit=limit // MEGABYTE,
        )
    )


def unpacks_too_far() -> Unreadable:
    return Unreadable(
        Message(
            "Unpacked, the file is past the limit of {limit} MB. Unpack it first.", limit=MOST_FILE_BYTES // MEGABYTE
        )
    )


def too_many_members() -> Unreadable:
    return Unreadable(
        Message(
            "The contents go past the limit of {count} files or {size} MB. Unpack them first.",
            count=MOST_MEMBERS,
            size=MOST_UNPACKED_BYTES // MEGABYTE,
        )
    )
