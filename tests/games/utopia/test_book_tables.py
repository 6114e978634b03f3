"""Tables and limits against numbers copied from the book. Never fill these in from data/."""

from collections import Counter
from itertools import accumulate, groupby

import pytest

from tests.support.book_tables import content
from utopia_nb import PlayError
from utopia_nb.core.content.tables import Table
from utopia_nb.games.utopia.rules.characters.entries import Ability, NewsEvent, Specialization
from utopia_nb.games.utopia.rules.special.switches import SpecialRule

LAST_FACES = {
    "pronouns": [42, 84, 100],
    "social class": [20, 60, 80, 100],
    "traits": range(2, 101, 2),
    "jobs": range(4, 101, 4),
    "obstacles": [15, 25, 35, 45, 60, 70, 80, 90, 95, 100],
    "countermeasures": [25, 50, 65, 80, 90, 100],
    "dangerous streets": [3, 5, 6],
    "riverwort": [1, 2, 3, 4],
    "sporecaps": [2, 3, 4, 5, 6],
    "wastes complications": range(1, 11),
}
SPECIAL_NEWS = {
    "Radiation": [5, 6],
    "The Wastes": [18, 19],
    "Disease": [31, 32, 33],
    "Infestation": [38, 39],
    "Nanophage": [64, 65],
    "Power at a Cost": [70, 71, 72],
}


@pytest.mark.parametrize("name", LAST_FACES)
def test_each_row_ends_on_the_books_face(name):
    faces = content("utopia").find(Table, name).faces
    assert [*accumulate(len([*run]) for _, run in groupby(faces))] == [*LAST_FACES[name]]


def test_each_face_of_a_d100_is_one_story_and_special_rules_come_where_the_book_says():
    news = content("utopia").all(NewsEvent)
    assert [story.roll for story in news] == [*range(1, 101)]
    for rule, faces in SPECIAL_NEWS.items():
        assert [story.roll for story in news if story.special_rule == rule] == faces


@pytest.mark.parametrize(
    ("rule", "family", "d6"),
    [
        ("Disease", "", {"Brucellosis": 2, "CV-23": 2, "Arroyo Virus": 2}),
        ("Infestation", "plant", {"Popping Myrtle": 2, "Riverwort": 2, "Sporecaps": 2}),
        (
            "Infestation",
            "animal",
            {"Insects": 2, "Rodents": 2, "Stray Animals": 1, "Cybernetic Drones": 1},
        ),
        ("Nanophage", "Maze Assembly", {"Maze Assembly": 1}),  # The citywide one is only chosen.
    ],
)
def test_the_forms_of_a_special_rule_share_the_die_as_in_the_book(rule, family, d6):
    variants = content("utopia").find(SpecialRule, rule).variants
    assert Counter(
        {each.name: each.faces for each in variants if each.family == family}
    ) == Counter(d6)


@pytest.mark.parametrize(
    ("tracker", "most"),
    [("Nanite infection", 5), ("Limbs severed", 4), ("Stockpile", 99), ("Irradiated metal", 99)],
)
def test_a_tracker_stops_at_its_limit(week, tracker, most):
    """The book sets no limit to a store, so 99 is the kit's."""
    week.set_tracker(tracker, value=most)
    with pytest.raises(PlayError, match=f"from 0 to {most}"):
        week.set_tracker(tracker, value=most + 1, key="more")


def test_abilities_have_the_books_weekly_uses():
    limited = ["Herb Pouch", "Chem Pack", "Bypass", "Combat Medic", "Meditation", "Poison Spreader"]
    uses = {each.name: each.uses for each in content("utopia").all(Ability) if each.uses}
    assert uses == dict.fromkeys(limited, 3)


@pytest.mark.parametrize("name", ["Consul", "Machinist", "Smith"])
def test_some_specializations_pick_two_subjects(name):
    [pick] = content("utopia").find(Specialization, name).knowledge_picks
    assert pick.count == 2
