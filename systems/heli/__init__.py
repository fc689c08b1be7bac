"""Flying and fighting a helicopter in one vertical plane."""
