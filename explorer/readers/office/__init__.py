"""The files of word processors and other office programs."""
