"""Markup methods: from a corpus and models to passages."""
