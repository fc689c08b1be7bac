"""Trees, buildings and whatever else can be hit: where they are, and what meeting one does."""
