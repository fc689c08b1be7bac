"""The rules' share of network play. They know of samples and rulings, and nothing of sockets."""
