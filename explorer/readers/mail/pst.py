"""Outlook's PST and OST files: each item as a member, under its folder's name."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import Any

import pypff

from explorer.readers.content import Content, Input, Member
from explorer.readers.mail.headers import VERBATIM, message_name
from explorer.readers.mail.outlook import BINARY, DATA, OBJECT, SUBJECT, OutlookItem, restate

METHOD, ATTACHED_MESSAGE, PASTED_OBJECT = 0x3705, 5, 6
FOLDER_TYPE, SEARCH_FOLDER = 0x1F, 3  # in the low bits of a folder's id; it only repeats other folders' items


def read(source: Input) -> Content:
    store = pypff.file()
    store.open_file_object(BytesIO(source.data))
    return Content(members=_members(store))


def _members(store: Any) -> Iterator[Member]:
    """The uppermost folder, such as "Top of Outlook data file", is left out of the names."""
    waiting, seen = [(store.root_folder, list[str]())], set()
    while waiting:
        folder, path = waiting.pop()
        if folder.identifier in seen or folder.identifier & FOLDER_TYPE == SEARCH_FOLDER:
            continue
        seen.add(folder.identifier)
        for number in range(folder.number_of_sub_messages):
            name = "/".join([*path[1:], message_name(_subject(folder, number))])
            yield Member(name, partial(_message, store, folder, number))
        waiting += [(inner, [*path, inner.name or ""]) for inner in reversed(list(folder.sub_folders))]


def _subject(folder: Any, number: int) -> str:
    try:
        message = _item(folder.get_sub_message(number).record_sets[0])
    except OSError:  # it is listed as damaged when it is loaded
        return ""
    message.settle_encoding()
    return " ".join(message.text(SUBJECT).split())


def _message(store: Any, folder: Any, number: int) -> bytes:
    """`store` is passed only to keep the file open."""
    found = folder.get_sub_message(number)
    message = _item(found.record_sets[0])
    message.recipients = [_item(row) for row in found.recipients.record_sets] if found.recipients else []
    message.attachments = [_attachment(found, place) for place in range(found.number_of_attachments)]
    return restate(message).as_bytes(policy=VERBATIM)


def _attachment(message: Any, number: int) -> OutlookItem:
    """One without data is listed as unread. libpff's Python module gives no way into an attached message."""
    attachment = OutlookItem()
    try:
        found = message.get_attachment(number)
        attachment = _item(found.record_sets[0])
        if attachment.number(METHOD) != ATTACHED_MESSAGE and found.size:
            kind = OBJECT if attachment.number(METHOD) == PASTED_OBJECT else BINARY
            attachment.properties[DATA] = kind, found.read_buffer(found.size)
    except OSError:
        attachment.properties.pop(DATA, None)
    return attachment


def _item(record_set: Any) -> OutlookItem:
    """Of two with one id the first counts: a named property, which comes later, may have a standard one's number."""
    entries = (entry for entry in reversed(list(record_set.entries)) if entry.entry_type != DATA)
    return OutlookItem(
        {entry.entry_type: (entry.value_type, entry.data or b"") for entry in entries if entry.entry_type}
    )
