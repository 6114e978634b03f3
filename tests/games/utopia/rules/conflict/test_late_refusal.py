"""A refusal that comes only after a choice."""

import pytest

from utopia_nb import Campaign, PlayError


def test_it_can_be_forced_and_stays_forced_at_the_next_choice(game, week):
    week.specialize("Smith", force=True)
    week.override(bravado=0, skills={"dodge": 0})
    turrets = week.face_defenses(bravado=1, difficulty=2)
    with pytest.raises(PlayError, match="has 0 bravado, not 1"):
        turrets.choose("attack die")
    dodge = turrets.choose("attack die", force=True, dice=[10, 9, 3])
    assert dodge.prompt.topic == "crit"
    Campaign.open(game.path).latest.choose("flourish")
    assert (game.prompt, game.character.bravado) == (None, 1)
