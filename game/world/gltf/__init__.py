"""Reads a glTF 2.0 model as coloured triangles.

Ursina's `panda3d-gltf` is not used: it opens whatever path a model names, passes over sparse accessors and
required extensions, and prints its complaints in place of raising them.
"""
