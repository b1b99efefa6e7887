"""Building blocks that know nothing of collections."""
