import pytest

from tests.support.chapters import HEROES, current
from utopia_nb import Campaign


@pytest.fixture(params=HEROES)
def either(request, tmp_path):
    """The begun first chapter of each game, in a folder whose name has a space and accents."""
    (folder := tmp_path / "Mes campagnes été").mkdir()
    name = request.param
    game = Campaign.start(folder / "à vif.campaign", game=name, character=HEROES[name], seed=1)
    chapter = current(game)
    chapter.begin()
    while game.prompt:
        game.latest.choose(game.prompt.suggested)
    return chapter
