import pytest

from tests.games.utopia.conflict.ring import Ring


@pytest.fixture
def ring(start):
    """Makes a character with these items and skills, and no others."""

    def ring(*items, character="Dillion", **skills):
        skills = {name.replace("_", " "): level for name, level in skills.items()}
        return Ring(start(character), *items, **skills)

    return ring
