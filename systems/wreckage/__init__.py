"""What is left of a machine that has crashed or been shot down. It is only seen, and changes no round."""
