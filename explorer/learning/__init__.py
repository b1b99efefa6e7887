"""Features, classifiers and the learner. Arrays in, arrays out."""
