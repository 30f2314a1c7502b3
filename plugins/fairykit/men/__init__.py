"""Ready-made men."""
