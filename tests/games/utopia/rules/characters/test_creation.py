"""Making a character, improving one, and setting the sheet by hand."""

import pytest

from tests.support.clicker import Clicker
from utopia_nb import PlayError
from utopia_nb.core.content.entries import built_in
from utopia_nb.games.utopia.rules.characters.entries import Origin, Pregen, Specialization
from utopia_nb.installed import find_game

find_game("utopia")
ORIGINS, TRADES, PREGENS = (
    built_in(find_game("utopia")).all(m) for m in (Origin, Specialization, Pregen)
)
# Resources, free skill points and contacts.
STARTS = {
    "highborn": (25, 2, 0),
    "riser": (15, 2, 1),
    "lowborn": (5, 2, 1),
    "murkblood": (1, 3, 0),
    "non-human": (0, 3, 0),
}


def each(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda entry: entry.name)


@pytest.fixture
def empty(start):
    return start(None, begin=False)


def create(game, **build):
    game.week(1).create_character(
        "Kit", **{"origin": "Dissident", "specialization": "Runner", **build}
    )
    return game.character


def test_the_book_is_all_there():
    assert (len(ORIGINS), len(TRADES), len(PREGENS)) == (27, 22, 22)
    assert {pregen.specialization for pregen in PREGENS} == {trade.name for trade in TRADES}


@each(ORIGINS)
def test_every_origin(empty, entry):
    made = create(empty, origin=entry.name, specialization="Datajack")
    assert (made.resources, made.skill_points, made.contacts) == STARTS[entry.social_class]
    assert (made.bravado, made.danger) == (0, 0)
    assert len(made.knowledge) == (4 if entry.name == "Ghost" else 5)
    assert len(made.abilities) == 1 + (entry.social_class == "non-human")


@each(TRADES)
def test_every_specialization(empty, entry):
    made = create(empty, specialization=entry.name)
    assert list(made.skills.values()) == [1, 1]
    assert (len(made.knowledge), made.abilities) == (5, (entry.ability,))


@each(PREGENS)
def test_every_pregen_is_legal_and_has_a_sheet(start, entry):
    game = start(entry.name)
    made = game.character
    assert made.skills.total() == 2 + STARTS[made.social_class][1]
    assert (made.skill_points, len(made.traits)) == (0, 2)
    assert entry.long_goal in Clicker(game, view="sheet").text


def test_points_raise_skills_and_unspent_ones_are_kept(empty):
    made = create(empty, origin="Waster", points=["stealth", "Sneak"])
    assert (made.skills, made.skill_points) == ({"dodge": 1, "sneak": 3}, 1)


def test_knowledge_granted_twice_can_be_replaced(empty):
    made = create(empty, origin="Hydro-Farmer", specialization="Biofarmer", knowledge="fungi")
    assert made.knowledge == ("lowborn", "flora", "water systems", "botany", "fungi")


@pytest.mark.parametrize(
    ("build", "message"),
    [
        ({"points": ["tough"] * 3}, "2 skill points, not 3"),
        ({"origin": "Waster", "points": ["sneak"] * 3}, "above level 3"),
        ({"points": ["juggling"]}, "no skill called"),
        ({"origin": "Petty Theif"}, "Did you mean 'Petty Thief'"),
        ({"specialization": ""}, "both an origin and a specialization"),
        ({"origin": "", "specialization": ""}, "give an origin and a specialization"),
        ({"origin": "Ghost"}, "needs hacking"),
        ({"origin": "Artificial Intelligence", "specialization": "Datawave"}, "cannot go with"),
        ({"specialization": "Duelist", "skill_picks": "science"}, "no option called"),
        ({"specialization": "Consul", "knowledge": ["government"] * 2}, "picked twice"),
        ({"origin": "Academic", "knowledge": "hacking"}, "is a skill"),
        ({"knowledge": "opera"}, "0 picks"),
        ({"gear": "Knife"}, "Only a murkblood"),
        ({"origin": "Waster", "gear": "Psionic Delimiter"}, "10 at most"),
    ],
)
def test_a_bad_build_is_refused_and_changes_nothing(empty, build, message):
    before = empty.path.read_bytes()
    with pytest.raises(PlayError, match=message):
        create(empty, **build)
    assert (empty.path.read_bytes(), empty.character) == (before, None)


def test_a_forced_build_is_noted(empty):
    assert create(empty, points=["tough"] * 3, force=True).skills["tough"] == 3
    assert "Done anyway" in repr(empty.latest)


class TestUpgrade:
    def test_a_level_costs_one_point_up_to_three(self, game, week):
        with pytest.raises(PlayError, match="there are 0"):
            week.upgrade("sneak")
        week.override(skill_points=3)
        week.upgrade("sneak")
        week.upgrade("hacking")
        with pytest.raises(PlayError, match="already at level 3"):
            week.upgrade("sneak", key="again")
        sheet = game.character
        assert (sheet.skills["sneak"], sheet.skills["hacking"], sheet.skill_points) == (3, 1, 1)

    def test_a_later_biofarmer_needs_both_skills_and_gains_no_levels(self, game, week):
        week.override(skill_points=2, skills={"science": 1})
        with pytest.raises(PlayError, match="trained in tough"):
            week.specialize("Biofarmer")
        week.override("trained", skills={"tough": 1})
        skills = game.character.skills
        week.specialize("Biofarmer")
        sheet = game.character
        assert (sheet.skills, sheet.skill_points) == (skills, 0)
        assert sheet.knowledge[-2:] == ("flora", "botany")
        assert "Herb Pouch" in sheet.abilities

    @pytest.mark.parametrize(("trade", "message"), [("Runner", "already"), ("Datawave", "dying")])
    def test_some_specializations_cannot_be_taken(self, week, trade, message):
        week.override(skill_points=2, skills={"tough": 1})
        with pytest.raises(PlayError, match=message):
            week.specialize(trade)


class TestOverride:
    def test_it_sets_values_with_no_knock_on_effects(self, start):
        game = start("Janos")
        done = game.week(1).override("a windfall", resources=12, skills={"sneak": 0})
        assert repr(done) == "Override (a windfall): sneak 1 → 0; resources 5 → 12"
        assert (game.character.bravado, game.character.skills["hacking"]) == (0, 2)

    def test_a_wound_box_notes_only_what_changed(self, game, week):
        week.override(wounds=["light", "medium"])
        ui = Clicker(game, view="sheet")
        ui.click("severe ego wound 1")
        assert repr(game.latest) == "Override: wounds +severe ego"
        ui.click("light body wound 1")
        assert repr(game.latest) == "Override: wounds −light body"

    def test_knowledge_is_held_once(self, game, week):
        week.override(knowledge=["opera", "opera", " "])
        assert game.character.knowledge == ("opera",)

    @pytest.mark.parametrize(
        "values", [{"resources": -1}, {"skills": {"flying": 1}}, {"luck": 1}, {"name": "Janos"}]
    )
    def test_nonsense_is_refused(self, game, week, values):
        week.create_character("Janos")
        before = game.path.read_bytes()
        with pytest.raises(PlayError):
            week.override(who="Dillion", **values)
        assert game.path.read_bytes() == before
