from urllib.parse import unquote

from lxml import html

from tests.export.reading_back import AFTER, LAW, TEXT, mark


def test_pages_hold_the_text_as_text_and_the_index_leads_to_each_passage(shelf, tmp_path):
    text = f"<script>alert(1)</script> &amp; 😀 {TEXT}\n\nЕщё абзац."
    collection = shelf({"sub/a #1 100%.txt": text, "b.txt": TEXT})
    collection.add_rubric("Rent", query="rent")
    collection.mark()
    mark(collection, "in/sub/a #1 100%.txt", LAW, '"><img src=x>')
    mark(collection, "in/sub/a #1 100%.txt", f"about it. {AFTER}")
    collection.export(out := tmp_path / "out", "html")
    page = html.fromstring((out / "in/sub/a #1 100%.html").read_bytes())
    assert page.find(".//main").text_content() == text

    def under(rubric):
        return [own for own in page.iter("mark") if own.get("title").startswith(rubric)]

    assert "".join(own.text_content() for own in under('"><img')) == LAW
    assert "".join(own.text_content() for own in under("Law")) == f"about it. {AFTER}"
    assert [own.get("class") for own in under("Rent: Matched by query, not checked")] == ["open"]
    assert len(html.fromstring((out / "index.html").read_bytes()).findall(".//blockquote")) == len(
        [*collection.passages()]
    )
    for path in out.rglob("*.html"):
        root = html.fromstring(path.read_bytes())
        assert not root.xpath("//script | //img | //link")
        for link in root.xpath("//a/@href"):
            name, _, anchor = link.partition("#")
            target = html.fromstring((path.parent / unquote(name) if name else path).read_bytes())
            assert not anchor or target.get_element_by_id(anchor) is not None


def test_a_very_long_index_counts_passages_instead_of_quoting_them(shelf, tmp_path, monkeypatch):
    monkeypatch.setattr("explorer.export.html.MOST_QUOTED", 0)
    mark(collection := shelf({"a.txt": TEXT}), "in/a.txt", LAW)
    collection.export(tmp_path / "out", "html")
    index = html.fromstring((tmp_path / "out/index.html").read_bytes())
    assert index.find(".//h3").text_content().split() == ["in/a.txt", "1", "confirmed"]
