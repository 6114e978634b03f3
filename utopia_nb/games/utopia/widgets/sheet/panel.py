"""The character sheet, editable in place."""

from typing import Any

from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES, SEVERITIES, Track, Wound
from utopia_nb.games.utopia.rules.characters.entries import SkillEntry
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.characters.wounds import WOUND_LIMIT
from utopia_nb.games.utopia.rules.people.npcs import ATTITUDES
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.rolls.skills import HIGHEST_LEVEL, SKILLS
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed
from utopia_nb.games.utopia.rules.world.setting import Setting
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment


def wound_boxes(wounds: tuple[Wound, ...], track: Track) -> list[tuple[str, list[Wound | None]]]:
    """Each severity's boxes on a track, with the wound that fills each."""
    rows = []
    for severity in SEVERITIES:
        marked: list[Wound | None] = [
            w for w in wounds if (w.track, w.severity) == (track, severity)
        ]
        boxes = 1 if severity == "debilitating" else WOUND_LIMIT
        rows.append((str(severity), marked + [None] * (boxes - len(marked))))
    return rows


def toggled(held: tuple[Wound, ...], wound: Wound | None, severity: str, track: str) -> list[Any]:
    """The wounds after a click on a box."""
    wounds = [each.model_dump() for each in held]
    if wound is None:
        return [*wounds, {"severity": severity, "track": track}]
    wounds.remove(wound.model_dump())
    return wounds


@part("tab", title="Sheet", order=20)
def sheet(screen: Screen) -> str:
    """Everything on the book's sheet."""
    play = screen.play
    character, content = play.character, play.content
    return screen.html(
        "utopia/widgets/sheet/sheet.html",
        character=character,
        skills=content.all(SkillEntry),
        picked=content.get(SkillEntry, screen.ui.get("skill", "")),
        highest=HIGHEST_LEVEL,
        goals=play.mine(Goal),
        challenges=play.mine(Challenge),
        conditions=play.mine(Condition),
        feed=newsfeed(play).values(),
        city=play.settings(Setting).city,
    )


environment.globals.update(
    wound_boxes=wound_boxes,
    toggled=toggled,
    LIFESTYLES=LIFESTYLES,
    SKILLS=SKILLS,
    ATTITUDES=ATTITUDES,
)
