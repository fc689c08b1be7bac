"""Data that entities hold. The rules that act on it are in `systems`."""
