"""What can be told of documents from their texts alone: titles, dates, threads, near-copies and subjects."""
