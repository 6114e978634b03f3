"""Calls that look like re-runs and are not."""

from gear_helpers import refused
from utopia_nb import Campaign


def test_a_bare_round_in_a_second_fight_says_what_to_call_and_run_all_is_harmless(start):
    path = start(ask=False).path

    def run_all():
        game = Campaign.open(path, ask=False)
        week = game.week(1)
        week.fight("a thug", difficulty=11)
        week.attack(1, dice=[6, 7])
        week.end_fight()
        second = week.fight("his brother", difficulty=11)
        refused(game, r"second\.attack\(1\)", week.attack, 1, dice=[6, 7])
        assert second.attack(1, dice=[7, 7]).total == 14
        return path.read_bytes()

    assert run_all() == run_all()


def test_one_source_links_to_several_targets(game, week):
    for name in ("Mao", "Bo", "Kai"):
        week.meet(name)
    for _ in range(2):
        links = {week.link("Mao", target, "owes").id for target in ("Bo", "Kai")}
    assert len(links) == 2
    refused(game, "key=", week.link, "Mao", "Bo", "fears")


def test_an_organization_is_not_introduced_like_a_person(week):
    firm = week.meet("Brightwater", category="organization", role="Robotics", reputation=0)
    assert repr(firm) == "Met Brightwater: Robotics (neutral, 0)."


def test_a_renamed_newcomer_is_still_met_by_the_same_character(game, week):
    week.create_character("Janos")
    mao = week.meet("Mao", role="fixer", reputation=0, who="Janos")
    week.describe("Mao", name="Lin")
    met = game.history.state.records[f"{mao.id}-met"]
    assert met.fields["text"] == "Janos — Met Lin, fixer (neutral, 0)."
