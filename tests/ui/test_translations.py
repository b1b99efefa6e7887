import re
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QDialog, QTabBar, QWidget

from explorer.messages import Message, dump_message, load_message
from explorer.operations.workspace import choose_name
from explorer.ui.kit.translation import LANGUAGES, said, tr, use_language
from scripts import translations

each_language = pytest.mark.parametrize("language", translations.LANGUAGES)
DIALOGS = (
    "new rubric", "change rubric", "merge", "delete rubric", "export set", "label", "suggestions", "remove", "assign",
    "note", "relocate", "restore", "export", "settings", "reviewer", "keys", "searching", "about",
)  # fmt: skip
PROPERTIES = ("text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName", "plainText")
# Latin in any language: keys, operators, formats and names. Languages of documents are named in English.
NAMES = set(
    re.findall(
        r"\w+",
        "Ctrl Shift Alt Esc Del Ins Backspace Left Right Enter Tab OK AND OR NOT PDF Word Excel CSV JSON Lines TXT "
        "TextTiling Snowball TF IDF Rubric Explorer English",
    )
)
# Paths, endings of files, a model's version, the credits, the fields and operators of a query, and sample numbers.
NOT_WORDS = re.compile(
    r"\S*[/\\]\S*[/\\]\S*|\.\w+|\b[0-9a-f]{12}\b|MIT.*CC BY|"
    r"\b(from|to|subject|name|title|type|note|date|in):|\bpre/|\bEMP-|^ACME$"
)


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    locale = QLocale()
    yield
    use_language("en")
    QLocale.setDefault(locale)


@pytest.fixture(scope="module")
def sentences():
    return translations.sentences()


def placeholders(template):
    return {(name, style) for _, name, style, _ in Formatter().parse(template) if name}


def test_every_language_of_the_window_is_kept_up():
    assert {"en", *translations.LANGUAGES} == set(LANGUAGES)


@each_language
def test_every_sentence_is_translated(language, sentences):
    known = translations.translations(language)
    missing = [
        template
        for template, (plural, _) in sentences.items()
        if sum(map(bool, known.get(template, ()))) != (translations.PLURAL_FORMS if plural else 1)
    ]
    assert not missing, "see resources/translations/README.md"


@each_language
def test_translations_keep_placeholders_and_access_keys(language, sentences):
    known = translations.translations(language)
    for template, (plural, _) in sentences.items():
        for form in filter(None, known.get(template, ())):
            assert placeholders(form) == placeholders(plural or template), form
            assert form.count("&") == template.count("&"), form


@each_language
def test_access_keys_differ_within_the_menu_bar_and_within_a_dialog(language, sentences):
    known = translations.translations(language)
    keys = {}
    for template, (_, place) in sentences.items():
        if key := re.search(r"&(\w)", known.get(template, [""])[0]):
            keys.setdefault((place, key[1].lower()), []).append(template)
    one_button = ["Start a new &check…", "Start the &check"]
    assert not [shared for shared in keys.values() if len(shared) > 1 and sorted(shared) != one_button]


@each_language
def test_the_compiled_file_is_up_to_date(language, tmp_path, monkeypatch, sentences):
    shipped = translations.FOLDER / f"explorer_{language}.qm"
    known = translations.translations(language)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(translations, "sentences", lambda: sentences)
    assert translations.write(language, known) == 0
    assert (tmp_path / shipped.name).read_bytes() == shipped.read_bytes()


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["1 document", "2 documents", "5 documents", "21 documents"]),
        ("ru", ["1 документ", "2 документа", "5 документов", "21 документ"]),
        ("cs", ["1 dokument", "2 dokumenty", "5 dokumentů", "21 dokumentů"]),
    ],
)
def test_counts_take_the_right_form(language, forms):
    use_language(language)
    assert [tr("{n} document", "{n} documents", n=n) for n in (1, 2, 5, 21)] == forms


def test_a_stored_message_is_translated_with_the_message_inside_it():
    stored = dump_message(Message("Undo: {edit}", edit=Message("Confirm {n} passage", "Confirm {n} passages", n=2)))
    use_language("cs")
    assert said(load_message(stored)) == "Zpět: Potvrzení 2 pasáží"


def test_switching_the_language_changes_the_open_window(user, sample_path):
    user.open(sample_path)
    for language, title in (("ru", "&Файл"), ("cs", "&Soubor"), ("en", "&File")):
        user.window.prefer("language", language)
        assert user.settle().window.menuBar().actions()[0].text() == title


def texts(top):
    """What can be read or heard in a window: its widgets, hidden ones included, its menus and its tables."""
    for own in (top, *top.findChildren(QWidget), *top.findChildren(QAction)):
        yield from (own.property(name) for name in PROPERTIES)
        if isinstance(own, QTabBar):
            yield from map(own.tabText, range(own.count()))
        if isinstance(own, QAbstractItemView | QComboBox) and (model := own.model()):
            for column in range(9):
                yield model.headerData(column, Qt.Orientation.Horizontal)
                for cell in (model.index(row, column) for row in range(99)):
                    yield from (cell.data(), cell.data(Qt.ItemDataRole.ToolTipRole))


def tour(user, folder, sheet):
    """Opens each screen in turn, and yields its name."""

    def leave():
        for dialog in user.window.findChildren(QDialog)[::-1]:
            dialog.close()
        user.settle()

    yield "welcome"
    user.open(folder)
    user.settle()
    yield "no rubrics"
    user.menu("folders as rubrics")
    user.click_rubric(next(iter(user.bench.session.tree)).path)
    yield "main"
    user.menu("table")
    yield "table"
    for menu in (user.bench.table_tools.views, user.bench.table_tools.columns):
        menu.aboutToShow.emit()
    user.bench.table_selection.filter_by(user.bench.table.model.columns[-1])
    user.settle()
    yield "filter"
    leave()
    user.menu("read")
    user.menu("next")
    for command in DIALOGS:
        user.menu(command)
        assert user.dialog
        yield command
        leave()
    user.menu("compare")
    yield "compare"
    user.click(tr("&Compare").replace("&", ""))
    yield "compared"
    leave()
    user.menu("check")
    yield "check"
    user.click(tr("Start the &check").replace("&", ""))
    yield "judging"
    user.click(tr("Yes, it does (Y)"))
    user.click(tr("&Finish now…").replace("&", ""))
    user.click(tr("Finish early"))
    yield "report"
    leave()
    user.will_choose(sheet)
    user.menu("sheet")
    yield "sheet"
    user.click(tr("Import"))
    yield "imported"
    leave()


@pytest.fixture
def russian_files(tmp_path):
    """No Latin letter in them, so that any in the window is the program's own."""
    wordings = {
        "Аренда": "Арендатор вносит арендную плату за помещение номер {}. Арендодатель ремонтирует здание.",
        "Поставка": "Поставщик отгружает товар партии номер {}. Покупатель принимает груз на складе.",
    }
    for name, wording in wordings.items():
        (folder := tmp_path / "Договоры" / name).mkdir(parents=True)
        for number in range(12):
            (folder / f"{name} {number}.txt").write_text(wording.format(number), "utf-8")
    (tmp_path / "Договоры" / "Пустой.txt").touch()
    (sheet := tmp_path / "Метки.csv").write_text("Файл,Рубрики\nАренда 1.txt,Аренда\nЧужой.txt,Аренда\n", "utf-8")
    return tmp_path / "Договоры", sheet


def test_no_english_is_left_in_the_russian_window(user, russian_files, monkeypatch):
    monkeypatch.delenv("RUBRIC_EXPLORER_REVIEWER")
    user.window.prefer("language", "ru")
    choose_name("Анна")
    english = {}
    for screen in tour(user, *russian_files):
        for text in (own for own in texts(user.window) if isinstance(own, str)):
            plain = QTextDocumentFragment.fromHtml(text).toPlainText()
            if set(re.findall(r"\b[A-Za-z]{2,}\b", NOT_WORDS.sub("", plain))) - NAMES:
                english.setdefault(plain, screen)
    assert not english, "\n".join(f"{screen}: {text}" for text, screen in english.items())
