"""A tree as a SKOS concept scheme, in Turtle or RDF/XML."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import Any
from urllib.parse import quote

from explorer.errors import InputError
from explorer.messages import Message
from explorer.rubric_paths import join_path, split_path
from explorer.sheets.heading import Heading, check_depth

OURS = "urn:rubric-explorer:"  # for what SKOS has no word for
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _read(syntax: str, name: str, data: bytes) -> Iterator[Heading]:
    from rdflib import RDF, RDFS, SKOS, Graph, Literal, URIRef

    graph = Graph()
    try:
        # Neither parser fetches anything, and Python's SAX reader leaves external entities out.
        graph.parse(BytesIO(data.removeprefix("\ufeff".encode())), format=syntax, publicID="file:///rubrics")
    except Exception as error:  # rdflib's parsers share no class of error, and the file ends here
        raise InputError(
            Message("{name} is not valid SKOS. Export it again as Turtle (.ttl) or RDF/XML (.rdf).", name=name)
        ) from error
    used = Counter(label.language for label in graph.objects(None, SKOS.prefLabel) if isinstance(label, Literal))

    def text(node: Any, *properties: Any) -> str:
        """In the language that the scheme uses most, and English among equals."""
        for wanted in properties:
            if values := [v for v in graph.objects(node, wanted) if isinstance(v, Literal) and v.strip()]:
                return str(min(values, key=lambda v: (-used[v.language], v.language != "en", v.language or "", str(v))))
        return ""

    links = {*graph.subject_objects(SKOS.broader), *((b, a) for a, b in graph.subject_objects(SKOS.narrower))}
    holders = {node for kind in (SKOS.ConceptScheme, SKOS.Collection) for node in graph.subjects(RDF.type, kind)}
    nodes = {*graph.subjects(RDF.type, SKOS.Concept), *graph.subjects(SKOS.prefLabel)} - holders
    labels = {
        node: text(node, SKOS.prefLabel, RDFS.label, SKOS.altLabel, SKOS.notation) or re.split("[/#]", str(node))[-1]
        for node in nodes
    }
    places = {node: text(node, URIRef(OURS + "place")).zfill(9) for node in nodes}
    ordered = sorted(nodes, key=lambda node: (places[node], text(node, SKOS.notation), labels[node], str(node)))
    for node, path in _arrange(name, ordered, links, labels):
        description = text(node, SKOS.definition, SKOS.scopeNote)
        colour, query = (text(node, URIRef(OURS + detail)) for detail in ("colour", "query"))
        yield Heading(path, description, text(node, SKOS.notation), colour, query)


def _arrange(
    name: str, nodes: list[Any], links: set[tuple[Any, Any]], labels: dict[Any, str]
) -> Iterator[tuple[Any, tuple[str, ...]]]:
    """Each concept once, under its parent nearest the top. A cycle with no way in is opened at one of its members."""
    place = {node: number for number, node in enumerate(nodes)}
    children, parents = defaultdict(list), {}
    inner = [(child, parent) for child, parent in links if child in place and parent in place and child != parent]
    for child, parent in sorted(inner, key=lambda link: (place[link[0]], place[link[1]])):
        children[parent].append(child)
        parents[child] = parent
    done: set[Any] = set()

    def descend(tops: list[Any]) -> Iterator[tuple[Any, tuple[str, ...]]]:
        waiting: deque[tuple[Any, tuple[str, ...]]] = deque((top, ()) for top in tops)
        while waiting:
            node, above = waiting.popleft()
            if node not in done:
                done.add(node)
                path = check_depth(name, above + split_path(join_path([labels[node]])))
                yield node, path
                waiting.extend((child, path) for child in children[node])

    yield from descend([node for node in nodes if node not in parents])
    for node in nodes:
        climbed = set()
        while node not in done and node not in climbed:
            climbed.add(node)
            node = parents[node]
        yield from descend([node])


def _write(syntax: str, headings: Sequence[Heading]) -> bytes:
    from rdflib import RDF, SKOS, Graph, Literal, Namespace

    graph, ours = Graph(), Namespace(OURS)
    graph.bind("explorer", ours)
    graph.add((ours.scheme, RDF.type, SKOS.ConceptScheme))
    nodes = {heading.path: ours["rubric:" + quote(join_path(heading.path))] for heading in headings}
    for place, heading in enumerate(headings, 1):
        node, parent = nodes[heading.path], nodes.get(heading.path[:-1])
        graph.add((node, RDF.type, SKOS.Concept))
        graph.add((node, SKOS.inScheme, ours.scheme))
        graph.add((node, SKOS.broader, parent) if parent else (node, SKOS.topConceptOf, ours.scheme))
        for predicate, value in (
            (SKOS.prefLabel, heading.path[-1]),
            (SKOS.definition, heading.description),
            (SKOS.notation, heading.code),
            (ours.colour, heading.colour),
            (ours.query, heading.query),
            (ours.place, str(place)),
        ):
            if value:
                graph.add((node, predicate, Literal(_NOT_IN_XML.sub(" ", value))))
    return graph.serialize(format=syntax, encoding="utf-8")


read_turtle, write_turtle = partial(_read, "turtle"), partial(_write, "turtle")
read_xml, write_xml = partial(_read, "xml"), partial(_write, "xml")
