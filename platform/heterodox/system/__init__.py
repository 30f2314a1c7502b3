"""The process: its settings, its log, and what is installed in it."""
