"""Sets a mode's stage: puts scenery and widgets on it, with the view systems that keep them in step."""
