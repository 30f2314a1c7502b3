"""The games, one module each, in folders by what they share."""
