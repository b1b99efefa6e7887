"""OpenDocument text: the body with its frames and clause numbers, then notes, headers and footers."""

from collections.abc import Iterator
from functools import partial

from explorer.readers.content import Content, Input, paragraphs
from explorer.readers.dates import iso_date
from explorer.readers.formats import extension
from explorer.readers.office.numerals import LETTER_STYLES, numeral
from explorer.readers.office.pasted import Pasted, points, scanned_pages
from explorer.readers.package import Element, Package, named_children

# Comments, deleted text, marks of notes, descriptions of pictures, and the patterns from which indexes are built.
SKIPPED = frozenset(
    {"annotation", "tracked-changes", "note-citation", "desc", "binary-data", "number", "ruby-text"}
    | {"hidden-text", "script", "forms", "table-of-content-source"}
)
SPACES = frozenset({"s", "tab", "line-break"})


def read(source: Input) -> Content:
    package = Package(source.data)
    content, styles, facts = (package.root(f"{part}.xml") for part in ("content", "styles", "meta"))
    roots = [root for root in (styles, content) if root is not None]
    walker = _Walker(roots)
    body = [*walker.blocks(content.find("{*}body"))]
    pictures = [*_pictures(package, roots, walker.images)]
    notes = [text for note in walker.notes for text in walker.blocks(note)]
    masters = () if styles is None else styles.iter("{*}master-page")
    margins = dict.fromkeys(text for master in masters for text in walker.blocks(master))
    created = "" if facts is None else facts.findtext(".//{*}creation-date", "")
    text = paragraphs([*body, *notes, *margins])
    return Content(text, iso_date(created), scanned_pages(pictures, text))


def _pictures(package: Package, roots: list[Element], images: list[Element]) -> Iterator[Pasted]:
    graphics = (found for root in roots for found in root.iter("{*}graphic-properties"))
    clips = {_get(found.getparent(), "name"): _get(found, "clip") for found in graphics}
    # A frame may hold one picture in several formats, the plainest last.
    for frame, image in {image.getparent(): image for image in images}.items():
        part = _get(image, "href").removeprefix("./")
        area = points(_get(frame, "width")) * points(_get(frame, "height"))
        clip = clips.get(_get(frame, "style-name"), "").removeprefix("rect(").removesuffix(")")
        top, right, bottom, left = map(points, [*clip.replace(",", " ").split(), "", "", "", ""][:4])
        load, ending = partial(package.read, part), extension(part) or "svm"  # LibreOffice's own kind of drawing
        yield Pasted(part, ending, area, load, package.size(part), (left, top, right, bottom), crop_in_points=True)


def _get(element: Element, name: str, default: str = "") -> str:
    """An attribute, whatever its namespace."""
    return next((str(found) for key, found in element.items() if key.endswith("}" + name)), default)


def _number(element: Element, name: str, default: int) -> int:
    return int(stated) if (stated := _get(element, name)).isdecimal() else default


class _List:
    """The counters of one list, which may go on after other paragraphs."""

    def __init__(self, style: Element) -> None:
        self._levels = (
            {} if style is None else {_number(level, "level", 1): level for level in style.iterchildren("{*}*")}
        )
        self._counters: dict[int, int] = {}

    def count(self, depth: int, item: Element) -> str:
        """The label of the next item at this depth, from 1."""
        if (level := self._levels.get(depth)) is None:
            return ""
        following = self._counters.get(depth, _number(level, "start-value", 1) - 1) + 1
        self._counters = {n: count for n, count in self._counters.items() if n < depth}
        self._counters[depth] = _number(item, "start-value", following)
        if not level.tag.endswith(("-number", "outline-level-style")):
            return "•"
        shown = range(max(1, depth + 1 - _number(level, "display-levels", 1)), depth + 1)
        numbers = ".".join(filter(None, (self._numeral(n) for n in shown if n in self._levels)))
        return _get(level, "num-prefix") + numbers + _get(level, "num-suffix")

    def start(self, depth: int) -> None:
        """An item that only holds a deeper list counts as the first if none came before it."""
        if depth in self._levels:
            self._counters.setdefault(depth, _number(self._levels[depth], "start-value", 1))

    def _numeral(self, depth: int) -> str:
        written = _get(self._levels[depth], "num-format")[:1]
        return written and numeral(self._counters.get(depth, 1), LETTER_STYLES.get(written, "decimal"))


class _Walker:
    def __init__(self, roots: list[Element]) -> None:
        self.notes: list[Element] = []
        self.images: list[Element] = []
        self._styles = {_get(style, "name"): style for root in roots for style in root.iter("{*}list-style")}
        properties = (found for root in roots for found in root.iter("{*}text-properties"))
        self._hidden = {_get(found.getparent(), "name") for found in properties if _get(found, "display") == "none"}
        self._outline = _List(next((style for root in roots for style in root.iter("{*}outline-style")), None))
        self._lists: dict[str, _List] = {}  # by id, and the latest of each style by the style's name

    def blocks(self, parent: Element, within: _List | None = None, depth: int = 0, label: str = "") -> Iterator[str]:
        for name, node in named_children(parent):
            if self._is_unseen(name, node):
                continue
            if name in ("p", "h"):
                if name == "h" and not within and _get(node, "is-list-header") != "true":
                    label = self._outline.count(_number(node, "outline-level", 1), node)
                frames: list[Element] = []
                if (text := "".join(self._inline(node, frames))).strip():
                    yield f"{label} {text}"
                label = ""
                for frame in frames:
                    yield from self.blocks(frame)
            elif name == "list":
                yield from self._items(node, within or self._list(node), depth + 1)
            else:
                self.images += [node] * (name == "image")
                yield from self.blocks(node)

    def _items(self, element: Element, counters: _List, depth: int) -> Iterator[str]:
        for name, item in named_children(element):
            numbered = name == "list-item" and len(item) and not str(item[0].tag).endswith("}list")
            label = counters.count(depth, item) if numbered else ""
            if name == "list-item":
                counters.start(depth)
            yield from self.blocks(item, counters, depth, label)

    def _list(self, element: Element) -> _List:
        style = _get(element, "style-name")
        earlier = _get(element, "continue-list") or (style if _get(element, "continue-numbering") == "true" else None)
        counters = self._lists[earlier] if earlier in self._lists else _List(self._styles.get(style))
        self._lists[style] = self._lists[_get(element, "id", style)] = counters
        return counters

    def _inline(self, parent: Element, frames: list[Element]) -> Iterator[str]:
        yield parent.text or ""
        for name, node in named_children(parent):
            if name in SPACES:
                yield " "
            elif name == "note-body":
                self.notes.append(node)
            elif ":drawing:" in node.tag:
                frames.append(node)
            elif not self._is_unseen(name, node):
                yield from self._inline(node, frames)
            yield node.tail or ""

    def _is_unseen(self, name: str, node: Element) -> bool:
        return name in SKIPPED or _get(node, "display") == "none" or _get(node, "style-name", " ") in self._hidden
