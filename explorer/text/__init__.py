"""Language, sentences, words and stems. Strings in, arrays out."""
