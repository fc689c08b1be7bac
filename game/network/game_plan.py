"""What the host has chosen to fly, and the round that this makes for some players."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.errors import UserError
from game.files.options import Chosen
from game.network.messages import LONGEST_LINE, MOST_OPTION_LINES, Member, plain_text
from game.rounds.mode import Mode
from game.rounds.setup import Entrant, Setup
from game.rounds.together import MOST_PLAYERS, PERSONAL_OPTIONS, Together
from systems.aerobatics.system import ManeuverSystem


def together_of(mode: Mode, modes: Sequence[Mode]) -> Together:
    if mode.together is None:
        names = ", ".join(each.name for each in modes if each.together)
        raise UserError(f"{mode.name} cannot be flown together; choose from: {names}")
    return mode.together


@dataclass(frozen=True)
class GamePlan:
    mode: Mode
    #: A menu may change them until the round starts.
    chosen: Chosen
    seed: int
    maneuvers: tuple[ManeuverSystem, ...]

    @property
    def together(self) -> Together:
        return together_of(self.mode, ())

    @property
    def options(self) -> Chosen:
        fixed = self.together.fixed_options.items()
        return {**self.chosen, **{key: self.mode.options[key].parse(key, typed) for key, typed in fixed}}

    @property
    def places(self) -> tuple[int, ...]:
        return self.together.places(self.options, self.seed)

    def option_lines(self) -> list[tuple[str, str]]:
        """The label and value of each option that holds for everyone."""
        lines = []
        for key, option in self.mode.options.items():
            is_shared = key not in PERSONAL_OPTIONS and key not in self.together.fixed_options
            value = self.chosen[key] or (option.fallback and option.fallback())
            if option.label and is_shared and value and option.shown_if(self.chosen):
                words = next((words for offer, words in option.offered if offer == value), None)
                name = value if isinstance(value, str | int | float) else getattr(value, "title", value.name)
                lines.append((option.label[:LONGEST_LINE], plain_text(str(words or name))[:LONGEST_LINE]))
        return lines[:MOST_OPTION_LINES]

    def setup_for(self, fliers: Sequence[Member], draw: int) -> Setup:
        """The players have the first places, in their order."""
        places = (1,) if self.together.in_turns else self.places
        teams = [min(member.team, len(places) - 1) for member in fliers]
        pilots = [
            Entrant(False, team, each.name, True, each.colour)
            for team, each in zip(teams, fliers, strict=True)
        ]
        while len(pilots) < MOST_PLAYERS:
            lacking = [team for team, count in enumerate(places) if teams.count(team) < count]
            if not lacking:
                break
            teams.append(min(lacking, key=teams.count))
            pilots.append(Entrant(False, teams[-1], is_remote=True))
        return Setup(
            self.seed,
            self.options,
            self.maneuvers,
            watched=False,
            touchable=False,
            draw=draw,
            pilots=tuple(pilots),
        )
