"""Gear against numbers copied from the book. Never fill these tables in from data/."""

import pytest

from tests.support.book_tables import content, ratings, rows, stated
from tests.support.ghosting import held
from utopia_nb.games.ghosting.rules.gear.catalog import Gear, Trait

GUN = "Shoot 2, Hardening 2, Notice 1"
# Name | cost | skills | ammo boxes, with its stunts
BOOK = rows(f"""
ThotCom | 0 | Barrier 2, Investigate 1, Know 1, Notice 0, Hardening 1, Move (Net) 0, Fight (Net) 0
G-Gob | 3 | Barrier 3, Hardening 2, Investigate 1, Know 1, Notice 2, Move (Net) 2, Fight (Net) 2
Pearl | 2 | Barrier 2, Investigate 2, Know 2, Hardening 1, Notice 1, Move (Net) 1, \
Fight (Net) 0, Sneak (Net) 0
Direct Contact Plate | 0
Compensators | 1
Hostile Target Alert System | 1
Alternate Skillwire | 1
Cyberlimb | 0
Advanced Cyberarm | 1
Advanced Cyberlegs | 1
Skin and Bone Lacing | 1
Muscle Grafts | 1
Finger Razors | 1
Concealed Weapon | 1 | {GUN} | 2
Cyberbody | 0
Combat Cyborg | 1
Ballistic Armor | 1
Solid Construction | 1
Blade | 0
Excalibur | 2
Stunner | 1 | Stun 4
Smartgun | 0 | {GUN} | 2
Assault Rifle | 2 | {GUN} | 4
Shotgun | 0 | {GUN} | 2
Sniper Rifle | 2 | Shoot 3, Notice 3, Hardening 2 | 2
Striking Hawk | 2 | Shoot 2, Notice 2, Hardening 1 | 2
Stauuer | 3 | Shoot 1, Notice 2, Hardening 2 | 4
Maeglin Enforcer | 3 | {GUN} | 4
Flechette Pistol | 1 | {GUN} | 2
Super Auto | 4 | Shoot 2, Notice 2, Hardening 2 | 6
Micro Missiles | 1
Mini Missile | 3 | Explode 4, Move 4, Notice 4, Hardening 3
EMP Mortar | 1 | EMP 6
Hand Grenade | 1 | Explode 4
Lined Coat | 2
Combat Armor | 6
Assault Armor | 10 | Move (flying) 4, Physique 4, Know (navigation) 3, Hardening 4
Thermoptic Camouflage Suit | 1
SmartMetal | 1
Dummy Interface | 1
Butterfly Drone | 0
Guardian L | 0 | Notice 2, Shoot 2, Investigate 2, Move 2, Physique 2, Fight -2
Shadow Dx | 11 | Pilot 3, Shoot 3, Notice 3, Barrier 3, Hardening 3, Physique 3, Move 4, Sneak 2
""")
"""The book has no price for the plate, grenade, dummy, drone or robot: those are the kit's."""
GRADES = ratings(
    "Boosted Reflexes 3, Skillwire 3, Cybereyes 2, Cyberears 2, Dermal Plating 3, "
    "Thermal Insulation 2, Induction Shielding 2, Sensor Defense 2, Ballistic Vest 2, "
    "Heavy Ballistic Vest 2, Dragon Cloth 2, Flexible NanoScale 2"
)
"""The highest grade of each. A grade costs its number."""
BOOK |= {f"{name} {n}": [str(n)] for name, top in GRADES.items() for n in range(1, top + 1)}
ANY_ZONE = 9
REACH_AND_SCALE = {
    "Stunner": {"reach": 0},
    "Micro Missiles": {"reach": 2},
    "Sniper Rifle": {"reach": ANY_ZONE},
    "Mini Missile": {"reach": ANY_ZONE, "scale": 1},
    "EMP Mortar": {"reach": ANY_ZONE, "scale": 2},
    "Assault Armor": {"scale": 1},
    "Shadow Dx": {"scale": 1},
}
"""Only the missiles' 2 zones is a number in the book. The rest are the kit's rulings."""


def test_the_catalogue_holds_the_books_gear():
    gear = content("ghosting")
    assert sorted(gear.names(Gear)) == sorted(gear.find(Gear, name).name for name in BOOK)


@pytest.mark.parametrize("name", BOOK)
def test_gear_has_the_books_cost_and_skills(name):
    cost, skills, *_ = *BOOK[name], ""
    gear = content("ghosting").find(Gear, name)
    assert (gear.cost, gear.skills) == (int(cost), ratings(skills))
    assert stated(gear, ["reach", "scale"]) == REACH_AND_SCALE.get(name, {})


@pytest.mark.parametrize("name", [name for name, cells in BOOK.items() if cells[2:]])
def test_a_gun_in_hand_has_the_books_ammo_boxes(bare, name):
    run, _ = bare(name)
    assert held(run, name).capacity == int(BOOK[name][2])


def test_in_the_builder_a_stunt_costs_its_rank_and_a_flaw_takes_one_off():
    flaws = ["Single Use", "Recoil", "Reduced Penetration", "Hard to Load", "Limited Range"]
    flaws += ["Restricted", "Illegal", "Military"]
    costs = dict.fromkeys(flaws, -1) | {"Strong Recoil": -2, "Ballistic": 0, "Smart Device": 0}
    costs |= {"Micro Missiles": 2, "Sentient": 2, "Bound AI": 3}
    for trait in content("ghosting").all(Trait):
        rank = 2 if trait.name.endswith(" 2") else 1
        assert trait.cost == costs.get(trait.name, rank), trait.name
