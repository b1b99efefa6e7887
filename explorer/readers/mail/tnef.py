"""winmail.dat, in which Outlook packs a message for other programs ([MS-OXTNEF]).

The tnefparse library cuts zero bytes off the end of attachments, and gives up on names that are not UTF-8.
"""

import struct
from email.message import Message as Part
from io import BytesIO

from explorer.readers.formats import TNEF
from explorer.readers.mail.outlook import (
    BINARY,
    BODY,
    CODE_PAGE,
    DATA,
    FILE_NAMES,
    NAMED,
    NARROW,
    OBJECT,
    SUBJECT,
    WIDE,
    OutlookItem,
    restate,
)

# Attributes. Some hold a list of properties, and the older ones a single value that a property also has.
NEW_ATTACHMENT, RECIPIENT_TABLE, PROPERTY_LISTS, OEM_CODE_PAGE = 0x9002, 0x9004, (0x9003, 0x9005), 0x9007
SINGLE = {0x8004: (SUBJECT, NARROW), 0x800C: (BODY, NARROW), 0x800F: (DATA, BINARY), 0x8010: (FILE_NAMES[1], NARROW)}
OF_ATTACHMENT = 2  # the level of an attribute
SIZES = {0x2: 4, 0x3: 4, 0x4: 4, 0xA: 4, 0xB: 4, 0x5: 8, 0x6: 8, 0x7: 8, 0x14: 8, 0x40: 8, 0x48: 16}  # padded, by type
SEVERAL = 0x1000  # a bit of a type
GUID = 16  # bytes
_ATTRIBUTE = struct.Struct("<BHHI")  # level, id, type, length


def message_of(data: bytes) -> Part:
    """Raises ValueError if the file is damaged."""
    return restate(_message(data))


def _message(data: bytes) -> OutlookItem:
    message, stream = OutlookItem(), BytesIO(data)
    _take(stream, len(TNEF) + 2)
    while len(head := stream.read(_ATTRIBUTE.size)) == _ATTRIBUTE.size and any(head):
        level, attribute, _, length = _ATTRIBUTE.unpack(head)
        value = _take(stream, length)
        stream.read(2)  # a checksum
        if attribute == NEW_ATTACHMENT:
            message.attachments.append(OutlookItem())
        item = message.attachments[-1] if level == OF_ATTACHMENT and message.attachments else message
        if attribute in SINGLE:
            item.properties.setdefault(SINGLE[attribute][0], (SINGLE[attribute][1], value))
        elif attribute == OEM_CODE_PAGE:
            item.properties[CODE_PAGE] = BINARY, value[:4]
        elif attribute in PROPERTY_LISTS:
            item.properties |= _properties(BytesIO(value))
        elif attribute == RECIPIENT_TABLE:
            rows = BytesIO(value)
            message.recipients = [OutlookItem(_properties(rows)) for _ in range(_number(rows))]
    for attachment in message.attachments:
        inner = attachment.binary(DATA, OBJECT)[GUID:]
        if inner.startswith(TNEF):
            attachment.message = _message(inner)
        elif inner:
            attachment.properties[DATA] = OBJECT, inner
    return message


def _properties(stream: BytesIO) -> dict[int, tuple[int, bytes]]:
    found = {}
    for _ in range(_number(stream)):
        kind, tag = struct.unpack("<HH", _take(stream, 4))
        if tag >= NAMED:
            _take(stream, GUID)
            is_text = _number(stream)
            _take(stream, _padded(_number(stream)) if is_text else 4)
        single = kind & ~SEVERAL
        if single not in SIZES and single not in (NARROW, WIDE, BINARY, OBJECT):
            raise ValueError("unknown type of property")
        for _ in range(1 if kind in SIZES else _number(stream)):
            length = SIZES.get(single) or _number(stream)
            found[tag] = single, _take(stream, _padded(length))[:length]
    return found


def _take(stream: BytesIO, length: int) -> bytes:
    if len(data := stream.read(length)) < length:
        raise ValueError("cut short")
    return data


def _number(stream: BytesIO) -> int:
    return int.from_bytes(_take(stream, 4), "little")


def _padded(length: int) -> int:
    return length + -length % 4
