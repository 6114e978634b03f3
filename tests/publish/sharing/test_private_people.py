"""Someone known only from private text is private, until the player names them in public."""

from dataclasses import replace

import pytest

from tests.support.chapters import HEROES, current
from tests.support.clicker import Clicker
from tests.support.shared import exported, shared_copy
from utopia_nb import Campaign
from utopia_nb.story.diary.as_html import diary_html
from utopia_nb.story.oracle.complications import owe_complication

NAME = "Viktor Hale"


@pytest.fixture(params=HEROES)
def chapter(request, tmp_path):
    name = request.param
    game = Campaign.start(tmp_path / "a.campaign", game=name, character=HEROES[name], seed=1)
    current(game).begin()
    while game.prompt:
        game.latest.choose(game.prompt.suggested)
    current(game).meet("Mao")
    return current(game)


def type_newcomer(chapter, *, private):
    """Choose a new person from the `@` menu of a passage."""
    chapter.write("aside", "I saw", private=private)
    entry = chapter.entries[-1].id
    intent = {"do": "mention_newcomer", "name": NAME, "category": "person", "entry": entry}
    Clicker(chapter.campaign).send(intent)
    chapter.write("aside", f"I saw @{NAME} again.", private=private)


def outputs(game):
    shown = [diary_html(game.session, 1), repr(game.latest), repr(current(game).entries)]
    return "".join([*shown, game.recap, str(game.sphere.graph().nodes(data=True))])


@pytest.mark.parametrize("at_first", [True, False], ids=["private", "turned private"])
def test_they_and_their_ties_are_in_no_export_or_output(chapter, at_first):
    game = chapter.campaign
    type_newcomer(chapter, private=at_first)
    assert (NAME in exported(game)) is not at_first
    chapter.write("aside", f"I saw @{NAME} again.", private=True)
    chapter.link(NAME, "Mao", "blackmails")
    text = exported(game) + outputs(game) + repr(game.sphere.card("Mao"))
    assert (NAME in text, "blackmails" in text, "Mao" in text) == (False, False, True)
    assert NAME in Clicker(game).text


def test_public_text_makes_them_public(chapter):
    type_newcomer(chapter, private=True)
    chapter.write("street", f"@{NAME} waves.")
    assert f"Met {NAME}" in exported(chapter.campaign)
    assert "I saw" not in exported(chapter.campaign)


def test_an_action_makes_them_public_until_it_is_undone(chapter):
    game = chapter.campaign
    type_newcomer(chapter, private=True)
    if game.session.game.name == "utopia":
        action = chapter.persuade("to leave", person=NAME)
    else:
        action = chapter.overcome("talk", skill="Friend", against=NAME)
    assert NAME in exported(game)
    action.undo()
    assert NAME not in exported(game)


@pytest.mark.parametrize("name", [NAME, "Víktor Hale"])
def test_a_namesake_in_public_leaves_them_private(chapter, name):
    game = chapter.campaign
    type_newcomer(chapter, private=True)
    hidden = game.history.private_people
    chapter.meet(name)
    namesake = f"{NAME} (2)" if name == NAME else name
    chapter.link(namesake, "Mao", "pays")
    assert game.history.private_people == hidden != frozenset()
    assert "pays" in exported(game)


def complicate(play):
    owe_complication(play, "a test")


def test_the_kit_never_casts_them(chapter, tmp_path):
    game = chapter.campaign
    type_newcomer(chapter, private=True)
    session = game.session
    rule = replace(session.game.find("roll"), function=complicate)
    with session.transaction():
        for _ in range(40):
            session.play(rule, {}, 1, game.character.id)
    ideas = repr(game.complications)
    assert ("Mao" in ideas, NAME in ideas) == (True, False)
    assert repr(shared_copy(game, tmp_path).complications) == ideas


def test_their_card_and_their_row_say_so_until_they_are_named_in_public(chapter):
    def tagged():
        clicker = Clicker(chapter.campaign, view="sphere")
        clicker.show(cast_view="list")
        tags = clicker.page.select(".un-private")
        assert all("stay out of shared copies until named" in tag["title"] for tag in tags)
        return [(tag.parent.name, tag.parent.b.text, tag.text) for tag in tags]

    type_newcomer(chapter, private=True)
    assert tagged() == [("button", NAME, "Private"), ("section", NAME, "Private")]
    chapter.write("closing", f"I met @{NAME}.")
    assert tagged() == []
