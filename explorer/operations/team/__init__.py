"""Several reviewers: sharing the work out, and seeing how far it has come. Merging is in `deciding`."""
