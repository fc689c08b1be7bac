"""The logbook's pages, and the feats that any mode can give."""
