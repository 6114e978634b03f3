import pytest

from tests.support.random_player import RandomPlayer
from tests.support.sheet_state import rent, tracker
from utopia_nb.core.content.entries import built_in
from utopia_nb.games.utopia.rules.special.switches import SpecialRule
from utopia_nb.installed import find_game


class Survivor(RandomPlayer):
    """Keeps to the special rules' own actions, and to travel."""

    def step(self, ui):
        special = ui.page.select("optgroup[label='Special rules'] option")
        if self.game.prompt:
            super().step(ui)
        elif special:
            ui.show(action=self.random.choice(["travel", *(each["value"] for each in special)]))
            self.press(ui, ui.page.select_one(".un-side .un-form > [data-key=go]"))


def sound(game):
    assert 0 <= tracker(game, "Nanite infection") <= 5
    assert rent(game) >= 0


@pytest.mark.parametrize(("seed", "character"), [(0, "Jamie"), (1, "A7705"), (2, "Owen")])
def test_every_special_rule_at_once(start, seed, character):
    game = start(character, seed=seed, begin=False)
    for entry in built_in(find_game("utopia")).all(SpecialRule):
        for variant in [each.name for each in entry.variants] or [""]:
            game.week(1).switch_on(entry.name, variant=variant, key=entry.name + variant)
    player = Survivor(game, seed, sound)
    for _ in range(2):
        player.game.week().begin()
        player.play_chapter(clicks=12)
    assert len(player.played) > 2
