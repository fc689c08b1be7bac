"""A person's seat: it turns keys and touches into commands, and keeps the HUD."""
