"""What leaves the collection: the plan, its preview, and writing it."""
