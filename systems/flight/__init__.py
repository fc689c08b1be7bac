"""Motion, the ground, the edge of the map, and starting again."""
