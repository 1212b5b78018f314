"""A commit's failed jobs, and whose fault each is."""
