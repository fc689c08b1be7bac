"""The island: a hand-flown biplane and ring races."""
