"""Replay files: writing, reading, keeping, watching, verifying and exporting them."""
