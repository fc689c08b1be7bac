"""Systems that run once a frame and turn components into picture and sound."""
