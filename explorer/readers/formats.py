"""Which format a file is, by its content and then by its name, and which module reads it."""

import re
from importlib import import_module
from io import BytesIO

from explorer.readers.content import Content, Input, protected

# The kind, the name and the first bytes of the member that holds a file's pasted scans: see bundle.py.
BUNDLE, SCANNED_PAGES, BUNDLE_START = "scan", "scanned pages", b"\x89Pages\r\n"
# The first bytes of a document that a load file describes, and its kind if it is page images with a text that came
# beside them: see load_files/.
RECORD_START, IMAGED = b"\x89Record\r\n", "images with text"
MODULES = {
    "txt": "plain",
    "md": "plain",
    "pdf": "paged.pdf",
    "docx": "office.docx",
    "doc": "office.doc",
    "wordml": "office.word_xml",
    "rtf": "office.rtf",
    "odt": "office.odt",
    "html": "html",
    "eml": "mail.eml",
    "mbox": "mail.mbox",
    "msg": "mail.msg",
    "pst": "mail.pst",
    "tnef": "mail.eml",
    "p7m": "mail.signed",
    "zfo": "mail.data_box",
    **dict.fromkeys(("xlsx", "xls", "ods"), "workbooks.workbook"),
    **{kind: f"slides.{kind}" for kind in ("pptx", "ppt", "odp")},
    "xml": "xml",
    "zip": "archive",
    "7z": "seven_zip",
    **dict.fromkeys(("tar", "gz", "bz2", "xz"), "tar"),
    **dict.fromkeys(("tiff", "png", "jpeg", "jp2", "webp", "gif", "bmp"), "paged.image"),
    BUNDLE: "paged.image",
}
IMAGES = frozenset(kind for kind, module in MODULES.items() if module == "paged.image")
EXTENSIONS = {
    **{kind: kind for kind in MODULES if kind != BUNDLE},
    **dict.fromkeys(("text", "csv", "tsv", "log", "rst", "ics", "vcf"), "txt"),
    **dict.fromkeys(("docm", "dotx", "dotm"), "docx"),
    **dict.fromkeys(("htm", "xhtml", "shtml"), "html"),
    **dict.fromkeys(("mht", "mhtml", "emlx"), "eml"),
    **dict.fromkeys(("zfo", "p7s"), "p7m"),  # the kind "zfo" is the XML inside the signature
    **dict.fromkeys(("isdoc", "xbrl", "fb2", "tei", "ead"), "xml"),
    **{"xlsm": "xlsx", "xlsb": "xlsx", "pptm": "pptx", "ppsx": "pptx", "pps": "ppt", "ost": "pst", "tgz": "gz"},
    **dict.fromkeys(("j2k", "jpx", "jpf"), "jp2"),
    **{"markdown": "md", "dot": "doc", "ott": "odt", "mbx": "mbox", "tif": "tiff", "jpg": "jpeg"},
}
NEVER_DOCUMENTS = frozenset(
    """mp4 m4v mov avi mkv wmv webm mpg mpeg flv vob mp3 m4a wav wma flac ogg aac exe dll so dylib msi dmg iso img
    vmdk vhd jar apk class pyc ttf otf woff woff2 psd sqlite mdb accdb rubrics""".split()  # noqa: SIM905
)
SIGNATURES = {b"\x89PNG\r\n": "png", b"\xff\xd8\xff": "jpeg", b"II*\0": "tiff", b"MM\0*": "tiff", b"%PDF-": "pdf"}
SIGNATURES |= {b"\0\0\0\x0cjP  \r\n": "jp2", b"\xff\x4f\xff\x51": "jp2", b"GIF87a": "gif", b"GIF89a": "gif"}
TNEF = b"\x78\x9f\x3e\x22"
SIGNATURES |= {TNEF: "tnef", b"7z\xbc\xaf\x27\x1c": "7z", b"\x1f\x8b\x08": "gz", b"\xfd7zXZ\0": "xz"}
SIGNATURES |= {b"BZh%d1AY&SY" % level: "bz2" for level in range(1, 10)}
CMS = b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07"  # how the type of a signed or encrypted container starts
OFFICE_FOLDERS = {"word": "docx", "xl": "xlsx", "ppt": "pptx"}
OPEN_DOCUMENTS = {b"text": "odt", b"spreadsheet": "ods", b"presentation": "odp", b"graphics": "odp"}
OLE_STREAMS = {"WordDocument": "doc", "Workbook": "xls", "Book": "xls", "PowerPoint Document": "ppt"}
OLE_STREAMS |= {"__properties_version1.0": "msg"}
OLE, ZIP = b"\xd0\xcf\x11\xe0", (b"PK\3\4", b"PK\5\6")
WORD_2 = b"\xdb\xa5"
HEAD = 4096  # bytes that tell the formats made of text apart

_HTML = re.compile(rb"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->).)*-->\s*)*<(?:!doctype\s+html|html|head|body|meta)\b")
_PICTURE = re.compile(rb"(?s)(?P<webp>RIFF....WEBP)|(?P<bmp>BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0)")
_WORD_XML = re.compile(rb"(?:<[?!][^>]*>\s*)*<(?:\w+:)?(?:wordDocument\s|package\s(?:[^>]*)/2006/xmlPackage)")
_SEPARATOR = rb"From(?: +-? *| +\S+@\S+ *| [^\r\n]*\d:\d\d[^\r\n]*)[\r\n]+(?:>From [^\n]*\n)*[\w-]+:"
_MAILBOX, _NEXT_MESSAGE = re.compile(_SEPARATOR), re.compile(rb"\n" + _SEPARATOR)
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
    if picture := _PICTURE.match(data):
        return str(picture.lastgroup)
    if name == SCANNED_PAGES and data.startswith(BUNDLE_START):
        return BUNDLE
    if data.startswith(ZIP):
        return _zipped(data)
    if data.startswith(OLE):
        return _compound(data, named)
    if data[257:262] == b"ustar" and data[262:263] in b"\0 " and b"\0" in data[:257]:
        return "tar"
    if data.startswith(b"!BDN") and data[8:10] in (b"SM", b"SO"):
        return "pst"
    if data.startswith(b"\x30") and CMS in data[:16]:
        return "p7m"
    return _textual(data, named, bare=not extension(name))


def _zipped(data: bytes) -> str:
    from zipfile import ZipFile

    with ZipFile(BytesIO(data)) as archive:
        names = {name.lower().replace("\\", "/") for name in archive.namelist()}
    if "[content_types].xml" in names:
        return next((kind for top, kind in OFFICE_FOLDERS.items() if any(n.startswith(top + "/") for n in names)), "")
    if "meta-inf/manifest.xml" in names and not names.isdisjoint(("content.xml", "encrypted-package")):
        from explorer.readers.package import Package

        manifest = Package(data).read("META-INF/manifest.xml")
        if b"encryption-data" in manifest:
            raise protected()
        # Pasted objects are listed too, after the document itself.
        return OPEN_DOCUMENTS.get(next(iter(re.findall(rb"opendocument\.(\w+)", manifest)), b""), "")
    return "zip"


def _compound(data: bytes, named: str) -> str:
    from olefile import OleFileIO

    with OleFileIO(BytesIO(data)) as storage:
        if storage.exists("EncryptedPackage"):
            raise protected()
        kinds = [kind for stream, kind in OLE_STREAMS.items() if storage.exists(stream)]
    return kinds[0] if kinds else named if named in OLE_STREAMS.values() else ""


def _textual(data: bytes, named: str, bare: bool) -> str:
    head = data[:HEAD]
    wide = head.startswith((b"\xff\xfe", b"\xfe\xff"))
    start = (head[2:].replace(b"\0", b"") if wide else head.removeprefix(b"\xef\xbb\xbf")).lstrip()
    is_text = b"\0" not in start and not head.startswith(WORD_2)
    if start.startswith(b"{\\rtf"):
        return "rtf"
    if _WORD_XML.match(start) and (b"wordDocument" in start or b"/word/" in data):
        return "wordml"
    if _MAILBOX.match(start):
        return "eml" if named == "eml" and not _NEXT_MESSAGE.search(data) else "mbox"
    if is_text and named == "mbox" and (start.startswith(b"From ") or b"\nFrom " in data):
        return "mbox"
    if _HEADER.match(start) and _MAIL_HEADER.search(start.replace(b"\r", b"").partition(b"\n\n")[0]):
        return "eml"
    if named != "md" and _HTML.match(start):
        return "html"
    if _PDF_AFTER_JUNK.search(head):
        return "pdf"
    if start.startswith(b"<") and named != "txt" and b"//isds.czechpoint.cz/" in start and b"dmDm" in start:
        return "zfo"
    if start.startswith(b"<?xml") and (bare or named == "xls"):
        return "xml"
    if is_text and named in ("doc", "xls"):  # programs write HTML or plain text under these names, as Office opens both
        return "html" if start.startswith(b"<") else "txt"
    if is_text and named in ("msg", "mbox"):
        return "eml"
    return "txt" if is_text and bare else named
