"""The flight school: an examiner who scores a lesson's goals, and an instructor who helps with them."""
