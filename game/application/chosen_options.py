"""The options of each mode's next round, as the menus have left them."""

from typing import Any

from game.errors import UserError
from game.rounds.mode import Mode
from game.world.terrain.files import stop_offering
from game.world.terrain.options import AUTO


class ChosenOptions:
    def __init__(self) -> None:
        self._by_mode: dict[str, dict[str, Any]] = {}
        self._forms: dict[tuple[str, str], object] = {}

    def of(self, mode: Mode) -> dict[str, Any]:
        """An option that a mod has just added, or has declared anew, has its default."""
        chosen = self._by_mode.setdefault(mode.key, {})
        forms = {
            (mode.key, key): (each.default, each.words, each.limits) for key, each in mode.options.items()
        }
        if fresh := [key for (_, key), form in forms.items() if self._forms.get((mode.key, key)) != form]:
            defaults = mode.parse_options(for_player=True)
            chosen.update({key: defaults[key] for key in fresh})
            self._forms |= forms
        return chosen

    def drop_terrain_blamed_by(self, error: UserError) -> None:
        for options in self._by_mode.values():
            if options.get("terrain") and str(error).startswith(str(options["terrain"].path)):
                if options["encoding"] == AUTO:
                    stop_offering(options["terrain"])
                options.update(terrain=None, encoding=AUTO)
