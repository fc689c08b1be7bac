"""Real ground: reads elevation files, and finds where to begin on them."""
