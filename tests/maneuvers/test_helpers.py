"""Users' files import helpers beside them. Mods are loaded by the same code as these maneuvers."""

import random
import sys

import pytest

from game.features.aerobatics.library import Library
from game.files.user_code import CodeFolder


def figure(name, imports, duration):
    return (
        f"from systems.maneuvers import *\n{imports}\n\n"
        f"class Figure(ManeuverSystem):\n    name = message = {name!r}\n"
        f"    duration = {duration}\n    segments = [roll(360)]\n"
    )


@pytest.fixture
def save(home):
    def write(name, text):
        path = home / "maneuvers" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("helper", "imports", "duration"),
    [
        ("_helper.py", "import _helper", "_helper.SECONDS"),
        ("helper.py", "from helper import SECONDS", "SECONDS"),
        ("helper.py", "from . import helper", "helper.SECONDS"),
        ("helper.py", "from .helper import *", "SECONDS"),
        ("tools/__init__.py", "import tools", "tools.SECONDS"),
        ("kit/deep/times.py", "import kit.deep.times", "kit.deep.times.SECONDS"),
        ("kit/times.py", "from kit import times as t", "t.SECONDS"),
    ],
)
def test_saving_a_helper_reloads_those_who_use_it_and_no_others(helper, imports, duration, save):
    save(helper, "SECONDS = 3")
    save("mine.py", figure("mine", imports, duration))
    save("other.py", figure("other", "", 1))
    library = Library()
    first, other = library.systems["mine"], library.systems["other"]
    assert (first.duration, library.faults) == (3, [])
    save(helper, "SECONDS = 4.5")
    assert library.refresh()
    assert (library.systems["mine"].duration, library.faults) == (4.5, [])
    assert library.systems["mine"].source_checksum != first.source_checksum
    assert library.systems["other"] is other


def test_a_helper_that_comes_late_or_through_another_is_taken_up(save):
    path = save("mine.py", figure("mine", "from _a import SECONDS", "SECONDS"))
    library = Library()
    assert library.faults == [f"{path}, line 2: ModuleNotFoundError: No module named '_a'"]
    save("_a.py", "from _b import SECONDS")
    library.refresh()
    save("_b.py", "import _a\nSECONDS = 7")
    library.refresh()
    assert (library.systems["mine"].duration, library.faults) == (7, [])


@pytest.mark.parametrize("name", ["helper", "_helper"])
@pytest.mark.parametrize(
    ("text", "cause"), [("\nSECONDS = 1 / 0", "ZeroDivisionError"), ("\nSECONDS = = 1", "SyntaxError")]
)
def test_a_fault_in_a_helper_is_told_once_at_its_own_line(name, text, cause, save):
    path = save(f"{name}.py", text)
    save("mine.py", figure("mine", f"from {name} import SECONDS", "SECONDS"))
    (fault,) = Library().faults
    assert fault.startswith(f"{path}, line 2: {cause}")


def test_a_base_class_may_live_in_a_helper(save):
    save("base.py", figure("", "", 6))
    save("mine.py", "from base import Figure\nclass Mine(Figure):\n    name = message = 'mine'\n")
    library = Library()
    assert (library.systems["mine"].duration, library.faults) == (6, [])


def test_a_file_named_as_a_standard_module_hides_it_from_nobody(save):
    save("random.py", figure("random", "import random", "random.Random(1).randint(5, 5)"))
    save("mine.py", figure("mine", "import random\nfrom . import random as ours", "ours.Figure.duration + 1"))
    library = Library()
    assert [library.systems[name].duration for name in ("random", "mine")] == [5, 6]
    assert sys.modules["random"] is random


def test_two_folders_keep_their_own_helpers_even_when_imported_late(tmp_path):
    modules = []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "helper.py").write_text(f"WORD = {name!r}")
        (tmp_path / name / "user.py").write_text("def word():\n    import helper\n    return helper.WORD")
        folder = CodeFolder(tmp_path / name)
        folder.refresh()
        modules.append(folder.load(folder.sources["user"]))
    assert [module.word() for module in modules] == ["one", "two"]
    assert "helper" not in sys.modules
