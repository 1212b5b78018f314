"""What the bot does on an issue, a feature at a time. Only modules named read, store or apply do I/O."""
