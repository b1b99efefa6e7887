"""What an OpenDocument text holds besides paragraphs: the fields of forms, and objects."""

from io import BytesIO
from zipfile import ZipFile, ZipInfo

from explorer.readers.package import Element, Package
from explorer.readers.symbols import tick

MANIFEST = '<manifest><file-entry media-type="application/vnd.oasis.opendocument.{kind}"/></manifest>'


def get(element: Element, name: str, default: str = "") -> str:
    """An attribute, whatever its namespace."""
    return next((str(found) for key, found in element.items() if key.endswith("}" + name)), default)


def shown_by_control(control: Element) -> str:
    """Of a form's own controls."""
    if control.tag.endswith(("}checkbox", "}radio")):
        ticked = get(control, "current-state") == "checked" or get(control, "current-selected") == "true"
        return f"{tick(ticked)} {get(control, 'label')} "
    chosen = [option for option in control.iter("{*}option") if get(option, "current-selected") == "true"]
    chosen = chosen or [option for option in control.iter("{*}option") if get(option, "selected") == "true"]
    if control.tag.endswith("}password"):
        return ""
    return ", ".join(get(option, "label") for option in chosen) or get(control, "current-value")


def shown_by_mark(mark: Element) -> str:
    """Of the fields that LibreOffice keeps from Word's forms."""
    facts = [(get(fact, "name"), get(fact, "value")) for fact in mark.iter("{*}param")]
    if get(mark, "type").endswith("FORMCHECKBOX"):
        return tick(("Checkbox_Checked", "true") in facts)
    chosen = dict(facts).get("Dropdown_Selected", "0")
    choices = [choice for name, choice in facts if name == "Dropdown_ListEntry"]
    return "".join(choices[int(chosen) :][:1]) if chosen.isdecimal() else ""


def as_file(package: Package, folder: str, kind: str) -> bytes:
    """An object is a folder with the parts of a whole document. The same bytes each time, so no date is given."""
    with ZipFile(out := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("mimetype"), f"application/vnd.oasis.opendocument.{kind}")
        archive.writestr(ZipInfo("META-INF/manifest.xml"), MANIFEST.format(kind=kind))
        for part in package.within(folder):
            archive.writestr(ZipInfo(part[len(folder) + 1 :]), package.read(part))
    return out.getvalue()
