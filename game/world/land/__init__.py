"""Ground, and what grows on it."""
