import pytest
from support.scripts import output_of_script, run_python


def test_stepping_imports_nothing_that_draws_and_no_gymnasium(tmp_path):
    script = """
import sys, wingover
wingover.start("island", flight="real").step()
print([name for name in ("ursina", "direct", "gymnasium", "game.rendering.stage") if name in sys.modules])
"""
    assert output_of_script(tmp_path, script) == "[]\n"


@pytest.mark.parametrize(
    ("statement", "file", "named"),
    [
        ("import wingover", "game.py", "game.py"),
        ("import wingover", "systems.py", "systems.py"),
        ("import wingover.gym", "components.py", "components.py"),
        ("import wingover", "game/__init__.py", "game"),
        ("from systems.maneuvers import roll", "components.py", "components.py"),
        ("from systems.maneuvers import roll", "components/__init__.py", "components"),
    ],
)
def test_a_file_that_hides_a_package_is_named_and_not_run(statement, file, named, tmp_path):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("print('it ran')\n")
    (tmp_path / "script.py").write_text(statement)
    done = run_python(tmp_path, "script.py")
    assert done.stderr.splitlines()[-1].startswith(f"ImportError: {tmp_path / named} hides Wingover's own")
    assert not done.stdout


def test_a_script_that_is_itself_named_game_is_told_so(tmp_path):
    (tmp_path / "game.py").write_text("import wingover\n")
    assert f"{tmp_path / 'game.py'} hides" in run_python(tmp_path, "game.py").stderr


def test_maneuvers_are_imported_beside_a_game_of_the_users_own(tmp_path):
    (tmp_path / "game.py").write_text("")
    assert output_of_script(tmp_path, "from systems.maneuvers import roll\nprint('fine')") == "fine\n"


def test_without_gymnasium_the_error_names_the_extra(tmp_path):
    script = "import sys; sys.modules['gymnasium'] = None; import wingover.gym"
    assert "wingover[gym]" in run_python(tmp_path, "-c", script).stderr.splitlines()[-1]
