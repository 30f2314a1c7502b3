"""Games with dice or cards."""
