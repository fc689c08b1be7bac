"""The instruments on a cockpit's panel. They give their own light, so they can be read at night."""

from panda3d.core import NodePath

from components.real_flight import FLAP_NOTCHES, Airframe, Stress
from components.seats import Rect
from game.features.cameras.dials import (
    BEZEL,
    FACE,
    Place,
    Scale,
    draw_bands,
    draw_case,
    draw_marks,
    draw_needle,
)
from game.features.instruments.panel import attitude_ball, draw_wings, tilt_ball
from game.features.real_flight.instruments import GREEN, speed_bands
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from game.rounds.units import compass_heading, height_in, speed_in
from systems.view.cockpit import Readings

_AIRSPEED = Place(-0.2, 0.19, 0.097)
_ATTITUDE = Place(0, 0.19, 0.097)
_ALTIMETER = Place(0.2, 0.19, 0.097)
_POWER = Place(-0.39, 0.245, 0.083)
_CLIMB = Place(0.39, 0.245, 0.083)
#: The flaps are shown here; or the load, where there are none.
_SPARE = Place(-0.285, 0.402, 0.09)
_HEADING = Place(0.285, 0.402, 0.09)
_SLIP_TUBE = Rect(-0.075, 0.295, 0.15, 0.034)
_POWER_SCALE = Scale(0, 100)
_FLAP_SCALE = Scale(0, FLAP_NOTCHES[-1], -90, 90)
#: With no airframe, the airspeed scale ends at this many metres a second.
_ARCADE_TOP_SPEED = 80
_FIGURE = 0.032


class Panel:
    def __init__(self, stage: Stage, root: NodePath, airframe: Airframe | None) -> None:
        self.settings = stage.settings
        self.airframe = airframe
        self._has_flaps = bool(airframe and airframe.wing.has_flaps and not airframe.equipment.g_meter)
        self._is_glider = bool(airframe and airframe.is_glider)
        self._bands = speed_bands(airframe) if airframe else [(0.0, _ARCADE_TOP_SPEED, GREEN)]
        self._speed_scale = Scale(0, self._bands[-1][1])
        reach = 12 if airframe and airframe.equipment.g_meter else 6
        self._load_scale = Scale(-reach, reach)

        def canvas(layer: int, place: Place | None = None) -> Canvas:
            made = Canvas(stage.window, root, layer)
            if place:
                made.root.set_pos(place.x, -place.y, 0)
            return made

        self._faces = canvas(0)
        self._ball = attitude_ball(stage, root, _ATTITUDE.radius - 0.002)
        self._ball.set_pos(_ATTITUDE.x, -_ATTITUDE.y, 0)
        self._card = canvas(1, _HEADING)
        self._slip = canvas(1)
        self._tell_tales = [] if self._has_flaps else [canvas(1, _SPARE), canvas(1, _SPARE)]
        self._thousands = canvas(2, _ALTIMETER)
        self._needles = {place: canvas(2, place) for place in (_AIRSPEED, _ALTIMETER, _POWER, _CLIMB, _SPARE)}
        self._glass = canvas(3)
        self._figures = canvas(4)

    def show(self, readings: Readings, stress: Stress | None) -> None:
        units = self.settings.units
        if self._faces.is_stale(units):
            self._draw(units)
        altitude, _ = height_in(units, readings.altitude * 100)  # In hundredths, for a smooth needle.
        spare = (
            _FLAP_SCALE.angle(readings.flaps) if self._has_flaps else self._load_scale.angle(readings.load)
        )
        angles = {
            _AIRSPEED: self._speed_scale.angle(readings.airspeed),
            _ALTIMETER: altitude / 100_000 * 360,
            _POWER: _POWER_SCALE.angle(readings.power * 100),
            _CLIMB: _climb_scale(units).angle(readings.climb),
            _SPARE: spare,
        }
        for place, angle in angles.items():
            self._needles[place].root.set_r(angle)
        self._thousands.root.set_r(angles[_ALTIMETER] / 10)
        self._card.root.set_r(readings.attitude.yaw)
        self._slip.root.set_x(readings.ball * (_SLIP_TUBE.width - _SLIP_TUBE.height) / 2)
        tilt_ball(self._ball, readings.attitude)
        extremes = (stress.least_load, stress.most_load) if stress else (1, 1)
        for tell_tale, load in zip(self._tell_tales, extremes, strict=False):
            tell_tale.root.set_r(self._load_scale.angle(load))
        self._show_figures(readings, units)

    def _show_figures(self, readings: Readings, units: str) -> None:
        figures = {
            _AIRSPEED: str(speed_in(units, readings.airspeed)[0]),
            _ALTIMETER: str(height_in(units, readings.altitude)[0]),
            _POWER: f"{readings.power:.0%}",
            _SPARE: self._spare_figure(readings),
        }
        heading = f"{compass_heading(readings.attitude.yaw):03}"
        if self._figures.is_stale(figures, heading):
            with self._figures.redraw():
                for (x, y, radius), figure in figures.items():
                    self._figures.text(figure, x, y + radius * 0.64, _FIGURE, align="centre", room=0.085)
                self._figures.text(heading, _HEADING.x, _HEADING.y, _FIGURE, align="centre")

    def _spare_figure(self, readings: Readings) -> str:
        if not self._has_flaps:
            return f"{readings.load:z.1f}"
        return f"{readings.flaps / FLAP_NOTCHES[1]:.0f}" if self._is_glider else f"{readings.flaps:.0f}°"

    def _draw(self, units: str) -> None:
        face = self._faces
        with face.redraw(), self._slip.redraw():
            self._draw_airspeed(units)
            face.arc(*_ATTITUDE[:2], _ATTITUDE.radius - 0.003, 0.006, BEZEL)
            draw_case(face, _ALTIMETER, f"ALT {height_in(units, 0)[1]}")
            draw_marks(face, _ALTIMETER, [(at * 36, "" if 3 < at < 7 else str(at)) for at in range(10)])
            draw_case(face, _POWER, "WINCH" if self._is_glider else "POWER")
            draw_bands(face, _POWER, _POWER_SCALE, [(30, 80, GREEN), (80, 100, theme.ACCENT)])
            draw_marks(
                face, _POWER, [(_POWER_SCALE.angle(at), "50" if at == 50 else "") for at in range(0, 101, 25)]
            )
            self._draw_climb(units)
            self._draw_spare()
            draw_case(face, _HEADING)
            face.panel(_SLIP_TUBE, (0.86, 0.87, 0.78, 1))
            self._slip.disc(*_SLIP_TUBE.centre, 0.0145, FACE)
        with self._card.redraw():
            points = {0: "N", 90: "E", 180: "S", 270: "W"}
            draw_marks(
                self._card,
                Place(0, 0, _HEADING.radius),
                [(at, points.get(at, "")) for at in range(0, 360, 15)],
            )
        for place, needle in self._needles.items():
            draw_needle(needle, place.radius - 0.012)
        draw_needle(self._thousands, 0.042, 0.006)
        for tell_tale in self._tell_tales:
            with tell_tale.redraw():
                tell_tale.arrow(0, 0.008 - _SPARE.radius, 0.012, 180, theme.TEXT)
        self._draw_glass()

    def _draw_airspeed(self, units: str) -> None:
        scale = self._speed_scale
        top, unit = speed_in(units, scale.high)
        per_unit = 1000 / speed_in(units, 1000)[0]
        step = next(step for step in (20, 40, 50, 100, 200, 400) if top / step < 5.5)
        marks = [
            (
                scale.angle(at * per_unit),
                str(at) if at % step == 0 and 0 < at < 0.85 * top else "",
            )
            for at in range(0, top + 1, step // 2)
        ]
        draw_case(self._faces, _AIRSPEED, unit)
        draw_bands(self._faces, _AIRSPEED, scale, self._bands)
        draw_marks(self._faces, _AIRSPEED, marks)

    def _draw_climb(self, units: str) -> None:
        face = self._faces
        scale = _climb_scale(units)
        numerals = ("", "1", "0", "1", "2") if units == "aviation" else ("", "5", "0", "5", "10")
        angles = (scale.angle(scale.high * at / 4) for at in range(-4, 5))
        draw_case(face, _CLIMB, "k fpm" if units == "aviation" else "m/s")
        draw_marks(
            face, _CLIMB, [(angle, "" if at % 2 else numerals[at // 2]) for at, angle in enumerate(angles)]
        )
        face.text("UP", _CLIMB.x, _CLIMB.y - 0.024, 0.021, theme.MUTED, "centre")

    def _draw_spare(self) -> None:
        face = self._faces
        if self._has_flaps:
            draw_case(face, _SPARE, "AIRBRAKE" if self._is_glider else "FLAPS")
            labels = range(len(FLAP_NOTCHES)) if self._is_glider else FLAP_NOTCHES
            angles = map(_FLAP_SCALE.angle, FLAP_NOTCHES)
            draw_marks(face, _SPARE, list(zip(angles, map(str, labels), strict=True)))
            return
        scale = self._load_scale
        least = self.airframe.limits.least_load if self.airframe else scale.low
        most = self.airframe.limits.most_load if self.airframe else scale.high
        draw_case(face, _SPARE, "G")
        bands = [(scale.low, least, theme.DANGER), (least, most, GREEN), (most, scale.high, theme.DANGER)]
        draw_bands(face, _SPARE, scale, bands)
        loads = {at: scale.high * at / 6 for at in range(-6, 7)}
        marks = [
            (scale.angle(load), f"{load:g}" if at in (-4, -2, 0, 2, 4) else "") for at, load in loads.items()
        ]
        draw_marks(face, _SPARE, marks)

    def _draw_glass(self) -> None:
        """What stands still in front of the moving parts."""
        glass = self._glass
        with glass.redraw():
            draw_wings(glass, _ATTITUDE.x, _ATTITUDE.y)
            glass.arrow(_HEADING.x, _HEADING.y - _HEADING.radius + 0.006, 0.013, 180, theme.ACCENT)
            for side in (-0.018, 0.018):
                glass.line([(side, _SLIP_TUBE.top), (side, _SLIP_TUBE.top + _SLIP_TUBE.height)], 0.003, FACE)
            # A needle passes behind the figure.
            glass.panel(Rect(_ALTIMETER.x - 0.044, _ALTIMETER.y + 0.044, 0.088, 0.035), FACE, 0.012)


def _climb_scale(units: str) -> Scale:
    """Level is at nine o'clock. It reads to 10 m/s, or to 2,000 feet a minute."""
    reach = 10.16 if units == "aviation" else 10
    return Scale(-reach, reach, -265, 85)
