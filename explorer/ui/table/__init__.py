"""All documents as one table."""
