"""Where the eye is. Cameras run in the tick, so they need no window and repeat exactly."""
