"""A phone's fingers, gamepads and sensors, as signals."""
