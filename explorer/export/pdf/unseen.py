"""What a PDF holds beside its pages, for the preview and the result to name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pypdf import PdfReader

from explorer.export.records import fate
from explorer.messages import Message

KINDS = {  # from the PDF standard's table of annotation types
    **dict.fromkeys(("/Text", "/FreeText", "/Caret", "/Sound"), "comment"),
    **dict.fromkeys(("/Highlight", "/Underline", "/Squiggly", "/StrikeOut"), "highlight"),
    "/Redact": "redaction",
}


def unseen_in(reader: PdfReader, kept: bool) -> Iterator[str]:
    kinds = Counter[str]()
    names = [str(attached.alternative_name or attached.name) for attached in reader.attachment_list]
    for annotation in (reference.get_object() for page in reader.pages for reference in page.annotations or ()):
        if isinstance(annotation, dict) and "typewriter" not in str(annotation.get("/IT")).lower():
            kinds[KINDS.get(str(annotation.get("/Subtype")), "")] += 1
            if "/FS" in annotation:
                file = annotation["/FS"]
                names.append(str(file.get("/UF", file.get("/F", "?")) if isinstance(file, dict) else file))
    found: list[str] = []
    if names:
        found.append(Message("attached files ({names})", names=", ".join(dict.fromkeys(names))))
    if n := kinds["comment"]:
        found.append(Message("{n} earlier comment", "{n} earlier comments", n=n))
    if n := kinds["highlight"]:
        found.append(
            Message("{n} highlight, underline or strike-out", "{n} highlights, underlines or strike-outs", n=n)
        )
    if n := kinds["redaction"]:
        found.append(Message("{n} passage marked for redaction", "{n} passages marked for redaction", n=n))
    yield from (fate(what, kept) for what in found)
