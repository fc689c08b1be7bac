"""All adaptation of Ursina and Panda3D: the window, shaders, meshes and sound."""
