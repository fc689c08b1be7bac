"""Writes the player's rounds into the logbook: their time, their landings, and any feat."""

from collections.abc import Callable

import esper

from components.crashes import Crashed
from components.space import TICKS_PER_SECOND
from game.features.logbook.feats import all_feats, feats_in
from game.files.progress import ProgressFile
from game.rounds.career import Feat
from game.rounds.logbook import log_feat, log_flying, logbook_of
from game.rounds.replays.playback import Playback
from game.rounds.session import Session
from systems.resources import optional_resource

_LOOK_TICKS = 12
#: Time is saved this often, so that little is lost with the game.
_SAVE_SECONDS = 120
#: A shorter flight is a bounce.
_SHORTEST_FLIGHT = 4 * TICKS_PER_SECOND


class LogbookWriter:
    def __init__(self, progress: ProgressFile, announce: Callable[[Feat], None]) -> None:
        self.progress = progress
        self.announce = announce
        self._session: Session | None = None
        self._looked_at = 0
        self._seconds = 0.0
        self._landings = 0
        self._aloft = 0

    def watch(self, session: Session) -> None:
        """Call it in every frame of play."""
        if isinstance(session, Playback) or not session.enters_records:
            return
        if session is not self._session:
            self.save()
            self._session = session
            self._looked_at = session.clock.ticks
            self._aloft = 0
        ticks = session.clock.ticks - self._looked_at
        if ticks >= _LOOK_TICKS:
            self._looked_at += ticks
            self._seconds += ticks / TICKS_PER_SECOND
            self._count_landing(session, ticks)
            self.look_for_feats(session)
        if self._seconds >= _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        """It also looks for the feats that follow from what has been saved."""
        if self._session is None:
            return
        if self._seconds:
            log_flying(self.progress, self._session.mode.key, self._seconds, self._landings)
        self._seconds = self._landings = 0
        for feat in all_feats():
            if feat.kinds == (ProgressFile,):
                self._try(feat, [self.progress])

    def end_round(self) -> None:
        self.save()
        self._session = None

    def look_for_feats(self, session: Session) -> None:
        session.activate()
        pilot = session.pilots[session.first_seat]
        if session is not self._session or session.mode.ruling_mods or esper.has_component(pilot, Crashed):
            return
        for feat in feats_in(session.mode.name):
            found = [esper.try_component(pilot, kind) or _only(kind) for kind in feat.kinds]
            if all(each is not None for each in found):
                self._try(feat, found)

    def _try(self, feat: Feat, found: list[object]) -> None:
        if feat.name not in logbook_of(self.progress)["feats"] and feat.test(*found):
            log_feat(self.progress, feat.name)
            self.announce(feat)

    def _count_landing(self, session: Session, ticks: int) -> None:
        session.activate()
        is_down = any(
            feature.is_landed(session.pilots[session.first_seat]) for feature in session.mode.active
        )
        has_crashed = session.component(Crashed) is not None
        self._landings += is_down and not has_crashed and self._aloft >= _SHORTEST_FLIGHT
        self._aloft = 0 if is_down or has_crashed else self._aloft + ticks


def _only(kind: type) -> object:
    """A resource. Where several entities have one, it is somebody else's component."""
    return optional_resource(kind) if len(esper.get_component(kind)) == 1 else None
