"""From lines on pages to running text."""
