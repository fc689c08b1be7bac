"""A line of gates, to be flown with the four timed maneuvers."""
