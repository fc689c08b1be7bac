import shutil

import pytest
from support.released import HOME

from game.cli import main


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(HOME, home)


@pytest.fixture
def output_of(capsys):
    def run(*arguments, status=0):
        returned = main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert returned == status, printed
        return printed.out

    return run
