"""All documents as one table: its columns, the selection that every panel shares, saved views and export."""
