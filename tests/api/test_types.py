"""What an editor and a type checker see of the API, and the files that are generated for them."""

import re
import subprocess
import sys

import jedi
import nbformat
import pytest

from tests.support.paths import ROOT
from tests.support.random_player import RandomPlayer
from tools.api.outcomes import made_by
from utopia_nb import Campaign, Scene, Week

OPENING = """\
from collections import Counter
from typing import assert_type
from utopia_nb import Campaign, Scene, Week, odds
game = Campaign.start("a.campaign", character="Dillion", packs=["neon.toml"], seed=7)
run = Campaign.start("b.campaign", game="ghosting", stress_boxes=3)
week, scene = game.week(1), run.scene(1)
"""
GOOD = """\
assert_type(week, Week)
assert_type(scene, Scene)
assert_type(week.sneak().success, bool)
assert_type(week.sneak("in", using=["Bypass"], difficulty="hard").choose("push").total, int)
assert_type(week.meet("Mao").name, str)
assert_type(scene.overcome("in", skill="Hack", key=2).shifts, int)
assert_type(game.character.skills, Counter[str])
assert_type(game.fork("c.campaign").characters[0].resources, int)
assert_type(run.character.high_concept, str)
assert_type(Campaign.open("a.campaign").character.resources, int)
assert_type(Campaign.open("b.campaign").latest.shifts, int)
assert_type(odds.skill_roll(d6=2).success, float)
week.persuade(week.meet("Mao"), who=game.character)
week.fight("guards").attack(1).dealt
scene.create_character("Vex", skills=["Hack", "Shoot"])
campaigns: list[Campaign] = [game, run]
other = Campaign.start("d.campaign", game="an outside game", deck=2)
other.chapter(1).draw(other.character.cards, other.latest.card)
"""
BAD = {
    "week.snaek()": "attr-defined",
    "week.sneak(tsak='in')": "call-arg",
    "week.sneak('in', 'sneak')": "call-arg",
    "week.sneak(advantage='lots')": "arg-type",
    "week.sneak(skill='juggling')": "arg-type",
    "week.use_skill('in')": "call-arg",
    "week.sneak().sucess": "attr-defined",
    "week.sneak().choose('push').sucess": "attr-defined",
    "week.meet('Mao').success": "attr-defined",
    "week.sneak().attack(1)": "attr-defined",
    "scene.sneak()": "attr-defined",
    "game.character.resuorces": "attr-defined",
    "game.character.high_concept": "attr-defined",
    "game.latest.shifts": "attr-defined",
    "run.character.resources": "attr-defined",
    "Campaign.open('a.campaign').character.resuorces": "attr-defined",
    "Campaign.start('a.campaign', charcter='Dillion')": "call-overload",
    "odds.skil_roll()": "attr-defined",
}


def samples():
    """The Python of each page of the docs and of each notebook, as one program."""
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        yield (
            page,
            re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL),
        )
    for path in ROOT.glob("notebooks/*/*.ipynb"):
        yield path, [c.source for c in nbformat.read(path, 4).cells if c.cell_type == "code"]


def test_the_stub_and_the_reference_are_up_to_date():
    command = [sys.executable, "-m", "tools.api", "--check"]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_mypy_accepts_the_samples_and_finds_each_mistake(tmp_path):
    programs = {"good": OPENING + GOOD, "bad": OPENING + "\n".join(BAD)}
    for path, blocks in samples():
        if blocks:
            programs[re.sub(r"\W", "_", str(path.relative_to(ROOT)))] = "\n".join(blocks)
    assert len(programs) > 30
    for name, source in programs.items():
        (tmp_path / f"{name}.py").write_text(source, "utf-8")
    # As a user runs it: without the project's settings, and on no file but their own.
    options = ["--config-file=", "--follow-imports=silent", "--check-untyped-defs"]
    command = [sys.executable, "-m", "mypy", *options, "--cache-dir=.mypy_cache/samples", tmp_path]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    errors = re.findall(r"(\w+)\.py:(\d+): error: .*\[([\w-]+)\]$", report.stdout, re.MULTILINE)
    lines = enumerate(BAD.values(), OPENING.count("\n") + 1)
    assert errors == [("bad", str(line), code) for line, code in lines], report.stdout


def editing(line):
    environment = jedi.InterpreterEnvironment()
    return jedi.Script(OPENING + line, project=jedi.Project(ROOT), environment=environment)


def completions(line):
    return {each.name for each in editing(line).complete() if not each.name.startswith("_")}


def test_an_editor_completes_every_action_with_its_parameters_and_docstring():
    for variable, chapter in (("week", Week), ("scene", Scene)):
        real = {name for name in dir(chapter) if not name.startswith("_")}
        assert completions(f"{variable}.") == real | {"campaign"}
    [signature] = editing("week.sneak(").get_signatures()
    assert [each.name for each in signature.params][:3] == ["task", "skill", "robs"]
    assert Week.sneak.__doc__ in signature.docstring()
    assert {"success", "choose"} <= completions("week.sneak().choose('push').")
    assert {"attack", "undo"} <= completions("week.fight('guards').")
    assert "resources" in completions("game.character.")
    assert "high_concept" in completions("run.character.")


def test_a_kernel_completes_what_an_outcome_holds(week):
    assert {"total", "success", "choose"} <= set(dir(week.sneak()))
    assert "success" not in dir(week.meet("Mao"))


@pytest.mark.parametrize(("name", "character"), [("utopia", "Dillion"), ("ghosting", "Hacker")])
def test_an_action_makes_only_the_records_that_its_outcome_is_typed_with(tmp_path, name, character):
    campaign = Campaign.start(tmp_path / "a.campaign", game=name, character=character, seed=1)
    player = RandomPlayer(campaign, 1, haste=1)
    for _ in range(3):
        player.play_chapter(40, reopen=False)
    game, history = campaign.session.game, campaign.history
    assert len({action.rule for action in history.played}) > 20
    for action in history.played:
        made = {stored.kind for stored in action.made(history.state.wordings)} - {"campaign"}
        assert made <= {each.kind for each in made_by(game, [game.find(action.rule)])}, action.rule
