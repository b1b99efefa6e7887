"""Black-outs, whatever the format: which words are secret, and taking them out of what a writer is given."""
