"""An open-ended figure that keeps state, moves against its nose, and speaks."""

from dataclasses import dataclass

from systems.maneuvers import TICK, Flight, ManeuverSystem, ease


@dataclass
class Slide:
    rise: float = 24
    top: float = 0


class TailSlide(ManeuverSystem):
    name = "tail_slide"
    message = "Tail slide"
    duration = None
    key = "f2"

    def fly(self, flight: Flight) -> None:
        slide = flight.state(Slide)
        slide.rise -= 9.81 * TICK
        slide.top = max(slide.top, flight.position.y)
        flight.aim(pitch=70 * (ease(min(flight.elapsed / 2, 1)) - ease(max(flight.elapsed - 2, 0) / 2)))
        flight.move(east=3, up=slide.rise, south=-flight.speed / 2)
        if slide.rise < 0:
            flight.say(f"Sliding back from {slide.top:.0f} m")
        if flight.elapsed > 4 - TICK / 2:
            flight.finish()
