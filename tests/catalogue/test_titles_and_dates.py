import pytest

from explorer.catalogue.dating import find_date
from explorer.catalogue.titles import LONGEST, find_title

BODY = "\n\nThe parties agree on all that follows, and on nothing else. " * 60
HEADLINE = "Flood at the mill: how a town of six hundred people kept its bridge and its school through one long night"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Exhibit 10.2\n\nEXECUTION COPY\n\nSUPPLY AGREEMENT\n\nbetween Acme and Birch" + BODY, "SUPPLY AGREEMENT"),
        (HEADLINE + BODY, HEADLINE),
        ("AMENDED AND RESTATED\nLEASE" + BODY, "AMENDED AND RESTATED LEASE"),
        ("SERVICE AGREEMENT This Agreement is made between Acme and Birch." + BODY, "SERVICE AGREEMENT"),
        ("Acme Ltd\n1 Mill Lane\n\nDear Ms Fenwick,\n\nRe: The boathouse roof" + BODY, "The boathouse roof"),
        ("Acme Ltd\n1 Mill Lane\n\nDear Ms Fenwick," + BODY, ""),
        (
            "ООО «Вереск»\n\nДОГОВОР № 5\nаренды мастерской\n\nг. Тверь, 12 апреля 2003 г.",
            "ДОГОВОР № 5 аренды мастерской",
        ),
        ("V Kolíně dne 9. 3. 1998\n\nVěc: Žádost o prodloužení\n\nVážený pane,", "Žádost o prodloužení"),
        ("1 Azs 3/2013\n\nR O Z S U D E K\n\nSoud rozhodl takto:", "R O Z S U D E K"),
        ("# Z kroniky\n\nToho roku přišla voda.", "Z kroniky"),
        ("Dear Sir,\n\nFinal demand" + BODY, "Final demand"),
        ("My dear Charlotte," + BODY, ""),
        ("Lunch is at one.", ""),
        ("", ""),
    ],
)
def test_the_title_is_the_heading_or_the_subject(text, title):
    assert find_title(text) == title


def test_a_long_subject_is_cut():
    assert len(find_title("Subject: " + "roof " * 100)) <= LONGEST + 1


@pytest.mark.parametrize(
    ("text", "language", "date"),
    [
        ("STOCK SPLIT\nThe board approved a split for shareholders of record as of April 1, 1987. It met.", "en", ""),
        ("Deposits rose to 17 billion, against 13 billion in\n  January 1986.\n", "en", ""),
        ("THIS LEASE is made the 4th day of June, 1921. It ends on 3 June 1942.", "en", "1921-06-04"),
        ("Acme Ltd\n\n5 March 1993\n\nDear Tom, thank you for your letter dated 1 March 1993.", "en", "1993-03-05"),
        ("Dear Tom, thank you for your letter dated 1 March 1993. We shall pay by 5 May 1993.", "en", ""),
        ("This amendment to the Lease dated 1 May 2001 is made as of June 2, 2004.", "en", "2004-06-02"),
        ("LEASE OF A SHOP\n\nMade on 25 March 1958 between Edith and Tom.", "en", "1958-03-25"),
        ("Town council, 5 June 1961" + BODY, "en", "1961-06-05"),
        (
            "Soud  zrušil  rozsudek  ze  dne  1. 2. 2012, a  to  celý.\n\nV  Brně  dne 18. dubna 2013",
            "cs",
            "2013-04-18",
        ),
        ("Invoice\nDue date: 1 May 2020\nDate: 1 April 2020", "en", "2020-04-01"),
        ("Terms" + BODY + "\n\nBy: Ida Fenwick  Date: May 8, 2014", "en", "2014-05-08"),
        ("Date: 05/08/2014\n\nPay us.", "en", "2014"),
        ("Date: 05/08/2014\n\nPay us" + " soon" * 50 + ", on 25/08/2014.", "en", "2014-08-05"),
        ("Договор\n\nг. Тверь, «12» апреля 2003 г.\n\nСрок истекает 1 мая 2010 года.", "ru", "2003-04-12"),
        ("Приказ № 7 от 03.02.2011\n\nНазначить Леснову, 5 мая 1970 года рождения.", "ru", "2011-02-03"),
        (
            "Pan Novák, nar. 1. 2. 1950, žádá o byt." + " Je to tak." * 300 + "\nV Praze dne 9. 3. 1998",
            "cs",
            "1998-03-09",
        ),
        ("Smlouva byla uzavřena dávno, podle zákona ze dne 1. 2. 1990, a platí.", "cs", ""),
    ],
)
def test_the_date_is_the_one_that_the_document_gives_itself(text, language, date):
    assert find_date(text, language) == date
