"""Which saves are one campaign that has been played in two ways, as a "conflicted copy" is."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.finding import campaign_id
from utopia_nb.core.storage.reader import Reader


class Divergence(NamedTuple):
    """Two saves of one campaign, and how many steps each has that the other lacks."""

    one: Path
    other: Path
    only_one: int
    only_other: int

    def __str__(self) -> str:
        return (
            f"{self.one.name} and {self.other.name} are one campaign, but have diverged: the first"
            f" has {plural(self.only_one, 'change')} that the second lacks, and the second has"
            f" {self.only_other} that the first lacks. Open both, play on in one, and archive the"
            " other from the start page."
        )


def diverged(saves: Iterable[Path]) -> list[Divergence]:
    """Each pair of these saves in which both have play of their own.

    Only headers are read, unless two share a campaign. A file that does not open is passed over.
    """
    campaigns = defaultdict(list)
    for save in sorted(set(saves), key=lambda each: (len(each.name), each)):
        campaigns[campaign_id(save)].append(save)
    found = []
    for copies in (each for id_, each in campaigns.items() if id_ and len(each) > 1):
        steps = {}
        for save in copies:
            with suppress(PlayError):
                steps[save] = {str(s.get("id")) for s in Reader(save).read(FileStore(save).read())}
        for one, other in combinations(steps, 2):
            counts = len(steps[one] - steps[other]), len(steps[other] - steps[one])
            if all(counts):
                found.append(Divergence(one, other, *counts))
    return found
