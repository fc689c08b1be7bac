"""The key that signs a package: the user's own, or Android's usual debug key."""

import getpass
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from freezing.toolbox import run_step
from game.errors import UserError, choose

PASSWORD_VARIABLE = "WINGOVER_KEYSTORE_PASSWORD"
#: The Android SDK's own, known to everyone.
_DEBUG_ALIAS = "androiddebugkey"
_DEBUG_PASSWORD = "android"


@dataclass(frozen=True)
class Key:
    store: Path
    alias: str
    password: str = field(repr=False)


def debug_key(tools: Mapping[str, Path]) -> Key:
    """Kept from build to build, as a phone takes an update only from the key that it first saw."""
    key = Key(Path.home() / ".android" / "debug.keystore", _DEBUG_ALIAS, _DEBUG_PASSWORD)
    if not key.store.exists():
        key.store.parent.mkdir(exist_ok=True)
        kind = ("-keyalg", "RSA", "-keysize", "2048", "-validity", "10000", "-dname", "CN=Android Debug")
        _run_with("Making a debug key", key, tools["keytool"], "-genkeypair", "-alias", key.alias, *kind)
    return key


def users_key(tools: Mapping[str, Path], store: Path, alias: str | None) -> Key:
    """Opened at once, so that a wrong password is not found out after the build."""
    password = os.environ.get(PASSWORD_VARIABLE)
    if password is None and not sys.stdin.isatty():
        raise UserError(f"set {PASSWORD_VARIABLE} to the password of {store}")
    key = Key(store.resolve(), "", password or getpass.getpass(f"Password of {store}: "))
    listing = _run_with("Opening your keystore", key, tools["keytool"], "-list")
    aliases = re.findall(r"(?m)^([^,\n]+),.*PrivateKeyEntry", listing)
    if alias is None and len(aliases) != 1:
        raise UserError(f"{store} holds {len(aliases)} keys; name one with --key-alias: {', '.join(aliases)}")
    return Key(key.store, choose(alias, aliases, "key alias") if alias else aliases[0], key.password)


def sign_bundle(tools: Mapping[str, Path], bundle: Path, key: Key) -> None:
    _run_with("Signing the bundle", key, tools["jarsigner"], bundle, key.alias)


def _run_with(doing: str, key: Key, tool: Path, *arguments: str | Path) -> str:
    # On a command line, the password would show in the list of processes.
    command = [tool, "-keystore", key.store, "-storepass:env", PASSWORD_VARIABLE, *arguments]
    return run_step(doing, command, variables={PASSWORD_VARIABLE: key.password})
