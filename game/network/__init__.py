"""Flying together: a server that keeps the lobby and referees, and a client for each player."""

DEFAULT_PORT = 47800
