"""A pilot who has only the stick, the rudder and the throttle, and flies figures, races and circuits."""
