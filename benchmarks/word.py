"""Beginning a chapter with the living world on: chapter 520 with a cast of 500, against chapter 5.

    python benchmarks/word.py [--game utopia] [--weeks 520]

Each chapter adds a linked newcomer and two deeds. Every tenth newcomer is linked to one gang.
"""

import random
import statistics
import time
from functools import partial
from pathlib import Path

from report import in_turn, options, row, table

from utopia_nb import Campaign
from utopia_nb.story.world.deeds import VERBS

CHARACTERS = {"utopia": "Ramya", "ghosting": "Face"}
LARGEST_CAST = 500


def lived(path: Path, name: str, chapters: int, seed: int) -> Campaign:
    """A campaign whose last chapter has yet to begin."""
    dice, cast = random.Random(seed), list[str]()
    game = Campaign.start(
        path, game=name, character=CHARACTERS[name], seed=seed, world="gentle", ask=False
    )
    for number in range(game.session.calendar.chapter, chapters):
        chapter = game.chapter(number)
        chapter.begin(force=True)
        if len(cast) < LARGEST_CAST:
            cast.append(chapter.meet(category="person" if cast else "organization").id)
            if len(cast) > 1:
                chapter.link(cast[-1], dice.choice(cast[:-1]) if number % 10 else cast[0], "knows")
        for verb in dice.sample(VERBS, 2):
            chapter.deed(dice.choice(cast), verb)
        chapter.close(force=True)
    return game


def begin(game: Campaign) -> float:
    """Processor milliseconds to begin the chapter, which is then taken back."""
    session = game.session
    with session.transaction():
        start = time.process_time()
        rule, who = session.game.find("begin"), session.look().who
        session.play(rule, {}, session.calendar.chapter, who, force=True)
        taken = time.process_time() - start
        session.undo()
    return 1000 * taken


def main() -> None:
    """Print the first and the median time, and the size of the save."""
    with options(__doc__) as given:
        table("Beginning a chapter", "game", "chapter", "first", "median", "save a chapter")
        for name in given.games:
            lengths = (5, given.weeks)
            paths = [given.folder / f"world-{name}-{given.seed}-{n}.campaign" for n in lengths]
            games = [
                lived(path, name, n, given.seed) for path, n in zip(paths, lengths, strict=True)
            ]
            sizes = [path.stat().st_size / n / 1000 for path, n in zip(paths, lengths, strict=True)]
            samples = in_turn(given.clicks, *(partial(begin, game) for game in games))
            for n, taken, size in zip(lengths, samples, sizes, strict=True):
                times = f"{taken[0]:.1f} ms", f"{statistics.median(taken):.1f} ms"
                row(name, str(n), *times, f"{size:.1f} kB")


if __name__ == "__main__":
    main()
