"""Word's binary format, from Word 6 to 2003."""

import re
from io import BytesIO

from office_oxide import Document
from olefile import OleFileIO

from explorer.readers.content import Content, Source, paragraphs, protected
from explorer.readers.dates import iso_date

FLAGS, ENCRYPTED = 11, 1  # the byte and the bit of FibBase.fEncrypted ([MS-DOC] 2.5.2)
_PLACEHOLDER = re.compile(r"\[Embedded [^\]\n]{1,60}\]")  # the library's words, not the document's


def read(source: Source) -> Content:
    with OleFileIO(BytesIO(source.data)) as storage:
        if storage.openstream("WordDocument").read(FLAGS + 1)[FLAGS] & ENCRYPTED:
            raise protected()
        created = storage.get_metadata().create_time
    with Document.from_bytes(source.data, "doc") as document:
        lines = _PLACEHOLDER.sub("", document.plain_text()).splitlines()
    return Content(paragraphs(lines), iso_date(str(created)))
