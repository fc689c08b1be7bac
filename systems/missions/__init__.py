"""A mission's units, their behaviour, and what wins or loses it."""
