"""Offers of work, the clue that an investigation brings, and a newcomer's card."""

import pytest

from tests.support.chapters import current
from tests.support.clicker import Clicker
from tests.support.vacancies import open_vacancy
from utopia_nb import Campaign
from utopia_nb.core.content.tables import Table
from utopia_nb.core.state.cast import Person
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.story.solo.job_offers import JobKind
from utopia_nb.story.threads import Thread
from utopia_nb.story.world.deeds import Deed


def names(game, *models):
    return {each.name for model in models for each in game.history.state.all(model)}


def held(game):
    return names(game, Goal if game.session.game.name == "utopia" else Thread)


def test_offers_come_in_twos_and_threes_and_declining_brings_no_job_or_face(begun):
    game = begun(world="gentle")
    before, counts = (held(game), names(game, Person)), set()
    for number in range(10):
        offers = current(game).take_job(key=str(number))
        counts.add(len(offers.prompt.options) - 1)
        offers.choose("decline")
    assert counts == {2, 3}
    assert (held(game), names(game, Person)) == before


def test_the_job_taken_is_the_one_offered_with_its_client(begun):
    game = begun(world="gentle")
    offers = current(game).take_job()
    last = offers.prompt.offers[-2]
    offers.choose(last.name)
    assert last.label in held(game)
    client = game.history.state.all(Person)[-1]
    assert last.hint.startswith(f"for {client.name}, a stranger. Pays ")
    assert Clicker(game).page.select_one(".un-newcomer [name=name]")["value"] == client.name


def test_offers_are_named_for_their_targets_and_never_come_from_the_dead(begun):
    game = begun(world="gentle")
    chapter = current(game)
    for name in ("Rasa", "Old Tam"):
        chapter.meet(name)
        chapter.edit_npc(name, reputation=1)
    chapter.describe("Old Tam", dead=True)
    targets = [
        row.text.split(" ", 1)[1] for row in game.session.content.find(Table, "job targets").rows
    ]
    hints = ""
    for number in range(8):
        offers = chapter.take_job(key=str(number))
        for offer in offers.prompt.offers[:-1]:
            assert "the angle in ‘" in offer.label or any(each in offer.label for each in targets)
            hints += offer.hint
        offers.choose("decline")
    assert "for Rasa." in hints
    assert "Old Tam" not in hints


def test_someone_who_is_hiring_waits_on_screen_until_heard(begun):
    game = begun(world="gentle")
    current(game).meet("Rasa")
    open_vacancy(game, "Rasa")
    ui = Clicker(game)
    ui.click("Hear the offers of Rasa")
    assert all(each.hint.startswith("for Rasa.") for each in game.prompt.offers[:-1])
    ui.click("Turn them all down")
    assert "Work is going" not in ui.text


def test_every_row_of_the_books_jobs_can_be_named_for_its_target(game):
    content = game.session.content
    for row in content.find(Table, "jobs").rows:
        if not row.tag.startswith(("news", "tension")):
            kind = content.find(JobKind, row.text)
            assert (kind.target, kind.topics) == (row.tag, row.topics)
            assert "{target}" in kind.text


def test_utopia_pays_what_was_offered_and_asks_nothing_with_the_dial_off(start):
    assert start().week(1).take_job().prompt is None
    game = start(world="gentle")
    offers = game.week(1).take_job()
    hint = offers.prompt.offers[0].hint
    offers.choose("1")
    assert hint.endswith(f"Pays {game.history.state.all(Goal)[-1].pay} resources.")


@pytest.mark.parametrize(("failed", "verb"), [(False, "delivered"), (True, "let down")])
def test_a_ghosting_job_ends_in_a_deed_and_pays_only_if_done(tmp_path, failed, verb):
    path = tmp_path / "run.campaign"
    game = Campaign.start(path, game="ghosting", character="Hacker", seed=1, world="gentle")
    scene = game.scene(1)
    scene.meet("Kade")
    fee = scene.take_job("Steal the ledger", employer="Kade").fee
    scene.finish_job("Steal the ledger", failed=failed)
    scene.close()
    assert "Steal the ledger" not in held(game)
    assert (fee in names(game, Aspect)) != failed
    assert game.history.state.all(Deed)[-1].phrase(game.history.state).startswith(verb)


@pytest.mark.parametrize(
    ("world", "success", "offered"), [("gentle", 1, True), ("gentle", 0, False), ("off", 1, False)]
)
def test_a_successful_investigation_offers_a_clue_in_a_living_world(begun, world, success, offered):
    game = begun(world=world, ask=False)
    if game.session.game.name == "utopia":
        found = game.week(1).gather_information("the patrols", difficulty=1 if success else 90)
    else:
        against = -2 if success else 9
        found = game.scene(1).overcome(skill="Investigate", opposition=against, dice=[0] * 4)
    assert ("A clue: " in repr(found)) == offered


def test_a_newcomers_card_shows_at_once_and_stays_while_it_is_edited(begun):
    game = begun(world="gentle")
    current(game).meet()
    person = game.history.state.all(Person)[-1]
    ui = Clicker(game)

    def card():
        return {each["name"]: each["value"] for each in ui.page.select(".un-newcomer input")}

    assert card() == {"name": person.name, "pronouns": person.pronouns, "role": person.role}
    shown = ui.page.select_one(".un-newcomer").text
    for detail in (person.pronouns and person.want, person.look or game.latest.style):
        assert detail
        assert detail in shown
    ui.edit("name", "Rasa")
    assert card()["name"] == "Rasa"
    ui.click("Put away the newcomer")
    assert not card()
    current(game).meet("Ash Wharf", category="place")
    ui.paint()
    assert card()["name"] == "Ash Wharf"
    ui.click("Free roll", notation="d6")
    assert not card()


def test_no_two_offers_are_the_same_kind_of_job(begun):
    game = begun(world="gentle")
    kinds = [kind.text.partition("{target}") for kind in game.session.content.all(JobKind)]
    for number in range(25):
        offers = current(game).take_job(key=str(number))
        labels = [offer.label for offer in offers.prompt.offers]
        assert len(set(labels)) == len(labels)
        assert not any("“" in label for label in labels)  # A card will quote it.
        for start, _, end in kinds:
            assert sum(each.startswith(start) and each.endswith(end) for each in labels) < 2
        offers.choose("decline")
