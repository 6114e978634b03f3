"""A campaign as it stood earlier, for reading."""

from weakref import proxy

from utopia_nb.core.session import Session
from utopia_nb.core.state.cache import cached, forever
from utopia_nb.core.state.history import History

MOST_KEPT = 3


class PastSession(Session):
    """A session whose history has only the first steps of the save's."""

    def __init__(self, present: Session, position: int) -> None:
        vars(self).update(vars(present))
        self._history = history_at(present.history, position)

    @property
    def history(self) -> History:
        """What the save added up to then."""
        return self._history

    def refresh(self) -> None:
        """Nothing is added to the past."""


@cached(forever)
def _kept(_: History) -> list[History]:
    return []


def history_at(present: History, position: int) -> History:
    """The first steps, folded. It is folded on for a later position, so Run All folds each once."""
    kept = _kept(present)
    earlier = (each for each in kept if len(each.steps) <= position)
    past = max(earlier, key=lambda each: len(each.steps), default=None) or History(present.header)
    past.later, past.state.pages = proxy(present), present.prose.pages
    kept[:] = [past, *(each for each in kept if each is not past)][:MOST_KEPT]
    for step in present.steps[len(past.steps) : position]:
        past.fold(step)
    return past
