"""The features that any mode can list. Each declares itself in one `Feature`, beside its view."""
