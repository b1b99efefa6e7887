"""What a collection's stored words depend on. When it changes, they are made again from the stored text."""

import Stemmer

RULES = 3  # raise it with any change to how a text becomes sentences, words or search keys
VERSION = f"rules {RULES}, stemmer {Stemmer.version()}"
