from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.values.dates import find_dates, read_date


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("May 8, 2014", "2014-05-08"),
        ("July 11 , 2006", "2006-07-11"),
        ("8th May 2014", "2014-05-08"),
        ("SEPT. 30TH, 1999", "1999-09-30"),
        ("8 th day of May, 2014", "2014-05-08"),
        ("twenty-first (21st) day of\nMay, in the year 2014", "2014-05-21"),
        ("first day of June, two thousand and nine", "2009-06-01"),
        ("08-May-14", "2014-05-08"),
        ("2014-05-08", "2014-05-08"),
        ("5/28/14", "2014-05-28"),
        ("last day of February, 2024", "2024-02-29"),
        ("May 2014", "2014-05"),
        ("May __, 2014", "2014-05"),
        ("May [***], 2014", "2014-05"),
        ("08» мая 2014 г.", "2014-05-08"),
        ("двадцать первого декабря две тысячи пятнадцатого года", "2015-12-21"),
        ("марте 2020 года", "2020-03"),
        ("08.05.2014", "2014-05-08"),
        ("8. 5. 2014", "2014-05-08"),
        ("8.\u00a05.\u00a02014", "2014-05-08"),
        ("8. července 2014", "2014-07-08"),
        ("8. cervna 2014", "2014-06-08"),
        ("dvacátého pátého října roku 1998", "1998-10-25"),
        ("1. za\u0301r\u030ci\u0301 2014", "2014-09-01"),
    ],
)
def test_a_date_is_read_with_its_exact_words(written, value):
    text = f"Signed: {written} (here)."
    assert [(text[one.start : one.end], one.value) for one in find_dates(text)] == [(written, value)]


@pytest.mark.parametrize(
    "text", ["clause 1.2.10", "the Act of 1934", "30 February 2014", "it may 2014", "10.1.2.2014", "call 555-12-2014"]
)
def test_other_numbers_are_not_dates(text):
    assert find_dates(text) == []


def test_the_number_of_a_clause_is_not_a_day():
    assert [one.value for one in find_dates("4.2 May 2014 prices")] == ["2014-05"]


def test_figures_that_read_both_ways_are_flagged_unless_the_text_settles_them():
    found = read_date("05/08/2014")
    assert (found.value, found.readings) == ("", ("2014-08-05", "2014-05-08"))
    assert read_date("05/08/2014 to 12/31/2015").value == "2014-05-08"
    assert read_date("05/08/2014 to 31/12/2015").value == "2014-08-05"
    assert read_date("05/08/2014", "cs").value == "2014-08-05"


@given(st.dates(date(1900, 1, 1), date(2099, 1, 1)), st.sampled_from(["%d %B %Y", "%b %d, %Y", "%d.%m.%Y", "%Y-%m-%d"]))
def test_any_day_comes_back(day, style):
    assert read_date(day.strftime(style)).value == day.isoformat()
