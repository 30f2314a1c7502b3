"""Games of stones and seeds, in which nothing is hidden or left to luck."""
