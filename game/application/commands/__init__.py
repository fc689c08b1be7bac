"""One module for each `wingover` command."""
