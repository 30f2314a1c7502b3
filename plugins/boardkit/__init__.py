"""What any board game can use: named cells, their geometry, and their picture."""
