"""Reading and writing what is on disk: assets, scripts, settings and progress."""
