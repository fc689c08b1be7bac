"""Landscapes, skies and machines, generated as arrays of triangles."""
