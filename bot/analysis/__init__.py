"""Pure: what a text says."""
