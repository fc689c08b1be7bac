"""What a player's game makes of the host's round."""

import json

import numpy as np
import pytest
from PIL import Image
from support.mods import install_example

from game.application.bench.loopback_game import LoopbackGame
from game.errors import UserError
from game.modes import MODES
from game.mods.library import Mods
from game.network.invitations import without_paths
from game.rounds.replays.header import Header
from game.rounds.setup import Setup


def test_a_missing_mod_is_named_and_one_who_has_it_flies():
    install_example("fuel")
    with LoopbackGame("island", ["flight=real"], mods=Mods(["fuel"])) as game:
        ann = game.join("Ann")
        game.start()
        game.run(1)
        assert "fuel" in ann.trace()
        game.join("Bo").mods = Mods(["none"])
        with pytest.raises(UserError, match=r"cannot be flown here: the mod 'fuel' is switched off$"):
            game.run(1)


def test_a_terrain_file_goes_by_its_name_alone_and_a_missing_one_is_named(tmp_path):
    path = tmp_path / "secret folder" / "hills.png"
    path.parent.mkdir()
    Image.fromarray(np.arange(65 * 65).reshape(65, 65).astype(np.uint8)).save(path)
    with LoopbackGame("island", [f"terrain={path}"]) as game:
        ann = game.join("Ann")
        with pytest.raises(UserError, match=r"it needs the terrain file 'hills\.png'"):
            game.start()
        assert "secret" not in json.dumps(ann.client.invitation.header)


@pytest.mark.parametrize("path", ["/home/ann/jet.glb", r"C:\Users\ann\jet.glb", "../../jet.glb"])
def test_the_path_of_an_aircrafts_model_does_not_cross(path):
    island = MODES["island"]
    header = Header.of(island, Setup(options=island.parse_options(["flight=real"])), True)
    header.files["aircraft"] = header.files["aircraft"] | {"Model": path}
    assert without_paths(header, island).files["aircraft"]["Model"] == "jet.glb"
