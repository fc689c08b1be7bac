"""The airfield, on foot."""
