"""Reading the collection: listings, searches, and how something was decided."""
