"""The manual's links lead somewhere, and its commands work as written."""

import json
import re
import subprocess
from importlib.util import find_spec

import pytest
from django.utils.text import slugify

from tests.hands import cases
from tests.harness.servers import CHECKOUT, Site

PAGES = [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")]
TEXT = "\n".join(page.read_text() for page in PAGES)
# Each is made short by a later argument, which overrides the manual's.
SHORTENED = {"arena": " --matches 2 --jobs 1", "puzzles": " --count 1 --rules rummy500"}


def commands(pattern):
    return sorted(set(re.findall(rf"(?m)^({pattern}.*?)(?:\s+#.*)?$", TEXT)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            assert anchor in map(slugify, re.findall(r"(?m)^#+ (.*)", target.read_text())), anchor


@pytest.mark.parametrize(
    "command", commands(r"\./manage\.py (?:arena|replay|review|advise|puzzles)")
)
def test_each_command_that_needs_no_site_runs(folder, command):
    (folder / "manage.py").symlink_to(CHECKOUT / "manage.py")
    finished = [each for each in cases("played") if each["result"].get("points")]
    (folder / "hands.jsonl").write_text("\n".join(map(json.dumps, finished[:3])))
    (folder / "unfinished.jsonl").write_text(json.dumps(cases("house")[0] | {"moves": []}))
    (folder / "bot.py").write_text((CHECKOUT / "docs/your-bot.md").read_text().split("```")[1][6:])
    command += SHORTENED.get(command.split()[1], "")
    environment = Site(folder / "data").environment
    done = subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True)
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr


def test_each_module_that_the_manual_runs_is_there():
    modules = set(re.findall(r"python -m ([a-z_]+\.[a-z_.]+)", TEXT))
    assert len(modules) > 10
    assert [name for name in modules if not find_spec(name)] == []
    assert commands("python -m") == []  # Outside .venv, it would find no Django.
