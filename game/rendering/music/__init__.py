"""The music: scores are read, arranged bar by bar, synthesised and streamed."""
