"""What each quality setting spends."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    #: A chunk of land is drawn in four finer parts while it is nearer than this many times its width.
    detail_reach: float
    #: The share of the trees on middle and on coarse chunks. The finest have all, as all can be hit.
    tree_shares: tuple[float, float]
    #: Over ground from a file: the reach, and the facets along a far chunk's side.
    real_detail_reach: float
    facets: int
    #: False for water with no swell and no glint, which are costly in every pixel. Lakes are then
    #: drawn with the land.
    waves: bool = True
    #: True to paint the shadows of trees and hills on the land.
    shadows: bool = False
    #: The width of the far mountains' facets, as a multiple of the finest.
    mountain_facets: int = 1
    #: The share of the raindrops and wisps of cloud that is drawn.
    weather_share: float = 1
    #: Tiles of cumulus along the side of the square that is laid around the eye. It is odd.
    cumulus_tiles: int = 5


QUALITY = {
    "low": Quality(0.3, (0.18, 0.02), 0.3, 16, waves=False, mountain_facets=2, weather_share=0.4),
    "medium": Quality(0.7, (0.36, 0.06), 0.45, 18),
    "high": Quality(2.2, (1.0, 0.7), 1.3, 32, shadows=True, cumulus_tiles=9),
}
