"""The colours of the land, unlit."""

import numpy as np

from game.world.mesh import rgba

SAND = rgba("#e3d3a0")
ROCK = rgba("#9b9689")
SNOW = rgba("#f1f4f8")
LUSH = rgba("#62a744")
DRY = rgba("#a3b953")
WOOD_FLOOR = rgba("#3c7539")
SHALLOWS = rgba("#58c7c4")
DEEPS = rgba("#1767ad")
CROPS = np.array(
    [rgba(code) for code in ("#e2c45c", "#8cc04b", "#d3b765", "#6fae43", "#a8835a", "#b9cc58", "#ecd54a")]
)
LEAVES = np.array([rgba(code) for code in ("#4f9a3c", "#66a83f", "#43893d", "#7db344", "#4f9a3c", "#c9a53a")])
NEEDLES = np.array([rgba(code) for code in ("#2b6e45", "#337a48", "#276243")])
