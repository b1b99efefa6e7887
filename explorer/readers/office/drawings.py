"""The words in SmartArt and charts, which Office files keep in parts of their own."""

from collections.abc import Iterator

from explorer.readers.package import Element
from explorer.readers.rows import one_line, row


def drawn_text(root: Element) -> list[str]:
    """The paragraphs of a diagram's data or of a chart: titles and labels, then the chart's figures as rows."""
    labels = ("".join(node.text or " " for node in words.iter("{*}t", "{*}br")) for words in root.iter("{*}p"))
    linked = (node.text or "" for node in root.iterfind(".//{*}title//{*}v"))
    return [*filter(None, map(one_line, (*labels, *linked))), *_rows(root)]


def _rows(chart: Element) -> Iterator[str]:
    """The names of the series, then each category with its value in each series."""
    names = [
        node.text or ""
        for node in chart.xpath(
            "//*[local-name() = 'ser' or local-name() = 'series']/*[local-name() = 'tx']//*[local-name() = 'v']"
        )
    ]
    categories = [_points(node) for node in chart.iter("{*}cat", "{*}xVal", "{*}strDim")]
    values = [_points(node) for node in chart.iter("{*}val", "{*}yVal", "{*}numDim")]
    # Series mostly share their categories.
    columns = [*{tuple(column.items()): column for column in categories}.values(), *values]
    yield from row([[one_line(name)] for name in names])
    for place in sorted({place for column in columns for place in column}):
        yield from row([[column.get(place, "")] for column in columns])


def _points(data: Element) -> dict[int, str]:
    found: dict[int, str] = {}
    for point in data.iter("{*}pt"):
        if (place := point.get("idx", "")).isdecimal():  # it repeats where categories have several levels
            found[int(place)] = one_line(f"{''.join(point.itertext())} {found.get(int(place), '')}")
    return found
