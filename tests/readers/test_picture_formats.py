from io import BytesIO

import pytest
from PIL import Image

from explorer.readers import read
from explorer.readers.layout.recognition import Recognition, Row
from explorer.readers.paged.pages import Pages
from tests.readers import builders


@pytest.mark.parametrize(
    ("kind", "saved_as", "options"),
    [("jp2", "JPEG2000", {}), ("jp2", "JPEG2000", {"no_jp2": True}), *((k, k, {}) for k in ("webp", "gif", "bmp"))],
)
def test_a_picture_is_a_page_that_waits_for_ocr_whatever_its_name(kind, saved_as, options):
    (page,) = builders.pictures(builders.pdf("A lease.", size=(300, 200)), dpi=72)
    page.save(out := BytesIO(), saved_as, **options)
    (reading,) = read("scan.jpg", out.getvalue())
    assert (reading.kind, reading.scans) == (kind, (0,))
    with Pages(kind, out.getvalue(), "", (0,), {}) as pages:
        darkest, lightest = pages.render(0, 2).convert("L").getextrema()
        assert darkest < 100 < 240 < lightest


def test_an_animation_says_that_only_its_first_frame_is_read():
    first, second = (Image.new("L", (9, 9), grey) for grey in (0, 255))
    first.save(out := BytesIO(), "gif", save_all=True, append_images=[second])
    assert "first frame" in read("a.gif", out.getvalue())[0].reason


def test_text_that_starts_like_a_bitmap_is_text():
    assert read("a.txt", b"BMW agrees to deliver the cars.")[0].kind == "txt"


@pytest.mark.parametrize(
    ("recognised", "stored"),
    [
        ("том ХХУШ хранит, глава П и раздел Ш.", "том XXVIII хранит, глава II и раздел III."),
        ("в ХУ1-ХУП вв. при Екатерине Il, за У квартал", "в XVI-XVII вв. при Екатерине II, за V квартал"),
        ("П. Предмет договора", "II. Предмет договора"),
        *(
            (line, line)
            for line in ("П. Иванов подписал", "У нас УП и МУП, приложение П", "глава 11, пункт 1, 111 век")
        ),
    ],
)
def test_roman_numerals_in_a_russian_scan_are_latin(recognised, stored):
    words = recognised.split()
    packed = Recognition(595, 842, [Row(words, [(0, 0, 1, 1)] * len(words), 11, 0)]).pack()
    assert Recognition.unpack(packed).sheet().lines[0].text == stored
