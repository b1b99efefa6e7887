"""The tree of documents, its filters, and the card of one document."""
