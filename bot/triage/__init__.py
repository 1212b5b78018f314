"""The one path: read, analyse, decide and apply for one event."""
