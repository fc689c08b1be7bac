"""What goes about its own business in a landscape: vehicles, their routes, roads and birds."""
