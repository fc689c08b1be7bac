"""Aircraft, guns and vehicles, as meshes."""
