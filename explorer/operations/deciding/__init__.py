"""All that people enter. Every decision passes through `gate`."""
