"""The catalogue against numbers copied from the book. Never fill these tables in from data/."""

import pytest

from tests.support.book_tables import content, ratings, rows, stated
from utopia_nb.games.utopia.rules.gear.items import ItemEntry

# Name | d6s to search or craft, "-" if it is common | cost | its other numbers | skills to craft it
BOOK = rows("""
Knife | - | 1
Baton | - | 2
Mundane Melee Item | - | 2
Exotic Melee Weapon | 1 | 4
Hard Light Blade | 2 | 6
Taser | 1 | 4
Shield | - | 2
Hard Light Shield | 2 | 8
Pistol | - | 3 | range 50
Submachine Gun | 1 | 8 | range 50
Shotgun | 1 | 8 | range 30
Assault Rifle | 1 | 12 | range 400
Rifle | - | 5 | range 200
Sniper Rifle | 1 | 12 | range 1500
Cannon | 2 | 20 | range 600
Dart Launcher | 1 | 6 | range 100
Shock Module | 1 | 12
Reflex Enhancement Module | 2 | 18
Gore Module | 1 | 8
Arc Energy Weapon Upgrade | 2 | 12
Dart Launcher Upgrade | - | 6
Variable Sights | - | 4
Recoil Stabilizer | 1 | 6
Bullet Storm Module | 2 | 8
Explosive Launcher | 1 | 15
Poison Darts | 1 | 1 | pack 10
Rage Darts | 1 | 5 | pack 10
Sleep Darts | 1 | 3 | pack 10
Toxin Darts | 1 | 5 | pack 10
Explosive (1d6) | - | 1 | range 10
Explosive (2d6) | 1 | 3 | range 30
Explosive (3d6) | 2 | 6 | range 100
Explosive (4d6) | 3 | 10 | range 200
Explosive (5d6) | 4 | 12 | range 350
Explosive: Acid | 1 | 2 | | science 1
Explosive: Shrapnel | 1 | 2 | | engineering 1
Explosive: EMP | 1 | 6 | | engineering 2
Explosive: Toxin | 1 | 6 | | science 2
Explosive: Sleep | 1 | 6 | | science 2
Explosive: Time Stop | 1 | 10 | | science 3, engineering 3
Light Armor | - | 2
Medium Armor | 1 | 5
Tactical Armor | 2 | 10
Heavy Tactical Armor | 3 | 14
Light Powered Armor | 2 | 20
Heavy Powered Armor | 4 | 40
Breather | - | 2
Cam Bot | - | 4
Camera | - | 1
Grapple | - | 1
Survival Supplies | - | 2
Toolkit (Engineer) | - | 2
Toolkit (Scientist) | - | 2
Toolkit (Surgeon) | - | 2
Data Stream | 0 | 2
Data Stream: Systech | 2 | 5
Data Stream: Wireless | 2 | 7 | range 50
Data Stream: Biohack | 3 | 14
Psionic Delimiter | 3 | 12
Cybernetic Eyes | 0 | 4
Cybernetic Eyes: Forensic Issue | 1 | 8 | range 200
Cybernetic Eyes: Military Issue | 1 | 7
Cybernetic Arm | 0 | 10 | most 2
Cybernetic Arms: Restraining | 1 | 12
Cybernetic Arms: Blades | 1 | 5
Cybernetic Arms: Strength | 2 | 10
Cybernetic Legs | 0 | 20
Cybernetic Legs: Grapple | 2 | 12 | range 150
Cybernetic Legs: Blades | 1 | 8
Cybernetic Legs: Sprinting | 2 | 12
Cybernetic Legs: Shock Absorbers | 1 | 8
Cybernetic Torso | 1 | 16
Cybernetic Torso: Storage | 0 | 3
Cybernetic Torso: Deployable Turret | 2 | 14 | mounts 1
Cybernetic Torso: Emergency Countermeasures | 3 | 22 | uses 3
Spider Climb Upgrade | 3 | 14
Cellular Regeneration Serum | 1 | 5 | pack 3 | science 1
Focus Booster | 1 | 6 | pack 3 | science 1
Reflex Booster | 2 | 6 | pack 3 | science 1
Steroid Booster | 1 | 3 | pack 3 | science 1
Toxin | 2 | 4 | pack 3 | science 1
Anti-gravity Field Generator | 2 | 8 | uses 3
Bio-monitor | 0 | 3
Broadcast Hub | 1 | 5 | range 100
Camouflage Field Generator | 3 | 16 | uses 3
Dampener | 3 | 13 | uses 3
Exoskeletal Limbs | 2 | 14 | complexity 3
Gate | 5 | 200 | complexity 7
Hacking Relay | 1 | 5
Hard Light Shield Projector | 1 | 14 | uses 3
Hazmat Suit | 2 | 4
Holoprojector | 2 | 12
Jump Enhancers | 1 | 5 | range 50
Kinetic Shield Projector | 2 | 14 | complexity 3, uses 3
Kinetic Shield Projector (Personal) | 2 | 11 | uses 3
Portable Heads-up Display | 0 | 5
Portable Hologram Projector | 2 | 10 | range 20, uses 3
Spider Climb Kit | 2 | 10
Transaction Terminal Siphon | 2 | 6
Transcendence Drive | 4 | 110 | complexity 5, range 2000
Halo of Transcendence | 4 | 16
Transmission Blocker | 2 | 14 | range 500
Transmission Interceptors | 2 | 14 | range 250
Turret | 1 | 9 | repair_difficulty 15, repair_cost 2
Anti-gravity Module | 2 | 6
Armor Plating | 0 | 2
Armor Plating: Heavy | 1 | 6
Data Stream Module | 0 | 2
Facial Recognition Module | 2 | 6
Gravitational Magnets | 1 | 3
Hacking Relay Module | 1 | 5
Hacking Relay Upgrade Module | 1 | 4 | most 2
Hard Light Module | 3 | 10
Hard Light Shield Projector Module | 2 | 8 | uses 3
Heat Sensors | 2 | 8 | range 100
Kinetic Shield Projector Module | 2 | 14 | uses 3
Power Storage Module | 0 | 6 | multiplies 2
Surveillance Module | 0 | 1
Targeting Sensors | 1 | 6
Targeting Sensors: Advanced | 3 | 15
Weapon Module | 0 | 3 | mounts 1
Wireless Communication Module | 0 | 4 | range 5000
Codebreaker | 2 | 7
Copycat | 1 | 4
Data Analysis Software | 0 | 3
DDoS | 1 | 8
Fork | 3 | 13
Mole | 1 | 5
Probe | 3 | 10
Siphon Program | 2 | 8
Virus | 2 | 7
Tiny Drone | 1 | 2 | slots 2
Small Drone | 1 | 5 | slots 3
Medium Drone | 1 | 10 | slots 4
Large Drone | 1 | 16 | slots 5
Goliath Drone | 1 | 32 | slots 6
Insect Drone | 1 | ? | range 500, slots 2, repair_cost 2
Datawave Backup | - | 30
Small Non-human Body | - | 10
Robotic Humanoid Body | - | 25
Human Appearing Body | - | 50
Blocker | 2 | 8
Synthite | 3 | 25 | pack 1, multiplies 3
Temporal Anchor | 4 | 15
Temporal Distortion Drive | 5 | 25 | uses 1
Iodine Tablets | 1 | 1 | pack 3 | science 1
Immune Booster | 2 | 8
Rations | - | 1 | pack 1
""")
RULINGS = {
    "Light Powered Armor": {"mounts": 2},  # one for each arm
    "Heavy Powered Armor": {"mounts": 2},
    "Weapon Module": {"most": 6},  # the slots of the largest drone
    "Insect Drone": {"cost": 4},  # crafting takes half, and the book rebuilds one for 2
    "Small Non-human Body": {"slots": 3},  # as a small drone
    "Robotic Humanoid Body": {"slots": 5},  # as a large drone
    "Human Appearing Body": {"slots": 5},
}
"""The kit's own numbers, where the book gives none."""
NUMBERS = [
    *("search_dice", "cost", "range", "pack", "uses", "most", "slots", "mounts", "multiplies"),
    *("complexity", "repair_cost", "repair_difficulty"),
]


def test_the_catalogue_holds_the_books_items():
    assert sorted(content("utopia").names(ItemEntry)) == sorted(BOOK)


@pytest.mark.parametrize("name", BOOK)
def test_an_item_has_the_books_numbers(name):
    search, cost, others, skills, *_ = *BOOK[name], "", ""
    columns = {"search_dice": search, "cost": cost}
    printed = {field: int(cell) for field, cell in columns.items() if cell.isdigit()}
    item = content("utopia").find(ItemEntry, name)
    assert stated(item, NUMBERS) == printed | ratings(others) | RULINGS.get(name, {})
    assert item.craft_skills == ratings(skills)
