"""Secrets are planted, and then searched for in everything that is shared, decoded."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.support.shared import SHARED, decoded, shared_copy
from utopia_nb import Campaign, PlayError
from utopia_nb.core.state.prose import notes_entry
from utopia_nb.publish.sharing.local_paths import path_scrubber
from utopia_nb.publish.sharing.shared_copy import cleaned
from utopia_nb.story.diary.as_html import diary_html


def note_on(game, person, text, **marks):
    with game.session.transaction():
        game.session.write(notes_entry(person.id), 1, None, text, **marks)


def shared_story(game):
    session = cleaned(game.session).session("copy.campaign")
    return "".join(diary_html(session, n) for n in range(1, session.calendar.chapter + 1))


@pytest.fixture
def planted(game, week, tmp_path):
    week.write("SECRET-name", "SECRET-private", private=True)
    week.write("title", "SECRET-title", private=True)
    week.write("later", "SECRET-made-private")
    week.write("later", "SECRET-made-private", private=True)
    mao = week.meet("SECRET-oldname", role="SECRET-role", traits=["SECRET-trait"])
    bo, gone = week.meet("Bo"), week.meet("Gone")
    week.write("draft", "Rain. SECRET-erased")
    week.write("draft", f"Rain on @SECRET-oldname. My map is {tmp_path}/map.png")
    note_on(game, mao, "SECRET-note", private=True)
    note_on(game, bo, "SECRET-old-note")
    note_on(game, bo, "Bo hums.")
    note_on(game, gone, "SECRET-gone")
    week.remove_npc("Gone")
    tie = week.link("SECRET-oldname", "Bo", "SECRET-tie")
    week.unlink(tie.id)
    week.edit_npc("secret-oldname", name="SECRET-midname", role="fixer", traits=["calm"])
    week.edit_npc("SECRET-midname", name="Mao")
    week.describe("Mao", secret=" SECRET-typed ")
    week.set_goal("SECRET-goal", force=True)
    week.edit_goal("SECRET-goal", name="Pay the rent")
    week.override(look="SECRET-look")
    week.override(look="A grey coat", key="again")
    week.use_skill("SECRET-undone", skill="sneak", difficulty=5).undo()
    (tmp_path / "weather.txt").write_text("SECRET-draft\nFog\n")
    week.use_pack(str(tmp_path / "weather.txt"))
    (tmp_path / "weather.txt").write_text("Acid rain\nFog\n")
    output = new_output("stream", text=f"SECRET-output {tmp_path}")
    cells = [
        new_code_cell(f"game = Campaign.open('{game.path}')", outputs=[output]),
        new_code_cell("game.week(1).write('x', 'SECRET-source', private=True)"),
        new_markdown_cell("SECRET-cell", metadata={"tags": ["private"]}),
        new_markdown_cell("SECRET-capital", metadata={"tags": ["Private"]}),
        new_markdown_cell(
            f"A margin, saved in {tmp_path}.",
            metadata={"note": "SECRET-metadata"},
            attachments={"cut.png": {"image/png": "SECRET-image"}},
        ),
    ]
    notebook = new_notebook(cells=cells, metadata={"widgets": {"state": "SECRET-widget"}})
    nbformat.write(notebook, game.path.with_suffix(".ipynb"))
    return game


def assert_clean(text, folder):
    assert re.findall(r"secret-[\w-]+", text, re.IGNORECASE) == []
    assert str(folder) not in text


@pytest.mark.parametrize("name", SHARED)
def test_no_export_holds_a_secret(planted, tmp_path, name):
    before = planted.path.read_bytes()
    planted.export(tmp_path / name)
    text = decoded((tmp_path / name).read_bytes())
    assert_clean(text, tmp_path)
    assert planted.path.read_bytes() == before
    if name in ("a.html", "a.md", "a.ipynb"):
        for public in ("Rain on", "Bo hums.", "Pay the rent", "A margin", "./map.png"):
            assert public in text


def test_no_shared_file_holds_a_secret(planted, tmp_path):
    planted.share(tmp_path / "out", "ada/heist")
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert tmp_path / "out/weather.txt" in files
    for path in files:
        text = decoded(path.read_bytes())
        assert "SECRET-" not in text
        assert str(tmp_path) not in text
        assert str(Path(__file__).parents[3]) not in text


def test_a_fork_keeps_private_what_was_later_made_private(start, tmp_path):
    game = start(ask=False)
    mao = game.week(1).meet("Mao")
    game.week(1).write("a", "SECRET-entry")
    note_on(game, mao, "SECRET-note")
    game.week(1).close()
    game.week(2).begin()
    game.week(1).write("a", "SECRET-entry", private=True)
    note_on(game, mao, "SECRET-note", private=True)
    game.fork(tmp_path / "fork.campaign", week=2).export(tmp_path / "a.ipynb")
    assert_clean(decoded((tmp_path / "a.ipynb").read_bytes()), tmp_path)


def test_the_backup_keeps_everything_and_says_so(planted, tmp_path):
    planted.export(tmp_path / "a.ipynb", "backup")
    text = decoded((tmp_path / "a.ipynb").read_bytes())
    assert planted.path.read_text("utf-8") in text
    for kept in ("SECRET-cell", "SECRET-source", "This is your backup"):
        assert kept in text


def test_a_name_alone_never_makes_a_backup(planted, tmp_path):
    planted.export(tmp_path / "a-backup.ipynb")
    assert_clean(decoded((tmp_path / "a-backup.ipynb").read_bytes()), tmp_path)


def test_a_cleaned_save_keeps_its_ids_and_answers_the_same_calls(planted, tmp_path):
    planted.week(1).close()
    copy = shared_copy(planted, tmp_path)
    ours, theirs = planted.history, copy.history
    assert (theirs.id, theirs.head) == (ours.id, ours.head)
    assert copy.character == planted.character
    before = copy.path.read_bytes()
    copy.week(1).write("draft", "Rain. SECRET-erased")
    copy.week(1).set_goal("SECRET-goal", force=True)
    assert copy.week(1).use_skill("SECRET-undone", skill="sneak", difficulty=5).undone
    assert copy.path.read_bytes() == before
    assert cleaned(copy.session).content == before


def test_a_readers_call_is_not_taken_for_one_that_was_withheld(game, week, tmp_path):
    week.meet("SECRET-oldname")
    week.describe("SECRET-oldname", name="Mao")
    assert shared_copy(game, tmp_path).week(1).meet("Kai").name == "Kai"


def test_a_waiting_choice_resumes_after_its_words_were_erased(game, week, tmp_path):
    week.meet("SECRET-oldname")
    week.edit_npc("SECRET-oldname", name="Mao")
    door = week.use_skill("pick the lock", skill="engineering", difficulty=40)
    week.edit_npc("Mao", role="fixer")
    copy = shared_copy(game, tmp_path)
    assert copy.prompt == game.prompt is not None
    option = game.prompt.suggested
    assert repr(copy.latest.choose(option)) == repr(door.choose(option))
    assert copy.character == game.character


def test_an_old_name_leaves_the_complications_that_quoted_it(start):
    game = start(ask=False)
    week = game.week(1)
    week.meet("SECRET-oldname")
    week.meet("SECRET-oldname Junior")
    for number in range(60):
        week.use_skill(f"task {number}", skill="sneak", difficulty=3, dice=[1, 9, 3, 3])
    assert any("SECRET-oldname" in str(each.ideas) for each in game.complications)
    week.edit_npc("SECRET-oldname", name="Mao")
    text = cleaned(game.session).content.decode()
    assert "Met SECRET-oldname Junior" in shared_story(game)
    assert "SECRET" not in text.replace("SECRET-oldname Junior", "")


def test_an_old_name_leaves_the_fight_that_was_named_after_it(start, tmp_path):
    game = start(ask=False)
    week = game.week(1)
    week.meet("SECRET-oldname")
    fight = week.fight("SECRET-oldname")
    fight.take_cover(1)
    week.describe("SECRET-oldname", name="Mao")
    assert "SECRET" not in cleaned(game.session).content.decode()
    assert "Fight with Mao" in shared_story(game)
    assert shared_copy(game, tmp_path).week(1).take_cover(2).total


def test_an_old_name_leaves_aspects_and_the_choice_that_offers_them(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker", seed=7)
    scene = run.scene(1)
    scene.meet("SECRET-oldname")
    scene.conflict("Docks", foes=["SECRET-oldname"], first="us")
    attack = scene.attack("SECRET-oldname", skill="Fight", dice=[0, 0, 0, 0, 1, 0, 0, 0])
    scene.describe("SECRET-oldname", name="Mao")
    assert attack.prompt
    copy = shared_copy(run, tmp_path)
    assert "SECRET" not in copy.path.read_text("utf-8")
    copy.latest.choose(copy.prompt.suggested)


BOTH_GAMES = """
from utopia_nb import Campaign
from utopia_nb.publish.sharing.shared_copy import cleaned

first = Campaign.start("a.campaign", character="Dillion", seed=7, ask=False)
first.week(1).begin()
first.week(1).fight("the guards")
cleaned(first.session)
run = Campaign.start("b.campaign", game="ghosting", character="Hacker", seed=7, ask=False)
run.scene(1).meet("SECRET-oldname")
run.scene(1).conflict(foes=["SECRET-oldname"])
run.scene(1).describe("SECRET-oldname", name="Mao")
assert b"SECRET" not in cleaned(run.session).content
"""


def test_the_second_game_in_a_kernel_is_cleaned_as_well_as_the_first(tmp_path):
    code = f"import os, utopia_nb; os.chdir({str(tmp_path)!r}){BOTH_GAMES}"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], check=True)


def test_gear_keeps_a_name_that_someone_gave_up(game, week, tmp_path):
    week.meet("Pistol")
    week.acquire("pistol")
    week.describe("Pistol", name="Mao")
    copy = shared_copy(game, tmp_path)
    items = copy.history.state.all(copy.session.game.model("item"))
    assert "Pistol" in [item.name for item in items]


def test_details_leave_with_their_person_or_when_reworded_after_a_merge(game, week):
    for name in ("Mao", "Bo"):
        week.meet(name)
        week.describe(name, want=f"SECRET of {name}")
    week.meet("Kai")
    week.meet("The Vent", category="place")
    week.merge("Mao", into="Kai")
    week.merge("Bo", into="The Vent")
    week.describe("The Vent", want="To be warm")
    assert "SECRET" not in cleaned(game.session).content.decode()


def test_what_the_story_changed_is_not_rewritten(game, week, tmp_path):
    week.set_goal("Find the courier", force=True)
    week.drop_goal("Find the courier")
    week.override(lifestyle="riser")
    week.override(lifestyle="lowborn", key="back")
    text = cleaned(game.session).content.decode()
    assert "Goal dropped: Find the courier" in shared_story(game)
    assert '"lifestyle":"riser"' in text


def test_a_headline_that_was_only_named_is_not_taken_for_erased_words(start):
    game = start(ask=False)
    holiday = game.history.state.all(game.session.game.model("news"))[-1].name
    game.week(1).change_severity(holiday, severity=0)
    text = cleaned(game.session).content.decode()
    assert text.count(holiday) == game.path.read_text("utf-8").count(holiday)


def test_only_whole_paths_are_scrubbed(monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path("/home/ada"))
    scrub = path_scrubber(Path("/home/ada/play"))
    text = "/home/ada/play/a.png, file:///home/ada/b, /home/adam, x.org/home/ada"
    assert scrub(text) == "./a.png, file://~/b, /home/adam, x.org/home/ada"


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["roll", "meet", "rename", "undo", "redo", "reroll"]), max_size=12))
def test_any_cleaned_campaign_has_the_same_state_and_dice(tmp_path_factory, moves):
    folder = tmp_path_factory.mktemp("moves")
    game = Campaign.start(folder / "a.campaign", character="Dillion", seed=3, ask=False)
    week, session = game.week(1), game.session
    week.meet("Someone")
    for number, move in enumerate(moves):
        try:
            if move == "roll":
                week.roll("2d10", key=str(number))
            elif move == "meet":
                week.meet(f"Face {number}")
            elif move == "rename":
                week.edit_npc("Someone", role=f"role {number}", key=str(number))
            else:
                with session.transaction():
                    session.replay(None, reroll=True) if move == "reroll" else getattr(
                        session, move
                    )()
        except PlayError:
            continue
    copy = shared_copy(game, folder)

    def things(campaign):
        records = campaign.history.state.records.items()
        return {key: each.fields for key, each in records if each.chapter is None}

    assert things(copy) == things(game)
    assert copy.week(1).roll("9d10").faces == week.roll("9d10").faces
    with pytest.raises(PlayError, match="nothing to redo"), copy.session.transaction():
        copy.session.redo()
