"""Open questions, the scene check, random events, clues, and picking a person or a thread."""

import pytest

from tests.support.chapters import current
from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.core.content.tables import Table

STAPLES = ("action_and_theme", "check_scene", "random_event", "clue", "pick_person", "pick_thread")


def peopled(game):
    chapter = current(game)
    chapter.meet("Rasa")
    chapter.meet("Halcyon", category="organization")
    chapter.meet("Ash Wharf", category="place")
    chapter.open_thread("Who sent the drone?")
    chapter.start_clock("The raid")
    return chapter


def test_an_open_question_gets_an_action_and_a_theme_once(begun):
    game = begun()
    answer = current(game).action_and_theme("What is she after?").answer
    actions, themes = (
        game.session.content.find(Table, f"oracle {each}").rows for each in ("actions", "themes")
    )
    assert answer in {f"{action.text} {theme.text}" for action in actions for theme in themes}
    saved = game.path.read_bytes()
    assert current(Campaign.open(game.path)).action_and_theme("What is she after?").answer == answer
    assert game.path.read_bytes() == saved


@pytest.mark.parametrize(
    ("pressure", "expected", "different"), [("calm", 80, 95), ("tense", 60, 85), ("wild", 40, 75)]
)
def test_a_scene_check_turns_where_the_manual_says(week, pressure, expected, different):
    starts = {
        expected: "As you expect",
        expected + 1: "Not quite",
        different: "Not quite",
        different + 1: "Something else comes first",
    }
    for face, start in starts.items():
        check = week.check_scene(f"Scene {face}", pressure=pressure, dice=[face])
        assert check.answer.startswith(start)
        assert check.yes == (face == expected)


@pytest.mark.parametrize("rule", ["random_event", "clue"])
def test_events_and_clues_are_about_the_campaign_and_never_the_dead(begun, rule):
    chapter = peopled(begun())
    chapter.meet("Old Tam")
    chapter.describe("Old Tam", dead=True)
    said = " ".join(getattr(chapter, rule)(key=str(n)).answer for n in range(40))
    assert all(name in said for name in ("Rasa", "Halcyon", "Ash Wharf", "“Who sent the drone?”"))
    assert not any(each in said for each in ("{", "?”.", "Old Tam"))


def test_picking_reaches_everyone_alive_and_says_when_there_is_nobody(begun):
    chapter = current(begun())
    with pytest.raises(PlayError, match="no person to pick"):
        chapter.pick_person()
    with pytest.raises(PlayError, match="No thread is open"):
        chapter.pick_thread()
    for name in ("Rasa", "Kit", "Old Tam"):
        chapter.meet(name)
        chapter.open_thread(f"Where is {name}?")
    chapter.describe("Old Tam", dead=True)
    assert {chapter.pick_person(key=str(n)).answer for n in range(15)} == {"Rasa", "Kit"}
    assert len({chapter.pick_thread(key=str(n)).answer for n in range(15)}) == 3


def test_the_staples_leave_every_other_die_alone(begun):
    plain, asking = peopled(begun("plain")), peopled(begun("asking"))
    for rule in STAPLES * 3:
        getattr(asking, rule)()

    def after(chapter):
        ideas = [chapter.inspire("complications").answer for _ in range(4)]
        return ideas, chapter.oracle().face, chapter.meet().name, chapter.roll("3d20").faces

    assert after(plain) == after(asking)


def test_each_staple_has_a_button_that_shows_its_answer(begun):
    game = begun()
    peopled(game)
    ui = Clicker(game)
    ui.show(side="oracle")
    buttons = "Action and theme", "Check scene", "Random event", "Clue", "Pick a p", "Pick a t"
    for button, rule in zip(buttons, STAPLES, strict=True):
        ui.click(button)
        assert ui.screen.latest.rule == rule
        assert ui.page.select_one(".un-said b").text == game.latest.answer
