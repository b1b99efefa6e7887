from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.readers import read
from explorer.readers.paged.pages import Pages
from tests.readers import builders
from tests.readers.test_pdf import clauses

WORDS = [(100, 200, "Alpha beta"), (100, 500, "Gamma delta")]


def opened(data):
    (reading,) = read("a.pdf", data)
    return Pages("pdf", data, reading.text, reading.pages, {}), reading.text


def span(text, phrase):
    return text.index(phrase), text.index(phrase) + len(phrase)


def ink_outside(pages, page, rectangles):
    ink = np.array(pages.render(page, 1).convert("L")) < 128
    assert ink.any()
    for x0, y0, x1, y1 in rectangles:
        assert ink[int(y0) : int(y1) + 1, int(x0) : int(x1) + 1].any()
        ink[int(y0) - 1 : int(y1) + 2, int(x0) - 1 : int(x1) + 2] = False
    return ink.any()


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("crop", [None, (50, 100, 400, 800)])
def test_highlights_cover_the_print_however_the_page_is_turned_and_cropped(rotate, crop):
    pages, text = opened(builders.altered(builders.drawn_pdf(WORDS), rotate=rotate, crop=crop))
    with pages:
        assert pages.render(0, 1).size == pages.size(0)
        rectangles = [rect for _, rect in pages.rectangles(0, len(text))]
        assert len(rectangles) == 2
        assert not ink_outside(pages, 0, rectangles)
        ((_, (x0, y0, x1, y1)),) = pages.rectangles(*span(text, "d"))
        assert pages.offset_at(0, (x0 + x1) / 2, (y0 + y1) / 2) == text.index("d")
        ((_, (left, top, right, top_too, left_too, bottom, _, _)),) = pages.quads(*span(text, "Alpha"))
        assert left == left_too == pytest.approx(100, abs=1)
        assert right > left
        assert top == top_too > 842 - 200 > bottom


def test_every_character_has_a_box_and_furniture_has_none():
    data = builders.pdf(*clauses(30), header="Supply Agreement", footer="{page}", columns=2)
    pages, text = opened(data)
    with pages:
        offsets = np.concatenate([pages.boxes(page)[0] for page in range(len(pages))])
        assert offsets.tolist() == [n for n, character in enumerate(text) if not character.isspace()]
        assert all(
            60 < y0 < y1 < 790 and x1 - x0 < 240 for page, (x0, y0, x1, y1) in pages.rectangles(0, len(text)) if page
        )


def test_text_from_an_older_reading_is_highlighted_in_the_right_place_or_not_at_all():
    lines = ["The Tenant shall pay the rent.", "The Landlord shall mend the roof.", "rent"]
    data = builders.drawn_pdf([(72, 100 * (n + 2), line) for n, line in enumerate(lines)])
    older = "A line about rent that is gone.\nThe Landlord shall\nmend the roof. The Tenant shall pay the rent."
    with Pages("pdf", data, older, (0,), {}) as pages:
        assert pages.rectangles(*span(older, "A line about rent that is gone.")) == []
        assert [round(rect[3], -2) for _, rect in pages.rectangles(*span(older, "roof. The Tenant"))] == [300, 200]


def test_pages_can_be_used_from_several_threads():
    pages, _ = opened(builders.pdf(*clauses(30)))
    with pages, ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(lambda n: (pages.render(n % 2, 0.3).tobytes(), pages.rectangles(0, 99)), range(12)))
    assert drawn == drawn[:2] * 6


def test_a_damaged_file_says_so():
    with pytest.raises(InputError, match="damaged"):
        Pages("pdf", b"%PDF-1.4 and no more", "", (), {})
