"""The lessons, their sandboxes and the guided first week, without a browser."""

import json
import re

import nbformat
import pytest

from tests.support.clicker import Clicker, words
from utopia_nb import Campaign, Lesson, PlayError
from utopia_nb.core.shipped import shipped
from utopia_nb.widgets.panels.learning.course import scripts
from utopia_nb.widgets.panels.learning.quiz import solve


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Learner(Clicker):
    """Clicks on a lesson's own view."""

    def __init__(self, widget):
        self.screen = widget.view
        self.paint()

    def send(self, intent):
        reply = self.screen.handle({**intent, "head": self.page.div.get("data-head")})
        self.paint()
        return reply

    def go(self, *choices, **values):
        """Press the panel's main button, make these choices, and take any other suggestion."""
        self.press(self.page.select_one(".un-side button.un-primary"), **values)
        for choice in choices:
            self.click(choice)
        self.take_suggestions()

    def take_suggestions(self):
        while suggested := self.page.select_one(".un-prompt [data-autofocus]"):
            self.press(suggested)
        assert not self.notice

    def nudge(self):
        self.press(self.page.select_one(".un-nudge"))


def step(page):
    return words(page.page.select_one(".un-progress"))


def loaded(*choices, **values):
    return lambda p: (p.nudge(), p.go(*choices, **values))


def buy_codebreaker(page):
    page.click("Buy Codebreaker")
    page.take_suggestions()
    assert "Janos buys Codebreaker" in page.text


def answer_the_card(page):
    page.press(page.page.select_one(".un-answer:not([aria-pressed])"))
    page.take_suggestions()


# For each step of each lesson, what its words tell the learner to do.
WALKS = {
    "dice": [
        lambda p: p.go(skill="athletics"),
        lambda p: p.click("Why?"),
        lambda p: p.go(task="shortcut", knowledge=["city streets"]),
        lambda p: p.go(task="guards", advantage="1"),
        Learner.nudge,
    ],
    "pushing": [
        loaded("Flourish"),
        loaded("Spend bravado"),
        loaded("Push"),
        lambda p: p.click("Write my own"),
    ],
    "character": [
        lambda p: p.click("Surprise me"),
        lambda p: p.click("Play as"),
        lambda p: p.click("Sheet"),
        Learner.nudge,
    ],
    "week": [
        lambda p: p.click("Begin week 1"),
        lambda p: p.write("The trams have stopped."),
        loaded(),
        loaded(),
        lambda p: (p.click("Close week"), p.click("Close week 1")),
        Learner.nudge,
    ],
    "people": [
        lambda p: p.click("Sphere"),
        lambda p: p.click("New NPC"),
        loaded(person="Teo"),
        loaded(),
        lambda p: p.write("She did not smile."),
    ],
    "conflict": [
        loaded(),
        lambda p: (p.click("Take Cover"), p.go()),
        lambda p: (p.click("Attack"), p.go()),
        Learner.nudge,
        Learner.nudge,
    ],
    "hacking": [
        lambda p: p.click("Shop"),
        Learner.nudge,
        buy_codebreaker,
        loaded(),
        lambda p: p.go(knowledge=["cybersecurity systems"]),
        Learner.nudge,
    ],
    "fate": [lambda p: p.go(), loaded("Patience Is a Weapon"), loaded(), loaded()],
    "firefight": [
        loaded(),
        lambda p: p.go(),
        lambda p: p.go(),
        lambda p: (p.click("Concede"), p.go(), p.nudge()),
        lambda p: (p.click("Close scene"), p.click("Close scene 1")),
    ],
    "net": [
        lambda p: p.click("Gear"),
        loaded(),
        loaded(),
        lambda p: p.go(),
        lambda p: (p.click("Jack out"), p.go()),
    ],
    "solo": [
        answer_the_card,
        lambda p: p.click("Ask", question="Is the back door locked?"),
        lambda p: p.click("Check scene", expected="The yard is empty"),
        loaded(person="The Herons"),
        lambda p: p.click("Start clock", clock="The Herons count the money"),
        lambda p: p.click("Open thread", thread="Who left the light on?"),
        lambda p: (p.nudge(), p.click("What now?")),
    ],
}

ANSWERS = {
    "dice": ["4", "He fails", "3", "1 in 8"],
    "pushing": ["A success with a complication", "No", "At 5"],
    "character": ["1", "3", "1"],
    "week": ["1", "2", "1"],
    "people": ["3", "2d10 + 3d6", "2"],
    "conflict": ["Medium", "A light wound", "A medium wound"],
    "hacking": ["14", "Yes, but it wakes a countermeasure", "2"],
    "python": ["15", "A little under 0.5", "12"],
    "fate": ["A success with style", "Yes, at a minor cost", "A success"],
    "firefight": ["2 shifts", "No, it takes a consequence too", "4"],
    "net": ["Yes", "Four", "Yes: mental stress"],
    "solo": ["Yes, but…", "2", "Rasa"],
}


@pytest.mark.parametrize("name", [name for name, script in scripts().items() if script.steps])
def test_doing_what_the_coach_says_finishes_the_lesson_a_step_at_a_time(name):
    page, count = Learner(Lesson(name).practice), len(WALKS[name])
    for number, act in enumerate(WALKS[name], 1):
        assert step(page) == f"Step {number}/{count}"
        if points := page.page.select_one(".un-coach")["data-points"]:
            wanted = scripts()[name].steps[number - 1]
            if wanted.opened and wanted.sets:  # Its button would finish it.
                page.show(**dict(list(wanted.sets.items())[:-1]))
            elif page.page.select(".un-nudge") and wanted.sets:
                page.nudge()
            assert page.page.select(f"[data-key='{points}']"), f"step {number} points at nothing"
        for label in re.findall(r"[Pp]ress \*\*(.*?)\*\*", scripts()[name].steps[number - 1].say):
            fits = [b for b in page.buttons() if re.match(rf"{re.escape(label)}\b", words(b))]
            assert len(fits) < 2, f"step {number} could mean any of {list(map(words, fits))}"
        act(page)
    assert step(page) == f"Step {count}/{count} ✓"


def test_the_fate_lesson_gives_the_free_invoke_that_it_promises():
    page = Learner(Lesson("fate").practice)
    for act in WALKS["fate"][:3]:
        act(page)
    assert "Gaps in the Patrol 1 free" in words(page.page.select_one("[data-key=aspects]"))


def test_the_solo_lesson_records_the_deed_that_it_promises():
    page = Learner(Lesson("solo").practice)
    answer_the_card(page)
    for _ in range(2):
        page.click("Skip")
    loaded(person="The Herons")(page)
    assert "robbed" in [deed.verb for deed in Lesson("solo").game.deeds]


@pytest.mark.parametrize("name", scripts())
def test_the_rules_still_give_the_answers_that_the_feedback_explains(name):
    questions = range(len(scripts()[name].questions))
    assert [solve(name, number).right for number in questions] == ANSWERS[name]


@pytest.mark.parametrize("name", scripts())
def test_a_lesson_has_a_notebook_that_asks_its_questions_and_links_onward(name):
    script, folder = scripts()[name], shipped("notebooks") / "learn"
    cells = nbformat.read(folder / script.notebook, as_version=4).cells
    assert cells[0].source.startswith(f"# {script.title}\n")
    assert cells[-2].source == f'from utopia_nb import Lesson\n\nLesson("{name}").quiz'
    assert (folder / re.search(r"Next: \[.*?\]\((.*?)\)", cells[-1].source)[1]).exists()


def test_a_quiz_marks_predictions_keeps_them_and_can_be_asked_again():
    quiz = Learner(Lesson("pushing").quiz)
    assert "Question 2" not in quiz.text
    assert "1 + 9 makes 10" not in quiz.text
    first = json.loads(quiz.page.select_one("[data-key=options] button")["data-do"])
    quiz.send(first)
    quiz.send(first)  # A second click on a question that is answered counts for nothing.
    assert "Not quite. You said “A clean success”" in quiz.text
    assert "1 + 9 makes 10" in quiz.text
    quiz.click("No")
    quiz = Learner(Lesson("pushing").quiz)
    assert "1 of 3 right so far" in quiz.text
    assert quiz.click("Next lesson") == {"open": "03-character.ipynb"}
    quiz.click("Ask again")
    assert "Question 2" not in quiz.text


def test_damaged_answers_count_as_none(tmp_path):
    Learner(Lesson("dice").quiz).click("2")
    (tmp_path / ".sandbox/dice/answers.json").write_text('{"not": "a list"')
    assert "Question 2" not in Learner(Lesson("dice").quiz).text


def test_a_sandbox_lasts_until_it_is_started_over_and_stays_out_of_sight(tmp_path):
    page = Learner(Lesson("dice").practice)
    assert "Undo" not in map(words, page.buttons())
    page.go()
    page = Learner(Lesson("dice").practice)
    assert step(page) == "Step 2/5"
    assert not {"Share", "Download"} & set(map(words, page.buttons()))
    assert page.send({"do": "sync_copy", "held": []}) == {}
    assert [path.name for path in tmp_path.iterdir()] == [".sandbox"]
    page.click("Start over")
    page.click("Keep it")
    assert len(Lesson("dice").game.rolls) == 1
    page.click("Start over")
    page.click("Yes, start over")
    assert step(page) == "Step 1/5"
    assert Lesson("dice").game.rolls.empty


def test_starting_over_does_nothing_to_a_real_campaign(game):
    before = game.path.read_bytes()
    Clicker(game).send({"do": "start_over"})
    assert game.path.read_bytes() == before


def test_an_unknown_lesson_names_the_nearest():
    with pytest.raises(PlayError, match="Did you mean 'dice'"):
        Lesson("../dice")


def test_the_guide_follows_a_first_week_and_then_goes(start):
    game = start(None, begin=False)
    page = Learner(game.week(1).widget)
    assert step(page) == "Guide 1/8"
    page.click("Dillion")
    page.click("Play as")
    page.click("Begin week 1")
    page.write("Rain again.")
    assert step(page) == "Guide 4/8"
    page.click("Roll", skill="science", difficulty="14", _dice="3 4")
    assert "The dice fell short" in page.text
    page.click("Bail")
    page.click("Why?")
    loaded()(page)
    page.click("Got it")
    assert step(page) == "Guide 8/8"
    game.week(1).close()
    for number in (1, 2):
        assert not Clicker(game, number).page.select(".un-coach")


def test_a_dismissed_guide_stays_dismissed_and_is_no_part_of_the_save(start, game):
    page, before = Clicker(game), game.path.read_bytes()
    page.click("Dismiss the guide")
    assert game.path.read_bytes() == before
    page.click("Undo")
    for each in (page, Clicker(Campaign.open(game.path)), Clicker(start())):
        assert not each.page.select(".un-coach")
    page.click("Rules")
    page.click("Guide me through this week")
    assert step(page) == "Guide 2/8"


def test_a_first_scene_is_guided_too(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker")
    assert "begin the scene" in Clicker(run).text


def test_a_lesson_keeps_its_place_in_its_folder_and_not_in_the_browser(tmp_path, monkeypatch):
    page = Learner(Lesson("hacking").practice)
    page.click("Shop")
    page.click("Skip")
    assert step(Learner(Lesson("hacking").practice)) == "Step 3/6"

    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    other = Learner(Lesson("hacking").practice)
    other.send({"do": "show", "ui": page.screen.ui.dump() | {"tab": "", "coach.step": 4}})
    assert step(other) == "Step 1/6"


def test_buying_something_else_does_not_count_as_the_codebreaker():
    page = Learner(Lesson("hacking").practice)
    page.click("Shop")
    page.nudge()
    page.show(shelf="Weapons", ware="Knife")
    page.click("Buy Knife", _dice="9 9 2 2")
    assert step(page) == "Step 3/6"
