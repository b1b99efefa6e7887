import pytest

from explorer.text.clauses import BLOCK, Outline
from explorer.text.corpus import tokenise

TEXT = """13. Fees

The fees are fixed.

14. Liability

14.1 Neither party is liable for:

(a) lost profit; or

(b) lost data.

14.2 Exceptions. Fraud is never excused. Nor is malice.

15. Notices

Notices are in writing.
"""


@pytest.mark.parametrize(
    ("words", "title", "first", "last"),
    [
        ("The fees", "13 Fees", "13.", "fixed."),
        ("lost profit", "14.1(a) Liability", "14.1", "data."),
        ("Nor is", "14.2 Exceptions", "14.2", "malice."),
        ("Notices are", "15 Notices", "15.", "writing."),
    ],
)
def test_a_passage_knows_its_clause(words, title, first, last):
    corpus = tokenise([TEXT], ["en"])
    clause = Outline(TEXT, corpus.starts, corpus.ends, corpus.kinds).clause_at(TEXT.index(words), TEXT.index(words) + 5)
    whole = TEXT[clause.start : clause.end].split()
    assert (clause.title, whole[0], whole[-1]) == (title, first, last)


def cited(text):
    """The citation of the word "here". A bar parts paragraphs."""
    text = text.replace("|", "\n\n")
    corpus, start = tokenise([text], ["en"]), text.index("here")
    return Outline(text, corpus.starts, corpus.ends, corpus.kinds).clause_at(start, start + 4).title


FOOTER = "Source: ACME FOODS, INC., 10-K, 3/16/2016"
SAID = "The buyer pays the seller here on the first day of every month."


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"11. Warranties|(a) It is sound.|(b) It is new.|{FOOTER}|(c) {SAID}|12. Notices", "11(c) Warranties"),
        (f"3. Fees|3.1 It is due.|CONFIDENTIAL|Year 1 Year 2|{SAID}|3.2 It is late.", "3.1 Fees"),
        (f"The parties agree.|{FOOTER}|{SAID}", ""),
        (f"10 GOVERNING LAW AND VENUE|10.1 {SAID}", "10.1 GOVERNING LAW AND VENUE"),
        (f"27.0 SECRECY|27.1 {SAID}", "27.1 SECRECY"),
        (f"ARTICLE XII|INDEMNITY|12.1The seller pays.|12.2{SAID}", "12.2 INDEMNITY"),
        (f"11. Term - It lasts a year.|12. Choice of Law - {SAID}", "12 Choice of Law"),
        (f"1. Fees|1.1 They are fixed.|2. The seller delivers the goods in good time.|2.1 {SAID}", "2.1"),
        ("5.6 Fees. They are fixed.|5.7 Staff. It binds for|- 4 -|(18) months from here on.", "5.7 Staff"),
        ("1. Fees|1.1 They are due (if|Section 2.20 applies here) at once.|1.2 They are fixed.", "1.1 Fees"),
        (f"2. Fees|(a) These are due:|(i) rent; and|(ii) {SAID}", "2(a)(ii) Fees"),
        (f"2. Fees|{'|'.join(f'({a}) It is due.' for a in 'abcdefgh')}|(i) {SAID}", "2(i) Fees"),
        (f"2. Fees|(a) Five Thousand U.S. Dollars are due.|{SAID}", "2 Fees"),
        (f"2. Fees. These are due: (a) {'rent and ' * 20}tax; and (b) {'oil and ' * 20}gas. {SAID}", "2 Fees"),
        (f"A. The buyer wants goods.|B. The seller has them.|1. Fees|(a) {SAID}|2. Term", "1(a) Fees"),
        (f"I. SERVICES|A. They are good.|B. {SAID}|II. FEES", "I(B) SERVICES"),
        (f"Статья 5. Срок|1. Договор действует год.|2. {SAID}", "Статья 5(2) Срок"),
        (f"9. Notices|They are in writing.|Exhibit C|Prices|{SAID}", "Exhibit C Prices"),
        (f"9. Notices|They are in writing.|By: /s/ A. Buyer|{SAID}", ""),
        (f"GOVERNING LAW|{SAID}", "GOVERNING LAW"),
    ],
)
def test_a_citation_is_right_or_absent(text, title):
    assert cited(text) == title


def test_a_clause_far_into_a_long_text_is_cited():
    clauses = [f"{n}. Fees|{n}.1 They are due. They are fixed. They are low." for n in range(1, BLOCK - 1)]
    assert cited("|".join([*clauses, f"{BLOCK - 2}.2 {SAID}"])) == f"{BLOCK - 2}.2 Fees"
