"""The meaning model: sentences in, vectors out. It runs on the CPU, and nothing here is needed to work by words."""
