"""The storylets that come with the kit: how many, how varied, and how they read once cast."""

import re
from collections import Counter

import pytest

from utopia_nb import Campaign
from utopia_nb.core.content.entries import built_in
from utopia_nb.installed import find_game
from utopia_nb.story.storylets.entries import Storylet

# A bare verb after a subject that may be plural: "{x.they has} a plan, and wants help".
SECOND_VERB = re.compile(r"\{(\w+)(\.they)?[ :]\w+\}[^.?!:{]*, (?:and|but) (?!it|the)([a-z]+s)\b")


@pytest.fixture(params=["utopia", "ghosting"])
def storylets(request):
    return built_in(find_game(request.param)).all(Storylet)


def test_each_game_has_two_hundred_in_every_tone_with_arcs(storylets):
    assert len(storylets) >= 200
    tones = Counter(each.tone for each in storylets)
    assert len(tones) == 7
    assert min(tones.values()) >= 15
    assert tones["threat"] < len(storylets) / 4
    assert sum(bool(each.sequels) for each in storylets if not each.sequel) >= 15


def test_every_sequel_can_be_reached(storylets):
    reached = {name for each in storylets for name in each.sequels}
    assert reached == {each.name for each in storylets if each.sequel}


def test_an_opening_names_the_origin_the_tension_and_two_people_whom_it_links(storylets):
    openings = [each for each in storylets if each.opening]
    assert sum(not each.topics for each in openings) >= 2
    for opening in openings:
        sources = [role.cast_from for role in opening.roles.values()]
        assert sources[:3] == ["anyone", "anyone", "origin"]
        assert sources[3:] in (["tension"], ["trouble"])
        assert all(f"{{{name}" in opening.text for name in opening.roles), opening.name
        assert opening.ignored.link, opening.name


def test_jobs_that_stay_open_keep_coming_back_on_cards_of_their_own(tmp_path):
    setup = {"game": "ghosting", "character": "Fixer", "seed": 1, "world": "gentle", "ask": False}
    game = Campaign.start(tmp_path / "a.campaign", **setup)
    last = dict.fromkeys(["Mind the van", "Find the cook", "Burn the files"], 1)
    for job in last:
        game.chapter().take_job(job)
    for number in range(2, 31):
        game.chapter().close()
        game.chapter().begin()
        for card in game.chapter().meanwhile:
            for job in last.keys() & card.about:
                assert game.session.content.get(Storylet, card.name).lead.cast_from == "job"
                last[job] = number
            card.dismiss()
        assert number - min(last.values()) < 10


def test_a_fight_is_tagged_as_violence(storylets):
    fights = [s for s in storylets if any(answer.approach == "fight" for answer in s.answers)]
    assert fights
    assert all("violence" in each.topics for each in fights)


def test_a_second_verb_agrees_with_a_subject_that_may_be_plural(storylets):
    for storylet in storylets:
        for _, template in storylet.templates():
            for role, they, verb in SECOND_VERB.findall(template):
                may_be_plural = they or "organization" in storylet.roles[role].categories
                assert not may_be_plural, f"{storylet.name}: {verb}"
