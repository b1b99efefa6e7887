"""Learning from the decisions, and marking documents with what was learned."""
