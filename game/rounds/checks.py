"""Names the slips in a list of features, which would otherwise show only as odd behaviour."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from game.files.settings import SOURCE
from game.rounds.feature import Feature

_NAME = re.compile(r"[a-z][a-z0-9_]*[+-]?")


def check_names(mode: str, features: Sequence[Feature]) -> None:
    """Of what users type, which is always matched in lower case."""
    controls = [control for feature in features for control in feature.controls]
    options = (key for feature in features for key in feature.options)
    for name in (mode, *options, *(control.action for control in controls)):
        if not _NAME.fullmatch(name):
            raise ValueError(f"{mode}: the name {name!r} must be lower-case letters, digits and underscores")
    for source in (source for control in controls for source in control.sources):
        if not SOURCE.fullmatch(source):
            raise ValueError(f"{mode}: the source {source!r} must name its device, as 'key:f' does")


def check_conditions(mode: str, features: Sequence[Feature]) -> None:
    words = {key: option.words for feature in features for key, option in feature.options.items()}
    for feature in features:
        for key, value in feature.conditions:
            if value not in words.get(key, ()):
                raise ValueError(
                    f"{mode}: {feature.name!r} is only for {key}={value}, which it does not offer"
                )


def check_features(mode: str, features: Sequence[Feature]) -> None:
    """Of one round."""
    earlier: set[str] = set()
    for feature in features:
        for need in feature.needs:
            if need not in earlier:
                raise ValueError(f"{mode}: the feature {feature.name!r} needs {need!r} before it")
        earlier |= {feature.name, feature.kind}
    _check_unique(mode, "feature", (feature.name for feature in features))
    _check_unique(mode, "option", (key for feature in features for key in feature.options))
    _check_unique(mode, "channel", (channel.name for feature in features for channel in feature.channels))


def _check_unique(mode: str, what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{mode}: it has more than one {what} named {name!r}")
