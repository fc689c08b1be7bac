"""What is built on the land, and what marks a course."""
