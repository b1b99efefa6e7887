"""Outlook's MSG files ([MS-OXMSG])."""

import re
import struct
from io import BytesIO
from typing import Any

from olefile import OleFileIO

from explorer.readers.compound import repacked
from explorer.readers.content import Content, Input
from explorer.readers.mail.eml import read_message
from explorer.readers.mail.outlook import DATA, OBJECT, OutlookItem, restate

TABLE = "__properties_version1.0"  # holds the short properties; each long one is a stream
TOP, EMBEDDED, PLAIN = 32, 24, 8  # bytes before the table's rows: in the file, an attached message, anything else
TIME = 0x40  # the one type of number here that takes all eight bytes
OBJECT_STORAGE = f"__substg1.0_{DATA:04x}000d"
_STREAM = re.compile(r"__substg1\.0_([0-9a-f]{4})(001e|001f|0102)")


def read(source: Input) -> Content:
    with OleFileIO(BytesIO(source.data)) as file:
        return read_message(restate(_item(file, file.root, [], TOP)))


def _item(file: OleFileIO, storage: Any, path: list[str], skip: int) -> OutlookItem:
    item = OutlookItem()
    table = file.openstream([*path, TABLE]).read()[skip:] if TABLE in storage.kids_dict else b""
    for kind, tag, _, value in struct.iter_unpack("<HHI8s", table[: len(table) // 16 * 16]):
        if kind < 0x1E or kind == TIME:
            item.properties[tag] = kind, value if kind == TIME else value[:4]
    for name, entry in sorted(storage.kids_dict.items()):
        inside = [*path, name]
        if stream := _STREAM.fullmatch(name):
            item.properties[int(stream[1], 16)] = int(stream[2], 16), file.openstream(inside).read()
        elif name.startswith("__recip_version1.0_"):
            item.recipients.append(_item(file, entry, inside, PLAIN))
        elif name.startswith("__attach_version1.0_"):
            item.attachments.append(_item(file, entry, inside, PLAIN))
        elif name == OBJECT_STORAGE and TABLE in entry.kids_dict:
            item.message = _item(file, entry, inside, EMBEDDED)
        elif name == OBJECT_STORAGE:
            item.properties[DATA] = OBJECT, repacked(file, inside)
    return item
