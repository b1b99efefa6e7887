"""Marking passages by their words, and reading exports back with programs that share no code with ours."""

import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pypdf
import pytest
from lxml import etree, html

LAW = "This Agreement is governed by the laws of Ontario, and the courts of Toronto alone hear any dispute about it."
BEFORE, AFTER = "The tenant pays the rent on the first day of each month.", "Notices are given in writing."
TEXT = f"{BEFORE} {LAW} {AFTER}"


def mark(collection, document, words, rubric="Law", *, confirm=True, note=""):
    text = next(row.text for row in collection.documents(text=True) if row.id == document)
    start = text.index(words)
    collection.add_rubric(rubric)
    (collection.confirm if confirm else collection.reject)(document, rubric, start, start + len(words), note=note)


def run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *map(str, arguments)], check=True, capture_output=True, timeout=300).stdout


def office(target, folder, *paths):
    """Converts files with LibreOffice, under a profile of its own."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    run("soffice", profile, "--headless", "--convert-to", target, "--outdir", folder, *paths)


def poppler_words(path, password=""):
    """For each page, its words with their centres from the top left of the page as shown."""
    root = html.fromstring(
        run("pdftotext", "-bbox", "-upw", password, path, "-"), parser=html.HTMLParser(encoding="utf-8")
    )

    def centre(word, axis):
        return (float(word.get(axis + "min")) + float(word.get(axis + "max"))) / 2

    return [[(w.text or "", centre(w, "x"), centre(w, "y")) for w in page.iter("word")] for page in root.iter("page")]


def highlights(path, password=""):
    """The pop-up of each highlight, with the words that poppler finds under it."""
    reader, found = pypdf.PdfReader(BytesIO(path.read_bytes()), password=password or None), []
    for page, words in zip(reader.pages, poppler_words(path, password), strict=True):
        for annotation in (reference.get_object() for reference in page.annotations or ()):
            if annotation["/Subtype"] == "/Highlight":
                points, under = annotation["/QuadPoints"], []
                for quad in (points[n : n + 8] for n in range(0, len(points), 8)):
                    xs, ys = zip(*(_shown(page, x, y) for x, y in zip(quad[::2], quad[1::2], strict=True)), strict=True)
                    under += [word for word, x, y in words if min(xs) < x < max(xs) and min(ys) < y < max(ys)]
                found.append((annotation.get("/Contents", ""), " ".join(under)))
    return found


def _shown(page, x, y):
    left, bottom, right, top = map(float, page.mediabox)
    turned = [(x - left, top - y), (y - bottom, x - left), (right - x, y - bottom), (top - y, right - x)]
    return turned[page.rotation // 90 % 4]


def comments(path):
    """From a flat OpenDocument file: each comment's text, the text in its range, and that text's backgrounds."""
    root, found = etree.parse(path).getroot(), []

    def attribute(node, name):
        return next((value for key, value in node.attrib.items() if key.endswith("}" + name)), None)

    fills = {attribute(s, "name"): attribute(p, "background-color") for s in root.iter("{*}style") for p in s}
    open_ones = {}

    def write(text, node):
        for _, words, colours in open_ones.values():
            words.append(text or "")
            colours.update([fills.get(attribute(node, "style-name"))] if (text or "").strip() else [])

    def visit(node):
        name = etree.QName(node).localname
        if name == "annotation":
            found.append(own := ("\n".join("".join(p.itertext()) for p in node.iter("{*}p")), [], set()))
            open_ones.update({attribute(node, "name"): own} if attribute(node, "name") else {})
        elif name == "annotation-end":
            del open_ones[attribute(node, "name")]
        else:
            write(" " if name in ("s", "tab", "line-break", "p", "h") else "", node)
            write(node.text, node)
            for child in node.iterchildren("{*}*"):
                visit(child)
                write(child.tail, node)

    visit(root.find("{*}body"))
    return [(comment, " ".join("".join(words).split()), colours) for comment, words, colours in found]


def everything_in(path):
    """All that a curious recipient could find in an export, as one string."""
    if path.is_dir():
        return " ".join(f"{own.name} {everything_in(own)}" for own in path.iterdir())
    data = path.read_bytes()
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            return " ".join(name + archive.read(name).decode(errors="replace") for name in archive.namelist())
    if data.startswith(b"%PDF"):
        reader = pypdf.PdfReader(BytesIO(data))
        notes = [a.get_object() for page in reader.pages for a in page.annotations or ()]
        return f"{[p.extract_text() for p in reader.pages]} {notes} {reader.outline} {dict(reader.attachments)} {data}"
    return data.decode()
