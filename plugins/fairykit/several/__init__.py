"""Games that contain several positions."""
