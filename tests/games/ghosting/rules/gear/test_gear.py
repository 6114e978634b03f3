"""Getting gear, upgrades, device skills and the gear builder."""

import pytest

from tests.support.clicker import Clicker
from tests.support.ghosting import BEST, BLANK, EVEN, WORST, aspects, held, names
from utopia_nb import Campaign, PlayError
from utopia_nb.games.ghosting.rules.aspects.invoking import aspect_names
from utopia_nb.games.ghosting.rules.characters.cast import Template
from utopia_nb.games.ghosting.rules.conflict.stress import tracks_of
from utopia_nb.games.ghosting.rules.gear.inventory import owned


@pytest.mark.parametrize("role", ["Face", "Fixer", "Ghost", "Hacker", "Samurai", "Tech"])
def test_each_role_has_an_interface_and_a_gun_within_its_means(crew, role):
    run = crew(role)
    gear = [held(run, name).gear for name in names(run)]
    assert run.character.refresh == 3
    assert any(each.category == "interface" for each in gear)
    assert any(each.attack == "Shoot" for each in gear)


def test_every_template_carries_something(run, scene):
    for template in run.session.look().content.names(Template):
        scene.meet(f"A {template}", template=template)
        play = run.session.look()
        assert owned(play, play.figure(f"A {template}")), template


@pytest.mark.parametrize(
    ("gear", "setup", "slots", "refresh"),
    [
        (["Lined Coat", "Cybereyes 2"], {}, 0, 3),
        (["Lined Coat", "G-Gob", "Cybereyes 2"], {}, 3, 1),
        (["Lined Coat", "G-Gob", "Cybereyes 2"], {"extra_slots": 2}, 1, 3),
        (["Combat Armor"], {"gear_budget": 3}, 0, 3),
    ],
)
def test_upgrades_beyond_the_budget_take_stunt_slots(crew, gear, setup, slots, refresh):
    run = crew("", **setup)
    run.scene(1).create_character("Vex", role="Hacker", gear=gear)
    assert (run.character.upgrade_slots, run.character.refresh) == (slots, refresh)


@pytest.mark.parametrize(
    ("gear", "reason"),
    [
        (["Combat Armor"], "costs 6 ¤, and the budget is 4 ¤.*force=True"),
        (["Combat Cyborg"], "needs: Cyberbody.*force=True"),
        (["Guardian L"], "not for sale"),
        (["G-Gob", "Pearl"], "one interface"),
        (["Lined Cot"], "Did you mean 'Lined Coat'"),
    ],
)
def test_an_illegal_outfit_says_why(crew, gear, reason):
    run = crew("")
    with pytest.raises(PlayError, match=reason):
        run.scene(1).create_character("Vex", role="Hacker", gear=gear)
    assert not run.characters


@pytest.mark.parametrize(
    ("item", "skill", "opposition"),
    [("Striking Hawk", "Resources", 3), ("Super Auto", "Resources", 8), ("Super Auto", "Steal", 4)],
)
def test_the_cost_is_the_opposition(bare, item, skill, opposition):
    run, scene = bare()
    roll = scene.buy(item, skill=skill, dice=BEST)
    assert (roll.opposition, len(names(run))) == (opposition, roll.achieved)


def test_building_on_a_tie_leaves_a_flaw_to_maintain(run, scene):
    scene.buy("Lined Coat", skill="Tech", dice=[-1, 0, 0, 0])
    assert aspects(run)["Jury-Rigged Lined Coat"].hostile == 1
    assert scene.maintain("Lined Coat", skill="Tech", dice=BEST).achieved
    assert "Jury-Rigged Lined Coat" not in aspects(run)


@pytest.mark.parametrize(
    ("care", "surgery", "severity"),
    [
        (0, None, ["moderate"]),
        (1, None, ["mild"]),
        (2, None, []),
        (0, "easy", ["mild"]),
        (0, "invasive", ["severe"]),
        (2, "invasive", ["mild"]),
    ],
)
def test_surgery_is_gentler_for_more_money(run, scene, care, surgery, severity):
    assert scene.buy("Cybereyes 1", care=care, surgery=surgery, dice=BEST).opposition == 1 + care
    assert [a.severity for a in aspects(run).values() if a.severity] == severity


def test_surgery_needs_an_open_slot_and_replaces_the_old_model(run, scene):
    scene.acquire("Cyberbody")
    scene.acquire("Pearl")
    assert run.character.cyberbody
    assert "G-Gob Hardened Interface" not in names(run)
    with pytest.raises(PlayError, match="open moderate consequence slot"):
        scene.buy("Cybereyes 1")


@pytest.mark.parametrize(
    ("gear", "using", "skill", "bonus"),
    [
        ("Striking Hawk", "Accuracy", "Shoot", 2),
        ("Sniper Rifle", "High Powered Scope", "Shoot", 2),
        ("Striking Hawk", "Non-Target Recognition", "Notice", 2),
        ("Lined Coat", "Concealable", "Sneak", 2),
        ("Muscle Grafts", "", "Physique", 2),
        ("Hostile Target Alert System", "", "Notice", 2),
        ("Advanced Cyberarm", "", "Physique", 2),
        ("Advanced Cyberlegs", "", "Move", 2),
        ("Cybereyes 1", "", "Notice", 1),
        ("Cybereyes 2", "", "Notice", 1),
        ("Cyberears 1", "", "Notice", 1),
        ("Cyberears 2", "", "Notice", 1),
        ("Sensor Defense 1", "Sensor Protection 1", "Sneak", 2),
        ("Sensor Defense 2", "Sensor Protection 2", "Sneak", 4),
    ],
)
def test_a_conditional_bonus_applies_when_chosen(bare, gear, using, skill, bonus):
    _, scene = bare(gear)
    plain = scene.overcome("plain", skill=skill, opposition=-9, dice=BLANK).total
    assert scene.overcome(skill=skill, using=using or gear, dice=BLANK).total == plain + bonus


def test_bonuses_to_other_actions(bare):
    _, scene = bare("Finger Razors", "Compensators")
    assert (
        scene.create_advantage("Cut", skill="Fight", using="Finger Razors", dice=BLANK).total == 5
    )
    assert scene.defend("flash", skill="Will", using="Compensators", dice=EVEN).total == 3
    scene.design_gear("Rifle", attack="Shoot", stunts="Scope")
    scene.acquire("Rifle")
    assert scene.overcome(skill="Shoot", using="Scope", dice=BLANK).total == 6


@pytest.mark.parametrize(
    ("gear", "boxes"),
    [
        ("Skin and Bone Lacing", 3),
        ("Solid Construction", 3),
        ("Dragon Cloth 1", 3),
        ("Dragon Cloth 2", 4),
    ],
)
def test_some_gear_adds_stress_boxes(bare, gear, boxes):
    run, _ = bare(gear)
    assert tracks_of(run.session.look(), run.character) == {"physical": boxes, "mental": 2}


@pytest.mark.parametrize(
    ("gear", "invokes"),
    [*((f"Boosted Reflexes {n}", n) for n in (1, 2, 3)), ("Thermoptic Camouflage Suit", 1)],
)
def test_activation_gives_free_invokes_once_a_scene(bare, gear, invokes):
    run, scene = bare(gear)
    scene.activate(gear)
    scene.activate(gear, key=2)
    assert [aspect.free for aspect in aspects(run).values()] == [invokes]
    scene.close()
    run.scene(2).activate(gear)
    assert [aspect.free for aspect in aspects(run).values()] == [invokes]


@pytest.mark.parametrize(
    ("gear", "option", "room"),
    [
        *((f"Skillwire {n}", "Language", n) for n in (1, 2, 3)),
        ("Cybereyes 1", "Nightvision", 1),
        ("Cybereyes 2", "Nightvision", 3),
        ("Cyberears 1", "Encrypted Radio", 1),
        ("Cyberears 2", "Encrypted Radio", 3),
    ],
)
def test_slots_fill_up(bare, gear, option, room):
    run, scene = bare(gear)
    for number in range(room):
        scene.fit(option, subject=f"no. {number}", key=number)
    with pytest.raises(PlayError, match="Say what this replaces"):
        scene.fit(option)
    assert f"{option}: no. 0" in aspect_names(run.session.look())


def test_a_new_program_takes_a_scene(bare):
    run, scene = bare("Skillwire 2")
    scene.fit("Specialty", subject="poisons")
    scene.fit("Kung Fu")
    scene.override(skills={"Fight": 0})
    assert scene.overcome("a", skill="Know", using="Specialty: poisons", dice=BLANK).total == 2
    assert scene.overcome("b", skill="Fight", dice=BLANK).total == 2
    scene.override("flesh", cyberbody=False)
    assert scene.overcome("c", skill="Move", using="Kung Fu", dice=BLANK).total == 5
    scene.fit("Pilot", replacing="Kung Fu")
    with pytest.raises(PlayError, match="no stunt or gear"):
        scene.overcome("d", skill="Pilot", using="Pilot")
    scene.close()
    assert run.scene(2).overcome(skill="Pilot", using="Pilot", dice=BLANK).total == 3


def test_two_skills_trade_ratings_between_scenes(bare):
    run, scene = bare("Alternate Skillwire")
    with pytest.raises(PlayError, match="Move cannot"):
        scene.rewire("Move", "Hack")
    scene.rewire("Shoot", "Hack")
    assert run.character.rating("Hack") == 0
    scene.close()
    assert (run.character.rating("Hack"), run.character.rating("Shoot")) == (4, 0)


def test_an_interfaced_user_rolls_a_smartguns_better_skill(bare):
    _, scene = bare("Smartgun")
    scene.override(skills={"Shoot": 1})
    scene.meet("Rook", template="Hustler")
    assert scene.attack("Rook", weapon="Smartgun", dice=WORST + BLANK).total == -3
    scene.acquire("ThotCom", care=2)
    assert scene.attack("Rook", weapon="Smartgun", dice=WORST + BLANK, key=2).total == -2


@pytest.mark.parametrize("stunt", ["Sentient", "Bound AI"])
def test_sapience_lets_a_device_act_or_help(bare, stunt):
    _, scene = bare("Pearl", "Smartgun")
    assert scene.command("research", device="Pearl", skill="Investigate", dice=BLANK).total == 2
    pearl = "Ithcara Pearl Personal Interface"
    assert scene.overcome(skill="Notice", using=pearl, dice=BLANK).total == 3
    with pytest.raises(PlayError, match="no rating in Shoot"):
        scene.command(device="Pearl", skill="Shoot")
    with pytest.raises(PlayError, match="no sapience"):
        scene.command(device="Smartgun")
    scene.design_gear("Owl", category="machine", stunts=stunt, skills={"Notice": 2})
    scene.acquire("Owl")
    assert scene.command("watch", device="Owl", dice=BLANK).skill == "Notice"


GUN = {"Shoot": 2, "Hardening": 2, "Notice": 1}


@pytest.mark.parametrize(
    ("design", "cost"),
    [
        ({"skills": GUN, "drawbacks": "Restricted"}, 0),
        ({"skills": GUN, "drawbacks": "Illegal", "stunts": ["Autofire", "Extra Capacity"]}, 2),
        ({"skills": GUN, "drawbacks": ["Restricted", "Hard to Load"], "stunts": "High-powered"}, 0),
        ({"skills": GUN, "drawbacks": "Strong Recoil", "stunts": ["Autofire 2", "Scope"]}, 2),
        ({"skills": {"Shoot": 3}, "troubles": "Beta", "benefits": "Silent", "stunts": "Scope"}, 3),
        ({"effect": "Explode", "potency": 4, "troubles": "Loud", "stunts": "Concealable"}, 1),
        ({"skills": {"Know (chemicals)": 5}, "stunts": "Concealable"}, 3),
        ({"stunts": "Bound AI", "troubles": "Smug"}, 2),
    ],
)
def test_the_builder_prices_a_design(run, scene, design, cost):
    scene.design_gear("Mk I", **design)
    scene.acquire("mk i")
    assert held(Campaign.open(run.path), "Mk I").gear.cost == cost


def test_an_upgrade_ages_between_scenarios(crew):
    run = crew(maintenance=True, opposition_invokes=False)
    run.scene(1).close(ending="session")
    assert not aspects(run)
    run.scene(2).close(ending="scenario")
    (flaw,) = aspects(run)
    assert flaw.endswith("G-Gob Hardened Interface")
    assert run.scene(3).maintain("G-Gob", skill="Tech", dice=BEST).opposition == 3
    assert flaw not in aspects(run)


def test_the_builder_shows_the_budget(crew):
    ui = Clicker(crew(""))
    ui.click("Hacker")
    assert "4 of 4 ¤" in ui.text
    ui.fill("builder", gear=["Mobeus Combat Armor", "Cybereyes 1"])
    assert "6 of 4 ¤ , and 1 stunt slot" in ui.text
    ui.click("Do it anyway")
    assert ui.screen.play.character.gear[0].name == "Mobeus Combat Armor"


def test_gear_is_designed_and_bought_by_clicking(run, scene):
    scene.begin()
    ui = Clicker(run)
    ui.click("Gear")
    ui.click("Design")
    ui.fill(
        "design", name="<i>Wasp</i>", attack="Shoot", stunts=["Autofire 2"], **{"skills.Shoot": "2"}
    )
    assert ui.page.output.text == "3 ¤"
    ui.click("Add to the catalog")
    ui.click("Weapons")
    ui.click("<i>Wasp</i>")
    ui.click("Roll", _dice="+ + + +")
    ui.click("Mine")
    ui.click("Stow <i>Wasp</i>")
    assert held(run, "<i>Wasp</i>").item.stowed
