"""A campaign's dice: numbered streams of faces, so that undo can hand the same faces back."""

from collections import Counter
from hashlib import blake2b
from typing import NotRequired, TypedDict

from utopia_nb.core.dice.faces import faces_of


class Rolled(TypedDict):
    """Dice as the save holds them."""

    stream: str
    sides: list[int]
    faces: list[int]
    typed: NotRequired[bool]


class Streams:
    """Each purpose and size of die draws from its own stream, which the seed fixes."""

    def __init__(self, seed: object) -> None:
        self._seed = seed
        self._drawn: Counter[tuple[str, int]] = Counter()
        self._kept: dict[tuple[str, int, int], int] = {}
        self._typed: set[tuple[str, int, int]] = set()

    def face(self, stream: str, sides: int, ahead: int) -> int:
        """The face that lies `ahead` places after the last one drawn."""
        place = self._drawn[stream, sides] + ahead
        if (stream, sides, place) in self._kept:
            return self._kept[stream, sides, place]
        digest = blake2b(f"{self._seed}/{stream}/{sides}/{place}".encode(), digest_size=8).digest()
        faces = faces_of(sides)
        return faces[int.from_bytes(digest) % len(faces)]

    def was_typed(self, stream: str, sides: int, ahead: int) -> bool:
        """Whether that face is one that the player typed, and a restart has kept."""
        return (stream, sides, self._drawn[stream, sides] + ahead) in self._typed

    def draw(self, rolls: list[Rolled]) -> None:
        """Move past dice that were rolled."""
        for rolled in rolls:
            for sides in rolled["sides"]:
                self._drawn[rolled["stream"], sides] += 1

    def hand_back(self, rolls: list[Rolled], *, keep_typed: bool = True) -> None:
        """Put dice back on top of their streams. Typed ones may give way to the stream's own."""
        for rolled in reversed(rolls):
            stream = rolled["stream"]
            for sides, face in reversed(list(zip(rolled["sides"], rolled["faces"], strict=True))):
                if face not in faces_of(sides):
                    raise ValueError("a die shows a face it does not have")
                self._drawn[stream, sides] -= 1
                place = stream, sides, self._drawn[stream, sides]
                if keep_typed or not rolled.get("typed"):
                    self._kept[place] = face
                if keep_typed and rolled.get("typed"):
                    self._typed.add(place)
