"""Competition sequences: the catalogue of figures, the notation OLAN, and how each figure is flown."""
