"""Pure, and shared by the features: the snapshot, actions, configuration and wording."""
