"""A game on the host's contract: its referee, drafts, picture and state."""
