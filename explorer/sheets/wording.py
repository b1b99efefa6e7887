"""What people write in the headers and the yes/no cells of a sheet, in English, Russian and Czech."""

import re
from functools import lru_cache

from explorer.rubric_paths import name_key
from explorer.text.words import fold

_NOT_LETTERS = re.compile(r"[\W\d_]+")


def header_word(cell: str) -> str:
    """`Rubric 2`, `rubric(s)` and `File_Name` are `rubric`, `rubrics` and `filename`."""
    return _NOT_LETTERS.sub("", fold(name_key(cell)))


def _headers(words: str) -> frozenset[str]:
    return frozenset(map(header_word, words.split()))


FILE = _headers(
    "file files file_name file_path path full_path document documents document_name document_id doc "
    "файл файлы имя_файла путь документ soubor soubory název_souboru cesta dokument"
)
RUBRIC = _headers("rubric rubrics рубрика рубрики rubrika rubriky")
RUBRIC_SYNONYM = _headers(
    "label labels category categories tag tags topic topics subject subjects class classes "
    "категория категории тема темы метка метки тег теги kategorie téma témata štítek štítky"
)
ANSWER = _headers("value answer present applies yes_no значение ответ да_нет hodnota odpověď ano_ne")
# Never taken for rubrics without being told, whatever they hold.
FIELD = _headers(
    "id no name title date year shelfmark reference custodian author box folder page pages copies note notes comment "
    "comments description reviewed checked номер название дата год шифр хранитель автор страниц примечание комментарий "
    "описание проверено číslo název datum rok signatura správce autor karton stran poznámka popis zkontrolováno"
)
MAIL_SUBJECT = _headers("subject тема")
MAIL_PEOPLE = _headers("from to cc bcc sender recipient recipients от кому отправитель получатель od komu odesílatel")
# Parts of the headers of a catalogue or a production's index. Unlike FIELD, they may also head a column of ticks.
PARTICULAR = re.compile(
    "bates|custodian|^(beg|end)(doc|no|attach)|^(doc|control|parent|family|group)(id|no|num)|number|reference|^ref(no)?$"
    "|^date|date$|hash|^md$|size$|path$|^email|assignee|reviewer|owner"
    f"|номер|^дата|хранител|cislo|jednaci|spisovaznacka|^datum|^({'|'.join(sorted(MAIL_PEOPLE))})$"
)

PATH = RUBRIC | _headers("path full_path rubric_path путь cesta")
NAME = RUBRIC_SYNONYM | _headers("name heading title term child название наименование имя název jméno")
PARENT = _headers("parent parent_rubric broader родитель родительская_рубрика rodič nadřazená nadřazená_rubrika")
LEVEL = _headers(
    "level subrubric subcategory subtopic subheading уровень подрубрика подкатегория úroveň podrubrika podkategorie"
)
DETAILS = {
    "description": _headers("description definition scope_note note notes описание примечание popis poznámka"),
    "code": _headers("code notation id код индекс kód znak"),
    "colour": _headers("colour color цвет barva"),
    "query": _headers("query search запрос dotaz"),
}

_YES = "yes y true x × + ✓ ✔ ☑ 1 1.0 1,0 да д истина х ano a pravda"
_NO = "no n false 0 0.0 0,0 нет н ложь ne nepravda"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
BLANKS = frozenset(["", "-", "–", "—", "?", "n/a", "N/A", "#N/A", "NA", "NULL"])


@lru_cache(maxsize=256)
def answer(cell: str) -> bool | None:
    return _ANSWERS.get(name_key(cell))
