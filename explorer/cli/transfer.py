"""The export command."""


def export() -> None:
    """Write annotated documents or tables."""
