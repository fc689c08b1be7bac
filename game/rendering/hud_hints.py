"""What views tell the parts of the HUD that they share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from components.hud import Hud
from components.space import Vector
from components.view import Prompt


@dataclass
class HudHints:
    #: Each gives places to mark on the map, the next first.
    map_goals: list[Callable[[], list[Vector]]] = field(default_factory=list)
    #: Gives the places and colours of the other players.
    map_players: Callable[[], list[tuple[Vector, tuple[float, float, float, float]]]] = list
    #: True where buttons fill the top of the screen, so that the banners begin lower.
    has_top_row: bool = False
    #: True while the eye is in a cockpit, whose panel has the flight instruments.
    has_panel: bool = False
    #: True while the tray of figures is open along the bottom.
    has_tray: bool = False
    #: True while a card is shown between the aircraft and the instruments.
    has_bottom_card: bool = False
    #: True while the autopilot's stick is shown, where the first-play help would be.
    has_stick_display: bool = False
    #: True while the first-play help is shown at the left.
    has_first_help: bool = False
    #: Views have filled that side down to the first of these, and from the second on.
    left_column_bottom: float = 0
    left_corner_top: float = 1
    #: The prompts teach the controls, so a first round needs no list of them.
    names_its_keys: bool = False
    #: The ids of messages that need no banner.
    shown_elsewhere: set[str] = field(default_factory=set)
    #: Gives what to press next, to be shown under the objective.
    prompt: Callable[[], Prompt | None] = lambda: None
    #: The actions whose buttons have something behind them that must be seen.
    see_through: frozenset[str] = frozenset()
    #: How far down the screen the banners reach in this frame.
    banners_bottom: float = 0
    #: What a replay shows in place of speed and altitude.
    replay_readings: Callable[[Hud], str] | None = None
