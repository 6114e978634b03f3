"""The character sheet in the book."""

from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Character
from utopia_nb.games.utopia.rules.characters.entries import Ability, SkillEntry
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.gear.items import Item, ItemEntry
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.story.templating import render

MARGINS = dict(zip(SEVERITIES, ("1–5", "6–10", "11–15", "16+"), strict=True))
MARKS = {"body": "X", "ego": "O"}


def printed_sheet(play: UtopiaPlay) -> str:
    """The cards of the acting character's sheet."""
    character, content = play.character, play.content
    levels = {skill.name: character.skills[skill.name] for skill in content.all(SkillEntry)}
    return render(
        "utopia/templates/printed_sheet.html",
        character=character,
        about=" · ".join(filter(None, [character.pronouns, *character.traits])),
        skills=[(name, n, ("●" * min(n, 20)).ljust(3, "○")) for name, n in levels.items()],
        wounds=[(*row, [_boxes(character, t, row[0]) for t in MARKS]) for row in MARGINS.items()],
        conditions=play.mine(Condition),
        goals=play.mine(Goal),
        abilities=[(name, content.get(Ability, name)) for name in character.abilities],
        items=[(i, not i.keepsake and content.get(ItemEntry, i.name)) for i in play.mine(Item)],
    )


def _boxes(character: Character, track: str, severity: str) -> list[str]:
    """The letter in each box of one severity on one track."""
    wounds = (w for w in character.wounds if (w.track, w.severity) == (track, severity))
    marks = ["R" if wound.radiation else MARKS[track] for wound in wounds]
    return marks + [""] * ((1 if severity == "debilitating" else 2) - len(marks))
