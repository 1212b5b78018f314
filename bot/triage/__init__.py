"""Read, analyse, decide and apply for one event."""
