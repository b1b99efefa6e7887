import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.errors import InputError
from explorer.rubric_paths import join_path, split_path
from explorer.sheets.trees import Heading, read_tree, write_tree
from explorer.spreadsheet_text import guard, unguard

TREE = [
    Heading(("Půda",), "Land, <all> of it;\nsecond line", "01", "#aa00ff", '"right of way" OR land*'),
    Heading(("Půda", "и/или"), "'=quoted"),
    Heading(("Půda", "- dash\\")),
    Heading(("=SUM(A1)",), "@home", "-1"),
]
PREFIXES = "@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix : <urn:x:> . "


def paths(name, text):
    return [join_path(heading.path) for heading in read_tree(name, text.encode())]


@settings(derandomize=True)
@given(st.lists(st.text("a \\/'=", min_size=1).map(str.strip).filter(bool)))
def test_paths_and_guarded_cells_round_trip(names):
    assert split_path(join_path(names)) == tuple(names)
    assert [unguard(guard(name)) for name in names] == names


@pytest.mark.parametrize("suffix", [".csv", ".ttl", ".rdf", ".txt"])
def test_an_exported_tree_comes_back(suffix):
    expected = [Heading(heading.path) for heading in TREE] if suffix == ".txt" else TREE
    assert read_tree("tree" + suffix, write_tree(TREE, suffix)) == expected


def test_no_exported_cell_is_a_formula():
    text = write_tree(TREE, ".csv").decode()
    assert text.startswith("\ufeff")
    assert not [cell for row in csv.reader(io.StringIO(text)) for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "- Land\n\t- Lease\n\n    * Sale\nTax"),
        ("t.csv", "Land/Lease\nTax\nland/Sale"),
        ("t.csv", "Our scheme\n\nРубрика;Описание\nLand/Lease;a, b\nLand/Sale;\nTax;"),
        ("t.csv", "Name,Parent\nLease,Land\nLand,\nSale,land\nTax,"),
        ("t.csv", "ID,Name,Parent\n1,Land,\n2,Lease,1\n3,Sale,1\n4,Tax,"),
        ("t.csv", "Level 1,Level 2\nLand,Lease\n,Sale\nTax,"),
        ("t.tsv", "Category\tSubcategory\nLand\t\n\tLease\nLand\tSale\nTax"),
        (
            "t.ttl",
            PREFIXES + ':a s:prefLabel "Land", "Půda"@cs; s:narrower :b . :b s:prefLabel "Lease" . '
            ':c s:prefLabel "Sale"@en; s:broader :a, :b . :d s:prefLabel "Tax"; s:broader :elsewhere .',
        ),
    ],
)
def test_every_layout_gives_the_same_tree(name, text):
    assert paths(name, text) == ["Land", "Land/Lease", "Land/Sale", "Tax"]


def test_a_cycle_of_concepts_is_opened():
    links = ":a a s:Concept; s:broader :b . :b a s:Concept; s:broader :c . :c a s:Concept; s:broader :b . "
    labels = ':a s:prefLabel "A" . :b s:prefLabel "B" . :c s:prefLabel "C" .'
    assert paths("t.ttl", PREFIXES + links + labels) == ["B", "B/A", "B/C"]


def test_an_external_entity_is_not_read(tmp_path):
    (outside := tmp_path / "outside.txt").write_text("leak")
    text = (
        f'<!DOCTYPE r:RDF [<!ENTITY e SYSTEM "{outside.as_uri()}">]>'
        '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://www.w3.org/2004/02/skos/core#">'
        '<s:Concept r:about="#a"><s:prefLabel>Land&e;</s:prefLabel></s:Concept></r:RDF>'
    )
    assert paths("t.rdf", text) == ["Land"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.ttl", "not turtle", "not valid"),
        ("t.txt", "\n", "no rubrics"),
        ("t.txt", "a/" * 99, "levels"),
        ("t.csv", "Land,All about land", "headers"),
        ("t.csv", "Name,Parent\nA,B\nB,A", "under itself"),
        ("t.pdf", "", "cannot be read"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(name, text, cause):
    with pytest.raises(InputError, match=cause):
        paths(name, text)


def test_a_single_column_loses_nothing():
    assert paths("t.csv", "Land\nTitle\nTax") == ["Land", "Title", "Tax"]
    assert paths("t.csv", "Rubric\nWills, trusts\nTax") == ["Wills, trusts", "Tax"]
    assert paths("t.csv", "Rubric,\nTax,") == ["Tax"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Here is the tree:\r\n```text\r\nLand\r\n  Lease\r\n```\r\nI hope it helps."),
        ("a.md", "## Land\n\n- **Lease**\n\n---\n"),
        ("a.csv", "```csv\nRubric\nLand/Lease\n```"),
    ],
)
def test_markdown_marks_are_no_rubrics(name, text):
    assert [heading.path for heading in read_tree(name, text.encode())] == [("Land",), ("Land", "Lease")]
