"""Names of persons: `traits` knows single words, `runs` and `candidates` group them, `judging` and `mentions` decide."""
