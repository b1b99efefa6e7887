"""Names of persons: `traits` knows words, `runs` and `candidates` group them, `judging` and `mentions` decide."""
