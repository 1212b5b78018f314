"""The files, gists and CI runs that a reporter links."""
