"""Pure: what to do about a thread, and how to word it."""
