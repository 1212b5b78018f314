"""The long-running service: webhook, durable jobs, operations and dashboard."""
