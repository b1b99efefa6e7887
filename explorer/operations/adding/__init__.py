"""From files to stored documents, at first and whenever they change."""
