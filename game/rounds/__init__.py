"""What a feature and a mode are, and how a round of one is run and recorded. Nothing here needs a window."""
