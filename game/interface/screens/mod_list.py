"""The page of Settings that lists mods, and switches them off and on."""

from pathlib import Path

from game.files.folders import mod_folder
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices


def mods_menu(app: AppServices) -> Menu:
    def switch(name: str, on: bool) -> None:
        off = {*app.settings.mods_off} - {name}
        app.change(mods_off=sorted(off if on else {*off, name}))
        app.mods.switch(name, on)

    def row(name: str) -> Row:
        entry = app.mods.entries[name]
        mod = entry.mod
        path, separator, rest = mod.fault.partition(", line ")
        return Row(
            name,
            adjust=lambda step: switch(name, not entry.is_on),
            value="Faulty" if mod.fault else "On" if entry.is_on else "Off",
            detail=f"{Path(path).name}{separator}{rest}" if mod.fault else entry.found.description,
            alert=bool(mod.fault),
        )

    lines = ("A mod that you switch on joins your next round",)
    return Menu(
        "Mods",
        lambda: [row(name) for name in sorted(app.mods.entries)],
        app.back,
        lines if app.mods.entries else ("None yet. Put mods in", str(mod_folder())),
        width=1.3,
    )
