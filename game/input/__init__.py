"""Keyboard, mouse, touch, controllers and tilt, turned into actions."""
