"""Word's binary format, from Word 6 to 2003."""

from io import BytesIO

from office_oxide import Document
from olefile import OleFileIO

from explorer.readers.content import Content, Source, paragraphs, protected
from explorer.readers.dates import iso_date

FLAGS, ENCRYPTED = 11, 1  # the byte and the bit of FibBase.fEncrypted ([MS-DOC] 2.5.2)


def read(source: Source) -> Content:
    with OleFileIO(BytesIO(source.data)) as storage:
        if storage.openstream("WordDocument").read(FLAGS + 1)[FLAGS] & ENCRYPTED:
            raise protected()
        created = storage.get_metadata().create_time
    with Document.from_bytes(source.data, "doc") as document:
        return Content(paragraphs(document.plain_text().splitlines()), iso_date(str(created)))
