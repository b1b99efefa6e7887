"""A Word field's code can hold a path, an address or a text that is never shown. Most fields become their results."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from explorer.export.docx.package import WordPackage, local, remove, unwrap
from explorer.readers.office.docx_styles import attribute, child, value
from explorer.readers.package import Element

HARMLESS = re.compile(
    r"""\s*(PAGE|NUMPAGES|SECTIONPAGES|FORMCHECKBOX|FORMDROPDOWN|AUTONUM(LGL|OUT)?|LISTNUM|TOC|SEQ\s+(Figure|Table)
    |(PAGE|NOTE)?REF\s+_(Ref|Toc)\d+)(\s+(\\[a-z*\#]|"?[\d-]+"?|MERGEFORMAT|CHARFORMAT|ARABIC|ROMAN))*\s*""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass
class _OpenField:
    bounds: list[Element]
    code: list[Element] = field(default_factory=list)  # with all that the fields inside the code are made of


def keep_harmless_fields(package: WordPackage, root: Element) -> None:
    for simple in list(root.iter(package.tag("fldSimple"))):
        if not HARMLESS.fullmatch(attribute(simple, "instr")):
            unwrap(simple)
    opened: list[_OpenField] = []
    codes = set(root.iter(package.tag("instrText")))
    for node in list(root.iter(*map(package.tag, ("fldChar", "instrText", "t")))) if codes else ():
        stage = attribute(node, "fldCharType")
        for outer in opened[:-1] if stage in ("separate", "end") else opened:
            outer.code += [node] * (len(outer.bounds) == 1)
        if stage == "begin":
            opened.append(_OpenField([node]))
        elif stage and opened:
            opened[-1].bounds.append(node)
            if stage == "end":
                codes -= _close(opened.pop())
    for node in codes:  # of a field that never ends
        remove(node)
    for form in root.iter(package.tag("ffData")):
        _only_the_choice(package, form)


def _close(ended: _OpenField) -> set[Element]:
    if not HARMLESS.fullmatch("".join(node.text or "" for node in ended.code)):
        for node in (*ended.bounds, *ended.code):
            remove(node)
    return set(ended.code)


def _only_the_choice(package: WordPackage, form: Element) -> None:
    form[:] = [node for node in form if local(node.tag) in ("enabled", "checkBox", "ddList")]
    if (choices := child(form, "ddList")) is not None:
        chosen = value(choices, "result") or value(choices, "default")
        place = int(chosen) if chosen.isdecimal() else 0
        choices[:] = choices.findall(package.tag("listEntry"))[place : place + 1]
