"""What a Word file shows where it holds no plain text: symbols, tick boxes and the choices of drop-downs."""

import binascii
import re
from contextlib import suppress

from explorer.readers.office import form_fields
from explorer.readers.office.docx_styles import OFF, attribute, child, value
from explorer.readers.package import Element
from explorer.readers.symbols import SYMBOLS, symbol, tick

_HEX = re.compile(r"[0-9A-Fa-f]{1,4}")


def symbol_of(node: Element) -> str:
    """Of a `w:sym`."""
    code = attribute(node, "char")
    return symbol(attribute(node, "font"), int(code, 16)) if _HEX.fullmatch(code) else ""


def with_symbols(text: str, font: str) -> str:
    """The length does not change."""
    if font.lower() not in SYMBOLS:
        return text
    return "".join((symbol(font, ord(c)) if ord(c) >> 8 in (0, 0xF0) else "") or c for c in text)


def choice_of(start: Element) -> str | None:
    """Of the field that this `w:fldChar` starts; None unless it is a tick box or a drop-down."""
    if (box := child(start, "ffData", "checkBox")) is not None:
        state = next((found for name in ("checked", "default") if (found := child(box, name)) is not None), None)
        return tick(state is not None and attribute(state, "val") not in OFF)
    if (choices := child(start, "ffData", "ddList")) is not None:
        chosen = value(choices, "result") or value(choices, "default")
        place = int(chosen) if chosen.isdecimal() else 0
        return "".join(attribute(entry, "val") for entry in choices.findall("{*}listEntry")[place : place + 1])
    if (record := child(start, "fldData")) is not None:  # as Word 2003 XML has it
        with suppress(ValueError):
            return form_fields.shown_by_record(binascii.a2b_base64(record.text or ""))
    return None
