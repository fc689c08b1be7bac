"""The judge of a contest. It sees only a path and an attitude, and knows nothing of who or what is flying."""
