"""An aerobatic contest: the plan of each figure, the caller, the help, and the autopilot's flight."""
