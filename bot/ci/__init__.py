"""What the bot does about CI, a feature at a time. Only modules named read, store or apply do I/O."""
