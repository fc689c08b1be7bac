"""What all maneuvers share: the base class, segments, timing, recovery and the catalogue."""
