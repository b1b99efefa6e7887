"""An altChunk is a whole file that Word converts on opening, with a past of its own. Only its text goes out."""

from __future__ import annotations

from explorer.errors import InputError
from explorer.export.docx.package import WordPackage, local, remove
from explorer.export.spans import paragraphs
from explorer.messages import Message
from explorer.readers.content import Input
from explorer.readers.formats import identify, read_as
from explorer.readers.office.docx import Piece


def inline_chunks(package: WordPackage, text: str) -> list[Piece]:
    """Puts plain paragraphs in the place of each. `text` is the whole file's, as it was read."""
    pieces: list[Piece] = []
    parts, done = package.targets(package.main, "aFChunk"), 0
    for chunk in list(package.edit(package.main).iter(package.tag("altChunk"))):
        part = parts.get(next((value for key, value in chunk.items() if local(key) == "id"), ""), "")
        kind = identify(part, data := package.read(part))
        words = read_as(kind, Input(data)).text if kind and data else ""
        if (at := text.find(words, done)) < 0:
            raise InputError(Message("The original could not be annotated."))
        for lines in list(paragraphs(words)) or [[]]:  # a table's cell may not be left empty
            chunk.addprevious(paragraph := package.make("p"))
            for start, end in lines:
                if start != lines[0][0]:
                    package.add(package.add(paragraph, "r"), "br")
                node = package.add_text(paragraph, words[start:end].replace("\r", " ").replace("\n", " "))
                pieces.append(Piece(at + start, at + end, node, 0, package.main))
        done = at + len(words)
        remove(chunk)
    return pieces
