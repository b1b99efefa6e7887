"""Documents with pages: PDFs and pictures."""
