"""The JSON that GitHub and Azure make of the stand-in's state."""
