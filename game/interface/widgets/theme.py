"""The interface's one palette."""

type Colour = tuple[float, float, float, float]

TEXT: Colour = (1, 1, 1, 1)
MUTED: Colour = (0.72, 0.8, 0.89, 1)
FADED: Colour = (1, 1, 1, 0.5)
INK: Colour = (0.05, 0.1, 0.19, 1)
#: Over the scene; and the heavier one, behind a menu.
GLASS: Colour = (0.05, 0.1, 0.19, 0.66)
THIN_GLASS: Colour = (0.05, 0.1, 0.19, 0.3)
PANEL: Colour = (0.05, 0.1, 0.19, 0.9)
ROW: Colour = (0.15, 0.23, 0.36, 1)
DIM: Colour = (0.38, 0.46, 0.58, 1)
ACCENT: Colour = (1, 0.76, 0.22, 1)
DANGER: Colour = (0.8, 0.15, 0.12, 0.94)
THREAT: Colour = (1, 0.24, 0.18, 1)
GOOD: Colour = (0.45, 0.87, 0.52, 1)
RIBBON: Colour = (0.2, 0.48, 0.95, 1)
MEDALS: tuple[Colour, ...] = ((1, 0.84, 0.35, 1), (0.8, 0.84, 0.89, 1), (0.85, 0.58, 0.36, 1))

RADIUS = 0.018


def shaded(colour: Colour, light: float) -> Colour:
    red, green, blue, alpha = colour
    return red * light, green * light, blue * light, alpha
