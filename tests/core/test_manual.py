"""The examples in the manual, run as a reader would run them."""

import json
import os
import re
import subprocess
import sys

import pytest
from support.rounds import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_of_three_pilots_turns_two_and_verifies(tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    (three_pilots,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    straight, right, left = json.loads(python("-c", three_pilots))
    assert straight == 0 and left == -right > 10
    assert python("-m", "game", "replay", "three.wgr", "--verify").startswith("Verified")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_a_heading_of_it(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-").lower() for each in headings]
