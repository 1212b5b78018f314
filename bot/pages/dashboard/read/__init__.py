"""The questions that the dashboard asks of the store. Nothing here writes."""
