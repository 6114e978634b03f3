"""Goals, jobs and the making of NPCs."""

import pytest

from utopia_nb import PlayError
from utopia_nb.core.content.tables import Table
from utopia_nb.games.utopia.rules.characters.goals import Goal, goal_options, open_jobs
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed

PERSON = {"pronouns": "she/her", "traits": ["kind", "loud"]}


def goals(game, term="short"):
    return [goal.name for goal in game.history.state.all(Goal) if goal.term == term]


def job(game):
    return open_jobs(game.session.look())[0]


def reputation(game, name):
    play = game.session.look()
    return play.named(Npc, name).reputations[play.who]


def close(game, weeks):
    for _ in range(weeks):
        game.week().begin()
        game.week().close()


@pytest.fixture
def game(start):
    game = start(special_rules=False)
    game.week(1).meet("Boss", reputation=0, determination=1)
    return game


def test_dillions_job_pays_at_once_and_gives_a_point_and_a_bravado_at_the_close(game, week):
    week.take_job("Deliver a package", employer="Boss", difficulty=3, dice=[1, 2, 3, 4, 5])
    assert goals(game)[1:] == ["Deliver a package"]
    before = game.character
    week.complete_goal("deliver a package")
    assert game.character.resources == before.resources + 15
    assert (game.character.skill_points, reputation(game, "Boss")) == (before.skill_points, 0)
    week.close()
    assert game.character.skill_points == before.skill_points + 1
    assert game.character.bravado == before.bravado + 1
    assert (len(goals(game)), reputation(game, "Boss")) == (1, 1)


def test_every_goal_achieved_in_a_week_pays_the_same(game, week):
    before = game.character
    week.close(completed=goals(game) + goals(game, "long"))
    assert game.character.skill_points == before.skill_points + 2
    assert game.character.bravado == before.bravado + 2


def test_a_job_is_lost_three_weeks_on_with_some_reputation(game, week):
    week.take_job("Wait", employer="Boss")
    close(game, 3)
    assert (job(game).due, reputation(game, "Boss")) == (4, 0)
    close(game, 1)
    assert ("Wait" in goals(game), reputation(game, "Boss")) == (False, -1)


def test_persuading_the_employer_adds_a_week(game, week):
    week.take_job("Wait", employer="Boss")
    assert week.ask_for_time("Wait", difficulty=1).success
    assert job(game).due == 5


def test_a_third_short_goal_asks_which_to_drop_and_that_pays_nothing(game, week):
    week.take_job("First", employer="Boss")
    held, before = goals(game), game.character
    offer = week.take_job("Second")
    assert game.prompt.suggested == "never mind"
    offer.choose("never mind")
    assert (goals(game), len(game.history.state.all(Npc))) == (held, 1)
    week.set_goal("Rest").choose("First")
    week.close()
    assert goals(game) == [held[0], "Rest"]
    assert (game.character.skill_points, reputation(game, "Boss")) == (before.skill_points, -1)


def test_goals_of_one_name_are_dropped_one_at_a_time(game, week):
    first = goals(game)[0]
    week.set_goal(first)
    week.set_goal("Never mind").choose(game.prompt.options[1])
    assert goals(game) == [first, "Never mind"]
    week.set_goal("Other").choose("never mind")
    assert goals(game) == [first, "Never mind"]


def test_a_second_long_goal_needs_force(game, week):
    with pytest.raises(PlayError, match="only 1 long-term"):
        week.set_goal("Rule", term="long").choose("keep all")
    game.latest.choose("keep all", force=True)
    assert len(goals(game, "long")) == 2


def test_an_unknown_employer_is_refused_before_any_goal_is_dropped(game, week):
    week.set_goal("Second")
    with pytest.raises(PlayError, match="Did you mean 'Boss'"):
        week.take_job("Third", employer="Bos")
    assert game.prompt is None


@pytest.mark.parametrize(("face", "kind"), [(17, "person"), (69, "thing"), (77, "site")])
def test_a_rolled_job_has_a_target_of_the_right_kind(game, week, face, kind):
    week.take_job(employer="Boss", dice=[face])
    rows = game.session.content.find(Table, "job targets").rows
    assert job(game).target in [row.text for row in rows if row.tag == kind]


@pytest.mark.parametrize(("face", "slot"), [(33, 1), (37, 0), (41, 0)])
def test_a_job_from_the_news_falls_back_on_the_central_tension(game, week, face, slot):
    feed = newsfeed(game.session.look())
    assert 2 not in feed
    week.take_job(employer="Boss", dice=[face])
    assert feed[slot].name in job(game).name


def test_a_job_with_no_tag_is_taken_as_written(game, week):
    faces = game.session.content.find(Table, "jobs").faces
    face, row = next((n, row) for n, row in enumerate(faces, 1) if not row.tag)
    week.take_job(employer="Boss", dice=[face])
    assert job(game).name == row.text


def test_a_job_takes_a_twist_now_or_later(game, week):
    week.take_job("Find it", employer="Boss", target="The cat", twist=True)
    first = job(game)
    assert first.target == "The cat"
    assert first.twist in [row.text for row in game.session.content.find(Table, "job twists").rows]
    assert week.twist_job("Find it").answer == job(game).twist != first.twist


@pytest.mark.parametrize(
    ("face", "social_class", "resources"),
    [(1, "murkblood", 0), (21, "lowborn", 1), (61, "riser", 2), (81, "highborn", 4)],
)
def test_resources_are_a_d6_and_the_class_modifier_but_never_below_0(
    week, face, social_class, resources
):
    met = week.meet("Kai", **PERSON, dice=[face, 4, 1, 3])
    assert (met.social_class, met.determination, met.resources) == (social_class, 4, resources)


@pytest.mark.parametrize("category", ["person", "organization"])
def test_a_first_reputation_runs_from_minus_2_to_2(game, week, category):
    known = {**PERSON, "social_class": "riser", "determination": 1, "resources": 1}
    for face in range(1, 6):
        week.meet(f"N{face}", category=category, **known, dice=[face])
    assert [reputation(game, f"N{face}") for face in range(1, 6)] == [-2, -1, 0, 1, 2]


def test_new_people_are_whole_and_have_names_of_their_own(game, week):
    people = [week.meet(key=n) for n in range(60)]
    assert len({person.name.split()[0] for person in people}) == 60
    for person in people:
        assert len(set(person.skills)) == len(set(person.traits)) == 2
        assert all((person.role, person.pronouns, person.want))
        assert 1 <= person.determination <= 4
        assert person.social_class != "non-human"


def test_a_reputation_stays_within_3(game, week):
    week.edit_npc("Boss", reputation=3)
    week.close(reputations={"Boss": 2})
    assert reputation(game, "Boss") == 3
    with pytest.raises(PlayError, match="reputation"):
        game.week(2).meet("Saint", reputation=4)


def test_a_lowborn_origin_names_one_lowborn_or_murkblood_contact(start):
    lowborn = next(
        game
        for game in map(start, ("Sam", "Janos", "Ramya"))
        if game.character.social_class == "lowborn"
    )
    week = lowborn.week(1)
    with pytest.raises(PlayError, match="lowborn or murkblood"):
        week.meet("Duke", contact=True, social_class="highborn")
    week.meet("Pal", contact=True)
    assert reputation(lowborn, "Pal") == 2
    with pytest.raises(PlayError, match="no contact left"):
        week.meet("Another", contact=True)


def test_jobs_are_offered_first_and_the_long_term_goal_last(game, week):
    week.take_job("Deliver", employer="Boss")
    offered = [each.label for each in goal_options(game.session.look())]
    assert offered == ["Deliver", goals(game)[0], *goals(game, "long")]
