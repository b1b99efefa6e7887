import threading

from explorer import query
from explorer.operations.searching import finding
from explorer.ui.kit import pickers
from tests.ui.driver import PATIENCE


def test_the_reading_is_shown_and_one_click_narrows_to_the_rubric(reviewer):
    strip = reviewer.bench.search.fault
    reviewer.bench.focus.choose_rubric(reviewer.bench.session.tree.find("Law").id)
    reviewer.search("ontario or near")
    everywhere = len(reviewer.bench.focus.search.documents)
    assert strip.reading.text() == "Read as: “ontario” OR “near”" and "searched for as a word" in strip.notice.text()
    reviewer.click("Only in “Law”")
    assert reviewer.bench.search.text() == '(ontario or near) in:"Disputes/Law"' and not strip.narrow.isVisible()
    assert 0 < len(reviewer.bench.focus.search.documents) < everywhere
    reviewer.press("Esc")
    assert not strip.isVisible()


def test_a_document_with_no_words_to_show_is_listed_and_opened(reviewer):
    reviewer.search("name:07.txt")
    assert [(row.start, row.end) for row in reviewer.rows] == [(0, 0)]
    assert reviewer.bench.focus.document == reviewer.rows[0].document


def test_a_list_of_queries_is_counted_and_saved(reviewer, tmp_path, monkeypatch):
    reviewer.search("insurance")
    reviewer.click("Report on a list of queries…")
    (tmp_path / "terms.txt").write_text("insurance\r\nlaws & rules\r\n", "utf-16")
    monkeypatch.setattr(pickers, "choose_file", lambda *_: tmp_path / "terms.txt")
    monkeypatch.setattr(pickers, "choose_target", lambda *_: tmp_path / "report.csv")
    reviewer.click("Open a list…")
    table = reviewer.dialog.table
    assert [table.topLevelItem(row).text(1) for row in range(3)] == ["14", "—", "14"]
    assert "1 query cannot be read" in reviewer.dialog.fault.text()
    reviewer.click("Save as a table…")
    assert "insurance,14,14,14" in (tmp_path / "report.csv").read_text("utf-8-sig")


def test_finding_in_a_document_takes_a_sharp_s_for_two():
    from explorer.ui.viewer.find_bar import _pattern

    for typed in ("straße", "strasse"):
        assert _pattern(typed).findall("Straße, STRASSE, strase") == ["Straße", "STRASSE"]


def test_a_slow_search_shows_its_first_hits_and_selects_only_when_it_has_all(reviewer, monkeypatch):
    monkeypatch.setattr(finding, "FIRST_READ", 3)
    go_on, select, bench = threading.Event(), query.select, reviewer.bench
    monkeypatch.setattr(query, "select", lambda *asked: select(*asked) if go_on.wait(60) else None)
    reviewer.press("Ctrl+K")
    reviewer.type("governed /s laws")
    reviewer.press("Return", settle=False)
    reviewer.qtbot.waitUntil(lambda: "still looking" in bench.passages.title.text(), timeout=PATIENCE)
    reviewer.press("J", settle=False)
    early, second, selected = list(reviewer.rows), reviewer.current, bench.focus.search
    go_on.set()
    reviewer.settle()
    assert selected is None and len(early) == 3 and second == early[1] == reviewer.current
    assert reviewer.rows[:3] == early and len(bench.focus.search.documents) > 3


def test_a_search_that_is_still_looking_can_be_ended(reviewer, monkeypatch):
    monkeypatch.setattr(finding, "FIRST_READ", 3)
    go_on, select, bench = threading.Event(), query.select, reviewer.bench
    monkeypatch.setattr(query, "select", lambda *asked: select(*asked) if go_on.wait(60) else None)
    bench.search.search_for("governed /s laws")
    reviewer.qtbot.waitUntil(lambda: "still looking" in bench.passages.title.text(), timeout=PATIENCE)
    reviewer.press("Esc", settle=False)
    go_on.set()
    reviewer.settle()
    assert bench.focus.search is None and not bench.search.text() and "still" not in bench.passages.title.text()
