"""For authors of maneuvers: loading their files, checking them and drawing them."""
