import itertools

import pytest

from utopia_nb import Campaign


@pytest.fixture
def crew(tmp_path):
    """Starts a seeded Ghosting the Edge campaign. It takes suggested answers unless `ask`."""
    numbers = itertools.count()

    def crew(character="Hacker", *, ask=False, seed=1, **setup):
        path = tmp_path / f"run{next(numbers)}.campaign"
        return Campaign.start(
            path, game="ghosting", character=character, seed=seed, ask=ask, **setup
        )

    return crew


@pytest.fixture
def run(crew):
    return crew()


@pytest.fixture
def scene(run):
    return run.scene(1)


@pytest.fixture
def bare(crew):
    """A Samurai who has only this gear, against an opposition that never invokes."""

    def bare(*gear, **setup):
        run = crew("Samurai", opposition_invokes=False, **setup)
        scene = run.scene(1)
        for item in run.character.gear:
            scene.discard(item.name)
        for name in gear:
            scene.acquire(name, owner="Samurai")
        return run, scene

    return bare
