"""Where the blocks of a chapter's story stand, and which are hidden. Undo never touches this."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from utopia_nb.core.state.records import Step

STORY_STEPS = ("move", "hide", "delete", "show", "try")


class Move(NamedTuple):
    """A block put directly before or after another."""

    block: str
    anchor: str
    after: bool


class Arrangement:
    """What the player has done to the story's blocks, by their ids."""

    def __init__(self) -> None:
        self._moves: defaultdict[int, list[Move]] = defaultdict(list)
        self.left_out: dict[str, Literal["hide", "delete", "try"]] = {}
        """The blocks that the story does not show, with the step that took each out."""
        self.edits: list[int] = []
        """When each step that wrote or arranged the story was saved, by the campaign's order."""

    def edited_between(self, earlier: int, later: int) -> bool:
        """Whether the player wrote or arranged anything between two moments."""
        return bisect(self.edits, earlier) != bisect(self.edits, later)

    def move(self, chapter: int, block: str, step: Step) -> None:
        """Put a block next to the one that a step names as `before` or `after`."""
        after = "after" in step
        self._moves[chapter].append(Move(block, str(step["after" if after else "before"]), after))

    def fold(self, step: Step) -> None:
        """Take in one of `STORY_STEPS`."""
        blocks = [str(each) for each in (step["block"], *step.get("along", ()))]
        if step["step"] == "show":
            for block in blocks:
                self.left_out.pop(block, None)
        elif step["step"] != "move":
            self.left_out.update((block, step["step"]) for block in blocks)
        if step["step"] == "move" or "after" in step:
            self.move(step["chapter"], blocks[0], step)
            followers = (Move(block, above, after=True) for above, block in pairwise(blocks))
            self._moves[step["chapter"]] += followers

    def ordered(
        self, chapter: int, blocks: Iterable[str], order_of: Callable[[str], int]
    ) -> list[str]:
        """A chapter's blocks in the order they happened, and then as they were moved.

        A block that has since gone, as by Undo, still holds the place of those moved next to it.
        """
        moves, wanted = self._moves.get(chapter, ()), dict.fromkeys(blocks)
        every = wanted | dict.fromkeys(each for move in moves for each in move[:2])
        chain = _Chain(sorted(every, key=order_of))
        for move in moves:
            chain.move(move)
        return [block for block in chain.in_order() if block in wanted]


class _Chain:
    """A linked list, so that each move costs the same however long the chapter is."""

    def __init__(self, blocks: list[str]) -> None:
        ring = [None, *blocks]
        self._next = dict(zip(ring, [*blocks, None], strict=True))
        self._previous = {later: earlier for earlier, later in self._next.items()}

    def _link(self, earlier: str | None, later: str | None) -> None:
        self._next[earlier], self._previous[later] = later, earlier

    def move(self, move: Move) -> None:
        if move.block != move.anchor:
            self._link(self._previous[move.block], self._next[move.block])
            earlier = move.anchor if move.after else self._previous[move.anchor]
            self._link(move.block, self._next[earlier])
            self._link(earlier, move.block)

    def in_order(self) -> Iterable[str]:
        block = self._next[None]
        while block is not None:
            yield block
            block = self._next[block]
