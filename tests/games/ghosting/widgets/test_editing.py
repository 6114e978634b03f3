"""What is edited in place: aspects, stress, upgrades and an NPC's card."""

from tests.support.clicker import Clicker
from tests.support.ghosting import aspects, held


def test_an_aspect_opens_for_editing_and_closes_when_it_is_removed(run, scene):
    scene.add_aspect("Smoke")
    ui = Clicker(run)
    ui.click("Smoke")
    ui.edit("free", "2")
    assert aspects(run)["Smoke"].free == 2
    ui.click("Remove")
    assert not aspects(run)
    assert not ui.page.find(attrs={"aria-label": "Wording"})


def test_a_stress_box_is_marked_and_cleared_by_itself(run):
    ui = Clicker(run)
    ui.click("Sheet")
    for box in (1, 2, 1):
        ui.click(f"physical box {box}")
    assert run.character.stress["physical"] == (2,)


def test_a_full_upgrade_asks_what_to_replace(bare):
    run, _ = bare("Skillwire 1")
    ui = Clicker(run)
    ui.click("Gear")
    while not ui.page.find("select", {"name": "replacing"}):
        ui.click("Fit", subject=f"topic {len(held(run, 'Skillwire 1').item.fittings)}")
        assert not ui.notice
    ui.click("Fit", subject="locks")
    assert "locks. Loading until the next scene." in ui.text


def test_a_card_gives_and_takes_gear(run, scene):
    scene.meet("Kade")
    ui = Clicker(run, view="sphere")
    ui.click("Give", item="Generic Smartgun")
    assert held(run, "Generic Smartgun", "Kade").left == 2
    ui.click("Take away Generic Smartgun")
    assert "Generic Smartgun ✕" not in ui.text


def test_a_place_loses_only_the_aspect_that_was_clicked(run, scene):
    scene.meet("The Pit", category="place")
    scene.edit_npc("The Pit", traits=["Dark", "Wet"])
    Clicker(run, view="sphere").click("Remove Dark")
    assert run.session.look().figure("The Pit").traits == ("Wet",)
