from itertools import count

import pytest

from tests.support.site_tab import Tab


@pytest.fixture
def new_tab(tmp_path, database, monkeypatch):
    """Opens another tab of one site. Each has a folder of its own, as each has its own Python."""
    monkeypatch.setattr("utopia_nb.publish.notebook.cells._HAS_JUPYTER", False)
    numbers = count()
    return lambda *address, **more: Tab(
        tmp_path / f"tab{next(numbers)}", database, *address, **more
    )


@pytest.fixture
def tab(new_tab, game):
    """A tab that shows a campaign called heist, in its first week."""
    tab = new_tab()
    tab.give("heist.campaign", game.path.read_bytes())
    return tab
