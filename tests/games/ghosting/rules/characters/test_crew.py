"""More than one character."""

import pytest

from utopia_nb import PlayError


def test_someone_outside_a_conflict_is_refused_a_grenade_before_rolling(crew):
    run = crew(ask=True)
    scene = run.scene(1)
    scene.conflict(mob="Guards")
    while run.prompt:
        run.latest.choose(run.prompt.suggested)
    scene.create_character("Face")
    scene.acquire("Grenade", owner="Face", who="Face")
    with pytest.raises(PlayError, match="not in this conflict"):
        scene.trigger("Grenade", who="Face", opposition=5)
