"""Format 1, as released in 0.1.0. It never changes."""

from explorer.store.database import Database

_TABLES = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Where documents come from.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, path BLOB NOT NULL,
    folders_as_rubrics INTEGER NOT NULL DEFAULT 0);
CREATE TABLE files (
    id INTEGER PRIMARY KEY, source INTEGER NOT NULL REFERENCES sources, path BLOB NOT NULL,
    size INTEGER NOT NULL DEFAULT -1, modified INTEGER NOT NULL DEFAULT 0, digest TEXT NOT NULL DEFAULT '',
    UNIQUE (source, path));
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, folder TEXT NOT NULL,
    file INTEGER NOT NULL REFERENCES files, member TEXT NOT NULL, kind TEXT NOT NULL, digest TEXT NOT NULL,
    language TEXT NOT NULL, date TEXT NOT NULL, length INTEGER NOT NULL, status TEXT NOT NULL, reason TEXT NOT NULL,
    scans TEXT NOT NULL, locked INTEGER NOT NULL, line TEXT NOT NULL, missing INTEGER NOT NULL DEFAULT 0,
    protected INTEGER NOT NULL DEFAULT 0);
CREATE INDEX documents_by_folder ON documents (folder, name COLLATE NOCASE, status);
CREATE INDEX documents_by_file ON documents (file);
CREATE INDEX documents_by_digest ON documents (digest);
CREATE INDEX documents_not_read ON documents (status) WHERE status != 'ok';

-- What was read. These rows outlive a removed document until the collection is closed, so that Undo works.
CREATE TABLE texts (document INTEGER PRIMARY KEY, pages BLOB NOT NULL, body BLOB NOT NULL);
CREATE TABLE lexicons (id INTEGER PRIMARY KEY AUTOINCREMENT, language TEXT NOT NULL, data BLOB NOT NULL);
CREATE INDEX lexicons_by_language ON lexicons (language);
CREATE TABLE tokens (
    document INTEGER PRIMARY KEY, lexicon INTEGER NOT NULL, words BLOB NOT NULL, sentences BLOB NOT NULL);
CREATE INDEX tokens_by_lexicon ON tokens (lexicon);
CREATE TABLE recognised (digest TEXT NOT NULL, page INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (digest, page));
CREATE TABLE spellings (form TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (form, key)) WITHOUT ROWID;
CREATE VIRTUAL TABLE search USING fts5(keys, content='', tokenize='ascii', columnsize=0);
INSERT INTO search (search, rank) VALUES ('hashsize', 16000000);
INSERT INTO search (search, rank) VALUES ('automerge', 16);
INSERT INTO search (search, rank) VALUES ('crisismerge', 64);

-- Decisions: all that people entered.
CREATE TABLE rubrics (
    id INTEGER PRIMARY KEY AUTOINCREMENT, parent INTEGER REFERENCES rubrics ON DELETE CASCADE, name TEXT NOT NULL,
    colour TEXT NOT NULL, description TEXT NOT NULL DEFAULT '', code TEXT NOT NULL DEFAULT '',
    query TEXT NOT NULL DEFAULT '', scope TEXT NOT NULL DEFAULT 'auto', reach REAL NOT NULL DEFAULT 0,
    internal INTEGER NOT NULL DEFAULT 0);
CREATE INDEX rubrics_by_parent ON rubrics (parent);
CREATE TABLE bases (
    id INTEGER PRIMARY KEY, rubric INTEGER NOT NULL UNIQUE REFERENCES rubrics ON DELETE CASCADE,
    digest TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE labels (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    rubric INTEGER NOT NULL REFERENCES rubrics ON DELETE CASCADE, present INTEGER NOT NULL,
    who TEXT NOT NULL, time TEXT NOT NULL, UNIQUE (document, rubric));
CREATE INDEX labels_by_rubric ON labels (rubric, present, document);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    rubric INTEGER NOT NULL REFERENCES rubrics ON DELETE CASCADE, start INTEGER NOT NULL, end INTEGER NOT NULL,
    status TEXT NOT NULL, note TEXT NOT NULL, who TEXT NOT NULL, time TEXT NOT NULL,
    placed INTEGER NOT NULL DEFAULT 1, lead TEXT NOT NULL, quote TEXT NOT NULL, trail TEXT NOT NULL);
CREATE INDEX decisions_by_document ON decisions (document, rubric, start);
CREATE INDEX decisions_by_rubric ON decisions (rubric, status, placed, document, start, end);
-- A roster is the rubrics that a complete labelling or a review speaks for.
CREATE TABLE rosters (
    id INTEGER PRIMARY KEY, roster TEXT NOT NULL, rubric INTEGER NOT NULL REFERENCES rubrics ON DELETE CASCADE,
    UNIQUE (rubric, roster));
CREATE TABLE coverage (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE, roster TEXT NOT NULL,
    kind TEXT NOT NULL, who TEXT NOT NULL, time TEXT NOT NULL, UNIQUE (document, kind, roster));
CREATE TABLE fields (
    id INTEGER PRIMARY KEY, document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    name TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (document, name));
CREATE TABLE withheld (id INTEGER PRIMARY KEY, document INTEGER NOT NULL UNIQUE REFERENCES documents ON DELETE CASCADE);
CREATE TABLE removed (id INTEGER PRIMARY KEY, name_digest TEXT NOT NULL UNIQUE);
CREATE TABLE checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT, rubric INTEGER NOT NULL REFERENCES rubrics ON DELETE CASCADE,
    frozen TEXT NOT NULL, finished TEXT NOT NULL DEFAULT '');
CREATE TABLE answers (
    id INTEGER PRIMARY KEY, "check" INTEGER NOT NULL REFERENCES checks ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE, found INTEGER NOT NULL, present INTEGER,
    who TEXT NOT NULL DEFAULT '', time TEXT NOT NULL DEFAULT '');
CREATE INDEX answers_by_document ON answers (document);

-- Everything below can be rebuilt.
CREATE TABLE lineage (rubric INTEGER NOT NULL, ancestor INTEGER NOT NULL, PRIMARY KEY (ancestor, rubric)) WITHOUT ROWID;
CREATE TABLE parts (family TEXT NOT NULL, name TEXT NOT NULL, digest TEXT NOT NULL, data BLOB NOT NULL,
    UNIQUE (family, name));
CREATE INDEX parts_by_digest ON parts (digest, family, name);
CREATE TABLE learned (
    rubric INTEGER PRIMARY KEY REFERENCES rubrics ON DELETE CASCADE, evidence TEXT NOT NULL, summary TEXT NOT NULL);
-- A document is up to date for a rubric when its generation has reached both of the rubric's: that of its
-- passages, and that of its guesses, which are the classifier's suggestions for whole documents.
CREATE TABLE standing (
    rubric INTEGER PRIMARY KEY REFERENCES rubrics ON DELETE CASCADE, version TEXT NOT NULL,
    generation INTEGER NOT NULL, cutoff REAL NOT NULL, floor REAL NOT NULL,
    guesser TEXT NOT NULL, guess_generation INTEGER NOT NULL);
CREATE TABLE marked (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, generation INTEGER NOT NULL);
CREATE TABLE suggestions (
    document INTEGER NOT NULL, rubric INTEGER NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL,
    score REAL NOT NULL, matched INTEGER NOT NULL, overruled INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (document, rubric, start)) WITHOUT ROWID;
-- In the order of documents, not of scores: a batch then writes to one page a rubric instead of to all of them.
CREATE INDEX suggestions_by_rubric ON suggestions (rubric, overruled, document, start, end, score, matched);
CREATE TABLE guesses (
    document INTEGER NOT NULL, rubric INTEGER NOT NULL, score REAL NOT NULL,
    PRIMARY KEY (document, rubric)) WITHOUT ROWID;
CREATE INDEX guesses_by_rubric ON guesses (rubric);
"""


def apply(database: Database) -> None:
    database.run_script(_TABLES)
