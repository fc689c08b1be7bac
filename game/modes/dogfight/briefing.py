"""The card beside the options: a map of the battle, its orders, and the best score."""

from collections import Counter
from dataclasses import dataclass

from components.dogfight import FIGHTERS, Plan
from components.pilots import OURS
from components.seats import Rect
from game.features.dogfight.choices import SORTIES
from game.features.dogfight.markers import FRIEND
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.interface.widgets.charts import Chart, area_around, draw_chart, on_chart
from game.interface.widgets.shapes import Point, polar
from game.rounds.units import compass_heading, short_clock_text

_MAP = Rect(0.025, 0.025, 0.4, 0.4)
_LEFT = 0.45
_WIDTH = 0.86
_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_FIGHT = "The enemy has {fighters} in the air. Put the cross on the green lead mark, and fire."
_ORDERS = {
    "duel": _FIGHT,
    "team": _FIGHT,
    "survival": "They come in waves, more and better as time goes on. Each that you beat brings repairs.",
    "intercept": "Three bombers are coming from the {origin}, with {fighters}. Keep them from the village.",
    "escort": "Three of our bombers are flying home, hunted by {fighters}. Two must reach the village.",
    "balloons": "Four balloons watch the south coast. Burn them within {limit}. Expect guns, and {fighters}.",
    "boats": "Three gunboats lie off the coast. Sink them within {limit}. Expect flak, and {fighters}.",
    "strike": "The enemy holds the airstrip. Destroy its depots and radar within {limit}. "
    "Expect flak, and {fighters}.",
}
_AIRCRAFT = {
    "turner": "The turner wins a turning fight. Keep close, and keep turning.",
    "climber": "The climber is faster. Dive, shoot, and climb away.",
}


@dataclass(frozen=True)
class Briefing:
    chart: Chart
    plan: Plan
    aircraft: str
    best: int | None
    size = (_WIDTH, 0.55)


def orders_for(plan: Plan) -> str:
    sorts = Counter(entry.sort for entry in plan.entries if entry.team != OURS)
    count = sum(sorts[sort] for sort in FIGHTERS)
    return _ORDERS["boats" if sorts["boat"] else plan.kind].format(
        fighters="1 fighter" if count == 1 else f"{count} fighters",
        origin=_POINTS[round(compass_heading(plan.starts[1].yaw + 180) / 45) % 8],
        limit=short_clock_text(plan.seconds or 0),
    )


def heading_of(plan: Plan) -> str:
    return SORTIES.get(plan.kind, plan.kind.title())


def _dart(canvas: Canvas, at: Point, size: float, degrees: float, colour: theme.Colour) -> None:
    """Long enough for its point to be told from its other corners."""
    canvas.polygon([polar(*at, size, degrees + corner) for corner in (0, 150, 210)], colour)


@draw_card.register
def _draw(card: Briefing, canvas: Canvas) -> None:
    plan = card.plan
    places = [
        (each.position.x, each.position.z)
        for each in (*plan.starts, *(entry.spawn for entry in plan.entries))
    ]
    area = area_around([*places, (-1200, -1200), (1200, 1200)], 3000)
    draw_chart(canvas, _MAP, card.chart, area)

    def at(x: float, z: float) -> Point:
        return on_chart(_MAP, area, (x, z))

    if plan.kind in ("intercept", "escort"):
        canvas.line([at(end.x, end.z) for end in plan.route], 0.003, theme.TEXT)
    for entry in plan.entries:
        x, y = at(entry.spawn.position.x, entry.spawn.position.z)
        colour = FRIEND if entry.team == OURS else theme.THREAT
        if entry.is_objective:
            canvas.disc(x, y, 0.011, theme.ACCENT)
        if entry.spawn.speed:
            _dart(canvas, (x, y), 0.014, -entry.spawn.yaw, colour)
        else:
            canvas.disc(x, y, 0.006, colour)
    own = plan.starts[0]
    for size, colour in ((0.023, theme.INK), (0.017, theme.TEXT)):
        _dart(canvas, at(own.position.x, own.position.z), size, -own.yaw, colour)

    room = _WIDTH - _LEFT - 0.025
    canvas.text(heading_of(plan), _LEFT, 0.055, 0.042, room=room)
    for number, line in enumerate(canvas.wrapped(orders_for(plan), 0.029, room)):
        canvas.text(line, _LEFT, 0.112 + 0.04 * number, 0.029, theme.MUTED, room=room)
    canvas.text("Best", _LEFT, 0.405, 0.031, theme.MUTED)
    canvas.text(
        f"{card.best} points" if card.best else "None yet", _LEFT + room, 0.405, 0.036, theme.ACCENT, "right"
    )
    canvas.text(_AIRCRAFT[card.aircraft], 0.025, 0.487, 0.029, room=_WIDTH - 0.05)
