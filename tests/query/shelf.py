"""A few documents, with the dictionary and the index that a collection would keep for them."""

import sqlite3
from contextlib import closing
from fnmatch import fnmatchcase

import numpy as np

from explorer.query import find, parse, resolve, select
from explorer.query.batch import QueryBatch
from explorer.query.matching import matching_documents
from explorer.store.tokens import index_lines, spellings
from explorer.text.corpus import tokenise


class Shelf:
    def __init__(self, *texts, languages=None):
        self.bodies, self.corpus = texts, tokenise(texts, languages or ["en"] * len(texts))
        self.languages, self.size, self.lines = set(self.corpus.languages), len(texts), index_lines(self.corpus)
        parts = (self.corpus.take([place]).compact().lexicon for place in range(len(texts)))
        self.entries = {tuple(entry.split(" ")) for lexicon in parts for entry in spellings(lexicon)}
        self.batch = QueryBatch(self.corpus, np.arange(len(texts)), texts.__getitem__)

    def spelled(self, pattern):
        return {term for form, term in self.entries if fnmatchcase(form, pattern)}

    def beginning(self, start):
        return {term for _, term in self.entries if term.startswith(start)}

    def with_text(self):
        return np.arange(self.size)

    def with_signs(self, signs):
        return np.arange(self.size)

    def matching(self, expression):
        with closing(sqlite3.connect(":memory:")) as index:
            index.execute("CREATE VIRTUAL TABLE t USING fts5(keys, tokenize=ascii, content='')")
            index.executemany("INSERT INTO t(rowid, keys) VALUES (?, ?)", enumerate(self.lines))
            return np.array([row[0] for row in index.execute("SELECT rowid FROM t(?)", [expression])], np.int64)

    def texts(self, documents):
        return ((key, self.bodies[key]) for key in documents.tolist())

    def batches(self, documents, forms):
        if len(documents):
            yield QueryBatch(self.corpus.take(documents), documents, lambda place: self.bodies[documents[place]])

    def query(self, text):
        return resolve(parse(text), self)

    def documents(self, text):
        """Having checked that the index and the word arrays agree."""
        query = self.query(text)
        found = select(query, self).tolist()
        assert found == np.flatnonzero(matching_documents(query, self.batch)).tolist()
        return found

    def search(self, text):
        """The text of the hits."""
        found, rows = self.documents(text), find(self.query(text), self.batch).tolist()
        assert {row[0] for row in rows} <= set(found)
        return [self.bodies[document][start:end] for document, start, end in rows]
