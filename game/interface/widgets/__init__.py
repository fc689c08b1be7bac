"""The one set of 2D parts that the HUD and every menu are drawn with."""
