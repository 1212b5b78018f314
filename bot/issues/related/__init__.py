"""A repository's earlier issues: finding repeats, and back-testing a new rule."""
