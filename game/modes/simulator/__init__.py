"""The cockpit simulator of timed maneuvers."""
