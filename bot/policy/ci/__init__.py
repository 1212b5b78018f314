"""Red pull requests: whose fault each failure is, and what to start."""
