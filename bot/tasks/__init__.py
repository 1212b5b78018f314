"""One unit of work, and what each feature's read and apply have at hand for it."""
