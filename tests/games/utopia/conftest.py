import pytest

from tests.support.brawler import Brawler


@pytest.fixture
def brawler(start):
    """Makes a character with these items and skills, and no others."""

    def brawler(*items, character="Dillion", **skills):
        skills = {name.replace("_", " "): level for name, level in skills.items()}
        return Brawler(start(character), *items, **skills)

    return brawler
