"""The examples in the manual, run as a reader would run them."""

import json
import os
import re
import subprocess
import sys

import pytest
from support.rounds import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_mode_is_won_by_its_script_and_takes_three_pilots(tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    mode, three_pilots = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (tmp_path / "balloons.py").write_text(mode)
    (tmp_path / "pops.txt").write_text("2.5 pop\n5.5 pop\n8.5 pop\n")
    trace = python("balloons.py", "sim", "balloons", "--script", "pops.txt", "--seconds", "10")
    assert json.loads(trace.splitlines()[-1])["score"] == 300
    assert python("-c", three_pilots) == "[0, 0, 100]\n"
    assert python("balloons.py", "replay", "three.wgr", "--verify").startswith("Verified")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_to_one(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
