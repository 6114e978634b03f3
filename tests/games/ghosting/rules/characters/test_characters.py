"""Building characters, their stunts, recovery, milestones and the GM's tools."""

import pytest

from utopia_nb import Campaign, PlayError
from utopia_nb.games.ghosting.rules.characters.cast import Template
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of

BLANK, BEST = [0, 0, 0, 0], [1, 1, 1, 1]
SKILLS = ["Hack", "Tech", "Will", "Move", "Shoot", "Notice", "Bio", "Know", "Read", "Sneak"]
BUILD = {"high_concept": "A", "trouble": "B", "aspects": ["C", "D", "E"], "skills": SKILLS}
FIVE = ["Medic", "Grappler", "Cybermaster", "IC Master", "Arms Dealer"]


@pytest.mark.parametrize("role", ["Face", "Fixer", "Ghost", "Hacker", "Samurai", "Tech"])
def test_each_role_is_a_legal_character(crew, role):
    character = crew(role.lower()).character
    assert (character.name, len(character.own_aspects), character.refresh) == (role, 5, 3)
    assert sorted(character.skills.values()) == [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"trouble": ""}, "trouble"),
        ({"aspects": ["C"]}, "3 more aspects"),
        ({"skills": {"Hack": 4, "Tech": 4}}, "pyramid"),
        ({"skills": ["Physique", *SKILLS[1:]]}, "cyberbody"),
        ({"stunts": [*FIVE, "Hot Pickup"]}, "the most is 5"),
    ],
)
def test_an_illegal_build_says_why_and_can_be_forced(crew, change, reason):
    run = crew("")
    with pytest.raises(PlayError, match=reason):
        run.scene(1).create_character("Vex", **BUILD | change)
    assert run.character is None
    assert "Done anyway" in repr(run.scene(1).create_character("Vex", **BUILD | change, force=True))


def test_extra_stunts_cost_refresh_and_a_cyberbody_lifts_the_cap(crew):
    run = crew("")
    build = BUILD | {"skills": ["Physique", *SKILLS[1:]], "cyberbody": True, "stunts": FIVE}
    run.scene(1).create_character("Vex", **build)
    assert (run.character.refresh, run.character.fate_points) == (1, 1)


@pytest.mark.parametrize(
    ("stunt", "action", "skill", "gain"),
    [
        ("Medic", "overcome", "Bio", 2),
        ("Biofeedback", "create_advantage", "Bio", 2),
        ("IC Master", "defend", "Hack", 2),
        ("Ghost in the Net", "defend", "Hack", 2),
        ("Deus Ex Machina", "create_advantage", "Hack", 2),
        ("Servo Enhanced Cyberarticulation", "overcome", "Physique", 2),
        ("Toxin Scrubbers", "defend", "Physique", 2),
        ("Getaway Driver", "overcome", "Pilot", 2),
        ("Stunt Pilot", "create_advantage", "Pilot", 2),
        ("Hot Pickup", "defend", "Pilot", 2),
        ("Enhanced Drone Control Rig", "overcome", "Pilot", 1),
        ("Arms Dealer", "overcome", "Resources", 2),
        ("Cybermaster", "overcome", "Tech", 2),
        ("Grease Monkey", "overcome", "Tech", 2),
        ("Drone Operator", "overcome", "Pilot", 3),
    ],
)
def test_a_stunt_applies_when_its_condition_holds(scene, stunt, action, skill, gain):
    scene.override(stunts=[stunt])
    roll, common = getattr(scene, action), {"skill": skill, "opposition": -9, "active": False}
    plain = roll("plain", dice=BLANK, **common)
    assert roll("helped", using=stunt, dice=BLANK, **common).total == plain.total + gain


def test_code_shredder_attacks_programs(scene):
    scene.conflict(mob="Black IC", track="mental", first="us")
    hit = scene.attack("Black IC", skill="Hack", using="Code Shredder", dice=BLANK + BLANK)
    assert hit.total == 4 + 2


def test_a_stunt_of_your_own_takes_a_free_slot(run, scene):
    scene.override(stunts=[])
    scene.take_stunt("Nose", skill="Notice", when="it smells")
    assert scene.overcome(skill="Notice", using="Nose", dice=BLANK).total == 1 + 2
    assert run.character.refresh == 3


def test_mr_johnson_works_once_a_scenario(crew):
    run = crew("Fixer")
    buy = {"skill": "Resources", "using": "Mr. Johnson", "dice": BLANK}
    assert run.scene(1).overcome("a", **buy).total == 3 + 2
    with pytest.raises(PlayError, match="Johnson"):
        run.scene(1).overcome("b", **buy)
    run.scene(1).close(ending="scenario")
    assert run.scene(2).overcome("c", **buy).total == 3 + 2


def test_the_stash_lasts_a_session_and_refills_in_one_without_spending(run, scene):
    scene.override(stunts=["Emergency Stash"])
    buy = {"skill": "Resources", "opposition": 0, "dice": BLANK}
    assert scene.overcome("tap", using="Emergency Stash", **buy).total == 2 + 2
    assert scene.overcome("still", **buy).total == 2 + 2
    scene.close(ending="session")
    assert run.scene(2).overcome("dry", **buy).total == 2
    run.scene(2).close(ending="session")
    with pytest.raises(PlayError, match="Stash"):
        run.scene(3).overcome("again", using="Emergency Stash", **buy)
    run.scene(3).close(ending="session")
    assert run.scene(4).overcome("again", using="Emergency Stash", **buy).total == 2 + 2


def test_recovery_needs_treatment_and_then_a_whole_scene(run, scene):
    def carried():
        return [aspect.name for aspect in consequences_of(run.session.look(), run.character)]

    scene.take_consequence("Grazed")
    scene.take_consequence("Gut Shot", severity="severe")
    treated = scene.treat("Grazed", dice=BEST)
    assert (treated.skill, treated.opposition) == ("Bio", 2 + 2)
    scene.close()
    assert carried() == ["Grazed", "Gut Shot"]
    run.scene(2).close(ending="scenario")
    assert carried() == ["Gut Shot"]
    run.scene(3).close(ending="scenario")
    assert carried() == []


@pytest.mark.parametrize(
    ("ending", "before", "after"),
    [("scene", 1, 1), ("session", 1, 3), ("session", 5, 5), ("scenario", 5, 3), ("arc", 9, 4)],
)
def test_fate_points_at_each_ending(run, scene, ending, before, after):
    scene.override(fate_points=before)
    scene.close(ending=ending)
    assert list(run.ledger.fate_points) == [after]


def test_a_minor_milestone_allows_one_change(run, scene):
    with pytest.raises(PlayError, match="milestone"):
        scene.swap_skills("Hack", "Tech")
    scene.close(ending="session")
    with pytest.raises(PlayError, match="major milestone"):
        run.scene(2).rename_aspect(run.character.high_concept, to="Retired")
    with pytest.raises(PlayError, match="one you lack"):
        run.scene(2).swap_skills("Hack", "Bio")
    run.scene(2).swap_skills("Hack", "Tech")
    assert (run.character.skills["Hack"], run.character.skills["Tech"]) == (3, 4)
    with pytest.raises(PlayError, match="milestone"):
        run.scene(2).rename_aspect(run.character.trouble, to="Cured")


def test_skill_points_keep_to_the_columns_and_the_cap(run, scene):
    scene.close(ending="scenario")
    for skill, reason in (("Hack", "stop at Great"), ("Shoot", "resting on")):
        with pytest.raises(PlayError, match=reason):
            run.scene(2).raise_skill(skill)
    run.scene(2).raise_skill("Bio")
    run.scene(2).close(ending="arc")
    run.scene(3).raise_skill("Shoot")
    run.scene(3).rename_aspect(run.character.high_concept, to="Legend")
    now = run.character
    assert (now.skills["Shoot"], now.skill_cap, now.high_concept) == (2, 5, "Legend")


def test_every_template_makes_an_npc_in_one_step(run, scene):
    templates = run.session.content.all(Template)
    for each in templates:
        npc = scene.meet(template=each.name, key=each.name)
        assert npc.skills == dict(zip(each.skills, (3, 2, 1), strict=True))
        assert all((npc.name, npc.style, npc.drive, npc.tech))
    assert len(templates) == 22


def test_a_location_brings_its_facets_to_the_scene(run, scene):
    place, firm = scene.meet("Pier", category="place"), scene.meet("Arx", category="organization")
    assert 3 <= firm.skills["Resources"] <= 6
    placed = [r.name for r in scene.begin(place="Pier").records if r.kind == "aspect"]
    assert (placed, len(placed)) == (list(place.traits), 5)


def test_a_stranger_is_not_given_the_heros_name(tmp_path):
    def first_stranger(hero):
        path = tmp_path / f"{hero}.campaign"
        run = Campaign.start(path, game="ghosting", character="Hacker", seed=3, ask=False)
        run.scene(1).override(name=hero)
        return run.scene(1).meet().text

    name = first_stranger("Vee").removeprefix("Met ").partition(",")[0]
    assert name not in first_stranger(name)
