"""The oracle, the kit's tables, complications, clocks, threads and the recap."""

from collections import Counter

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.rule import Rule
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.gear.items import Item
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.story.oracle.complications import Complication, owe_complication
from utopia_nb.story.oracle.questions import CHANCES, verdict

OWE = Rule(
    lambda play: owe_complication(play, "a test"), "owe", "Owe", "", "any", frozenset(), None
)


def owe(game):
    with game.session.transaction():
        game.session.play(OWE, {}, game.session.calendar.chapter, game.character.id)
    return game.history.state.all(Complication)[-1]


def offered(game, tag):
    """Owe complications until one has an idea with this tag; its id, number and the idea."""
    while True:
        complication = owe(game)
        for number, idea in enumerate(complication.ideas, 1):
            if idea.tag == tag:
                return complication.id, number, idea


@pytest.fixture
def busy(game, week):
    """A campaign with someone, something and a job for complications to be about."""
    week.meet("Ms. Mao", reputation=1)
    week.take_job("Find the cat", employer="Ms. Mao")
    week.acquire("Pistol")
    week.override("savings", resources=10)
    return game


@pytest.mark.parametrize(("likelihood", "chance"), CHANCES.items())
def test_each_likelihood_says_yes_as_often_as_it_claims(week, likelihood, chance):
    answers = Counter(verdict(face, chance) for face in range(1, 101))
    assert sum(n for answer, n in answers.items() if answer.startswith("Yes")) == chance
    assert answers["Yes, and…"] == answers["Yes, but…"] == chance // 5
    assert answers["No, and…"] == answers["No, but…"] == (100 - chance) // 5
    assert week.oracle("One?", likelihood=likelihood, dice=[chance]).answer == "Yes, but…"
    assert not week.oracle("Two?", likelihood=likelihood, dice=[chance + 1]).yes


def test_a_question_is_answered_once_and_undo_keeps_the_answer(game, week):
    first = week.oracle("Is she home?")
    saved = game.path.read_bytes()
    assert Campaign.open(game.path).week(1).oracle("Is she home?").face == first.face
    assert game.path.read_bytes() == saved
    first.undo()
    assert week.oracle("Is she in?").face == first.face


def test_the_oracle_and_the_cast_work_while_a_choice_waits(game, week):
    door = week.use_skill("door", skill="engineering", difficulty=30, dice=[6, 7])
    clicker = Clicker(game)
    clicker.click("Oracle")
    clicker.click("Ask", question="Is anyone watching?")
    clicker.click("Twist")
    clicker.click("Start clock", clock="Alarm")
    clicker.click("Open thread", thread="Who locked it?")
    clicker.send({"do": "mention_newcomer", "name": "Guard", "category": "person"})
    clicker.write("@Guard yawns.")
    assert not clicker.notice
    assert "Is anyone watching?" in clicker.text
    assert "not from the book" in clicker.text
    reopened = Campaign.open(game.path)
    reopened.latest.choose(door.prompt.suggested)
    assert reopened.prompt is None
    assert len(reopened.threads) == 2


def test_a_table_repeats_only_when_it_is_used_up(game, week):
    size = len(game.session.content.find(Table, "concession terms").rows)
    drawn = [week.inspire("Concession Terms", key=n).answer for n in range(size // 2)]
    week = Campaign.open(game.path).week(1)
    drawn += [week.inspire("concession terms", key=n).answer for n in range(size // 2, 2 * size)]
    assert len(set(drawn[:size])) == len(set(drawn[size:])) == size


def test_a_table_of_the_book_takes_physical_dice_and_is_not_called_the_kits(week):
    rolled = week.inspire("jobs", dice=[100])
    assert (rolled.answer, rolled.own) == ("Carry out a hit", False)
    with pytest.raises(PlayError, match="Did you mean 'job twists'"):
        week.inspire("job twits")


def test_a_topic_that_is_left_out_is_never_drawn(start):
    game = start(leave_out=["animals", "police"])
    rows = game.session.content.find(Table, "job targets").rows
    allowed = {row.text for row in rows if not {"animals", "police"} & set(row.topics)}
    assert {game.week(1).inspire("job targets", key=n).answer for n in range(len(rows))} == allowed


def test_prompts_ask_questions_and_have_a_cost_that_suits_their_subject(game):
    content = game.session.content
    needs = {"reputation": "{person}", "item": "{item}", "deadline": "{job}"}
    rows = content.find(Table, "complications").rows
    assert len({row.text for row in rows}) == len(rows) >= 250
    for row in rows:
        assert row.text.endswith("?")
        assert row.tag in ("danger", "resources", "wound", "disadvantage", *needs)
        assert needs.get(row.tag, "") in row.text
    assert all(row.text.endswith("?") for row in content.find(Table, "quiet week questions").rows)


def test_a_complication_offers_three_ideas_from_the_campaign(busy):
    ideas = [owe(busy).ideas for _ in range(50)]
    assert all(len({idea.subject and idea.subject.slot for idea in each}) == 3 for each in ideas)
    everything = [idea for each in ideas for idea in each]
    assert len({idea.text for idea in everything}) == 150
    in_play = "person", "news", "item", "job"
    assert {idea.subject.slot for idea in everything if idea.subject} == set(in_play)
    questions = " ".join(map(str, everything))
    assert "{" not in questions
    assert all(name in questions for name in ("Ms. Mao", "Pistol", "“Find the cat”"))


def test_a_campaign_with_no_cast_or_job_still_gets_three_whole_ideas(game, week):
    week.use_skill("door", skill="engineering", difficulty=3, dice=[1, 9])
    (complication,) = game.history.state.all(Complication)
    assert len({str(idea) for idea in complication.ideas}) == 3
    assert "{" not in str(complication.ideas) + week.inspire("complications").answer


def test_an_idea_costs_nothing_unless_the_cost_is_chosen(busy, week):
    complication, number, idea = offered(busy, "danger")
    before = busy.character
    assert week.settle(complication, idea=number).answer == str(idea)
    assert busy.character == before


@pytest.mark.parametrize(
    ("tag", "read", "change"),
    [
        ("danger", lambda game, _: game.character.danger, 1),
        ("resources", lambda game, _: game.character.resources, -2),
        ("wound", lambda game, _: len(game.character.wounds), 1),
        ("disadvantage", lambda game, _: len(game.history.state.all(Condition)), 1),
        ("reputation", lambda game, it: game.sphere.graph().nodes[it.id]["reputation"], -1),
        ("item", lambda game, it: game.history.state.get(Item, it.id).broken, 1),
        ("deadline", lambda game, it: game.history.state.get(Goal, it.id).due, -1),
    ],
)
def test_each_cost_is_paid_and_undone(busy, week, tag, read, change):
    complication, number, idea = offered(busy, tag)
    before = read(busy, idea.subject)
    paid = week.settle_at_a_cost(complication, idea=number)
    assert read(busy, idea.subject) == before + change
    paid.undo()
    assert read(busy, idea.subject) == before


def test_the_disadvantage_lasts_one_roll(busy, week):
    complication, number, _ = offered(busy, "disadvantage")
    week.settle_at_a_cost(complication, idea=number)
    assert "Complication" in Clicker(busy).page.select_one(".un-side form").text
    week.use_skill("look", skill="science", difficulty=1)
    assert not busy.history.state.all(Condition)


def test_danger_stands_in_for_a_cost_that_cannot_be_paid(game, week):
    week.override("broke", resources=0)
    complication, number, _ = offered(game, "resources")
    week.settle_at_a_cost(complication, idea=number)
    assert (game.character.danger, game.character.resources) == (1, 0)


def test_the_week_shows_the_ideas_their_costs_and_write_my_own(busy):
    owe(busy)
    newest = owe(busy)
    clicker = Clicker(busy)
    assert all(str(idea) in clicker.text for idea in newest.ideas)
    assert len(clicker.page.select(".un-idea button")) == 6
    clicker.click("Idea 2, at a cost")
    assert f"Complication: {newest.ideas[1]}" in clicker.text
    clicker.click("Write my own")
    assert "Complication owed" not in clicker.text
    with pytest.raises(PlayError, match="No complication is owed"):
        busy.week(1).settle()


def test_a_clock_fills_and_stays_within_its_segments(game, week):
    week.start_clock("Police", segments=4)
    week.tick("police", by=3)
    assert "Police 3/4" in Clicker(game).text
    assert "Clock filled: Police" in repr(week.tick("Police", by=9, key="rest"))
    with pytest.raises(PlayError, match="at 4/4"):
        week.tick("Police", key="over")
    clicker = Clicker(game)
    clicker.click("Oracle")
    clicker.click("Turn back Police")
    assert game.threads[0].filled == 3
    clicker.click("Put away Police")
    assert game.threads == []
    with pytest.raises(PlayError, match="segments"):
        week.start_clock("Eternity", segments=13)


def test_a_week_opens_on_a_recap_without_private_words(game, week):
    week.meet("Ms. Mao")
    week.write("title", "Rain")
    week.write("end", "I left @Ms. Mao counting.")
    week.write("diary", "I love her.", private=True)
    week.open_thread("Who sent the drone?")
    week.open_thread("The rent")
    week.close_thread("the rent")
    week.close()
    game.week(2).begin()
    clicker = Clicker(game)
    for shown in (game.recap, clicker.text):
        for expected in ("Week 1: Rain", "Met Ms. Mao", "I left Ms. Mao counting.", "the drone?"):
            assert expected in shown
        assert "love" not in shown
        assert shown.count("The rent") == shown.count("closed: The rent") == 1
    clicker.write("A new day.")
    assert "counting" not in clicker.text
    clicker.click("Previously")
    assert "counting" in clicker.text
