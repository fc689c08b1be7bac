"""The files that make things to play: courses, missions and aircraft."""
