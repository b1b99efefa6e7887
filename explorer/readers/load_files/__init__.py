"""Load files: the Concordance DAT and Opticon OPT that say which files of a production make one document."""
