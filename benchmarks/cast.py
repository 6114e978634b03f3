"""The Python side of a click with a cast of 500, against the same click with a cast of 10.

    python benchmarks/cast.py

Each member of the cast has one link and one mention. The two campaigns are clicked in turn.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from utopia_nb import Campaign
from utopia_nb.widgets.parts import Intent
from utopia_nb.widgets.screen import Screen

CLICKS = 40


def peopled(path: Path, size: int) -> tuple[Campaign, list[str]]:
    """A campaign in its second week, and the ids of those who were met in its first."""
    game = Campaign.start(path, character="Ramya", seed=1, ask=False, special_rules=False)
    week, ids = game.week(1), []
    week.begin()
    for n in range(size):
        ids.append(week.meet(f"Face {n}").id)
        week.link(ids[n], ids[n * 7 // 11] if n else game.character.id, "knows")
    week.write("crowd", " ".join(f"@Face {n}." for n in range(size)))
    week.close()
    game.week(2).begin()
    return game, ids


def show(keys: dict[str, object] | None = None, **ui: object) -> Intent:
    """A click that opens something."""
    return {"do": "show", "ui": (keys or {}) | ui}


def play(rule: str, **args: object) -> Intent:
    """A click that plays a rule."""
    return {"do": "play", "rule": rule, "args": args}


SCENES: dict[str, tuple[Intent, Callable[[int, str], Intent]]] = {
    "odds in the tray": (
        show({"story.recap": False}),
        lambda n, _: show({"tray.action": ("use_skill", "sneak")[n % 2]}),
    ),
    "sheet": (show(tab="sheet"), lambda *_: show()),
    "oracle": (show({"story.recap": False}, side="oracle"), lambda *_: play("oracle")),
    "@ completion": (
        show({"story.recap": False}),
        lambda n, _: {"do": "complete", "typed": f"Face {n % 9}"},
    ),
    "select a node": (show(tab="sphere"), lambda _, person: show({"sphere.person": person})),
    "ties of a node": (
        show({"sphere.card": "ties"}, tab="sphere"),
        lambda _, person: show({"sphere.person": person}),
    ),
    "reroll on a card": (
        show(tab="sphere"),
        lambda _, it: play("describe", person=it, reroll="role"),
    ),
    "week slider": (show(tab="sphere"), lambda n, _: show({"sphere.as_of": 1 + n % 2})),
    "hover a mention": (
        show({"story.recap": False}),
        lambda _, person: {"do": "preview", "at": f"person:{person}"},
    ),
    "card in the pane": (
        show({"story.recap": False}),
        lambda _, person: show({"pane.at": f"person:{person}"}),
    ),
    "[[ completion": (
        show({"story.recap": False}),
        lambda n, _: {"do": "complete", "typed": f"F{n % 9}", "link": True},
    ),
    "search": (
        show({"pane.at": "search", "story.recap": False}),
        lambda n, _: show({"form:search": {"words": f"face {n}"}}),
    ),
}


def click(screen: Screen, intent: Intent) -> float:
    """Processor milliseconds to handle an intent and render the view."""
    start = time.process_time()
    screen.handle({**intent, "head": screen.session.history.moved})
    screen.render()
    if screen.notice:
        raise RuntimeError(screen.notice)
    return 1000 * (time.process_time() - start)


def main() -> None:
    """Print the median of each kind of click."""
    with tempfile.TemporaryDirectory() as folder:
        games = [peopled(Path(folder, f"{size}.campaign"), size) for size in (10, 500)]
        print(f"{'click':20}{'10':>10}{'500':>10}      more")
        for name, (opening, intent) in SCENES.items():
            screens = [(Screen(game.session, "chapter", 2), ids) for game, ids in games]
            for screen, _ in screens:
                click(screen, opening)
            rounds = [
                [click(screen, intent(n, ids[n % len(ids)])) for screen, ids in screens]
                for n in range(CLICKS)
            ]
            few, many = map(statistics.median, zip(*rounds, strict=True))
            print(f"{name:20}{few:7.1f} ms{many:7.1f} ms{many - few:+7.1f} ms")


if __name__ == "__main__":
    main()
