"""Which format a file is, by its content and then by its name, and which module reads it."""

import re
from importlib import import_module
from io import BytesIO

from explorer.readers.content import Content, Input, protected

# The kind, the name and the first bytes of the member that holds a file's pasted scans: see bundle.py.
BUNDLE, SCANNED_PAGES, BUNDLE_START = "scan", "scanned pages", b"\x89Pages\r\n"
MODULES = {
    "txt": "plain",
    "md": "plain",
    "pdf": "paged.pdf",
    "docx": "office.docx",
    "doc": "office.doc",
    "rtf": "office.rtf",
    "odt": "office.odt",
    "html": "html",
    "eml": "mail.eml",
    "mbox": "mail.mbox",
    "msg": "mail.msg",
    "zip": "archive",
    "tiff": "paged.image",
    "png": "paged.image",
    "jpeg": "paged.image",
    BUNDLE: "paged.image",
}
IMAGES = frozenset(kind for kind, module in MODULES.items() if module == "paged.image")
EXTENSIONS = {
    **{kind: kind for kind in MODULES if kind != BUNDLE},
    **dict.fromkeys(("text", "csv", "tsv", "log", "rst"), "txt"),
    **dict.fromkeys(("docm", "dotx", "dotm"), "docx"),
    **dict.fromkeys(("htm", "xhtml", "shtml"), "html"),
    **dict.fromkeys(("mht", "mhtml"), "eml"),
    **{"markdown": "md", "dot": "doc", "ott": "odt", "mbx": "mbox", "tif": "tiff", "jpg": "jpeg"},
}
NEVER_DOCUMENTS = frozenset(
    """mp4 m4v mov avi mkv wmv webm mpg mpeg flv vob mp3 m4a wav wma flac ogg aac exe dll so dylib msi dmg iso img
    vmdk vhd jar apk class pyc ttf otf woff woff2 psd sqlite mdb accdb pst ost rubrics""".split()  # noqa: SIM905
)
SIGNATURES = {b"\x89PNG\r\n": "png", b"\xff\xd8\xff": "jpeg", b"II*\0": "tiff", b"MM\0*": "tiff", b"%PDF-": "pdf"}
OLE, ZIP = b"\xd0\xcf\x11\xe0", (b"PK\3\4", b"PK\5\6")
WORD_2 = b"\xdb\xa5"
HEAD = 4096  # bytes that tell the formats made of text apart

_HTML = re.compile(rb"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->).)*-->\s*)*<(?:!doctype\s+html|html|head|body|meta)\b")
_MAILBOX = re.compile(rb"From \S[^\n]*\n[\w-]+:")
_HEADER = re.compile(rb"[\w-]+:")
_MAIL_HEADER = re.compile(rb"(?im)^(?:received|message-id|mime-version|return-path):")
_PDF_AFTER_JUNK = re.compile(rb"%PDF-\d\.\d\s*[\r\n](?:%|\s*\d+ \d+ obj)")


def extension(name: str) -> str:
    _, dot, last = name.replace("\\", "/").rpartition("/")[2].rpartition(".")
    return last.lower() if dot else ""


def read_as(kind: str, source: Input) -> Content:
    content: Content = import_module(f"{__package__}.{MODULES[kind]}").read(source)
    return content


def identify(name: str, data: bytes) -> str:
    """The kind, or "" if no module reads it."""
    named = EXTENSIONS.get(extension(name), "")
    for signature, kind in SIGNATURES.items():
        if data.startswith(signature):
            return kind
    if name == SCANNED_PAGES and data.startswith(BUNDLE_START):
        return BUNDLE
    if data.startswith(ZIP):
        return _zipped(data)
    if data.startswith(OLE):
        return _compound(data, named)
    return _textual(data[:HEAD], named, bare=not extension(name))


def _zipped(data: bytes) -> str:
    from zipfile import ZipFile

    with ZipFile(BytesIO(data)) as archive:
        names = {name.lower().replace("\\", "/") for name in archive.namelist()}
    if "[content_types].xml" in names:
        return "docx" if any(name.startswith("word/") for name in names) else ""
    if "meta-inf/manifest.xml" in names and not names.isdisjoint(("content.xml", "encrypted-package")):
        from explorer.readers.package import Package

        manifest = Package(data).read("META-INF/manifest.xml")
        if b"encryption-data" in manifest:
            raise protected()
        # Pasted objects are listed too, after the document itself.
        return "odt" if re.findall(rb"opendocument\.(\w+)", manifest)[:1] == [b"text"] else ""
    return "zip"


def _compound(data: bytes, named: str) -> str:
    from olefile import OleFileIO

    with OleFileIO(BytesIO(data)) as storage:
        if storage.exists("EncryptedPackage"):
            raise protected()
        if storage.exists("WordDocument"):
            return "doc"
        if storage.exists("__properties_version1.0"):
            return "msg"
    return named if named in ("doc", "msg") else ""


def _textual(head: bytes, named: str, bare: bool) -> str:
    wide = head.startswith((b"\xff\xfe", b"\xfe\xff"))
    start = (head[2:].replace(b"\0", b"") if wide else head.removeprefix(b"\xef\xbb\xbf")).lstrip()
    is_text = b"\0" not in start and not head.startswith(WORD_2)
    if start.startswith(b"{\\rtf"):
        return "rtf"
    if _MAILBOX.match(start):
        return "eml" if named == "eml" else "mbox"
    if _HEADER.match(start) and _MAIL_HEADER.search(start.replace(b"\r", b"").partition(b"\n\n")[0]):
        return "eml"
    if named != "md" and _HTML.match(start):
        return "html"
    if _PDF_AFTER_JUNK.search(head):
        return "pdf"
    if is_text and named == "doc":  # programs write HTML or plain text under this name, since Word opens both
        return "html" if start.startswith(b"<") else "txt"
    if is_text and named in ("msg", "mbox"):
        return "eml"
    return "txt" if is_text and bare else named
