"""The character sheet in the book."""

from utopia_nb.games.utopia.rules.characters.entries import Ability, SkillEntry
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.gear.items import Item, ItemEntry
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.widgets.wounds import MARGINS, both_tracks
from utopia_nb.story.templating import render


def printed_sheet(play: UtopiaPlay) -> str:
    """The cards of the acting character's sheet."""
    character, content = play.character, play.content
    levels = {skill.name: character.skills[skill.name] for skill in content.all(SkillEntry)}
    return render(
        "utopia/templates/printed_sheet.html",
        character=character,
        about=" · ".join(filter(None, [character.pronouns, *character.traits])),
        skills=[(name, n, ("●" * min(n, 20)).ljust(3, "○")) for name, n in levels.items()],
        margins=MARGINS,
        tracks=both_tracks(character.wounds),
        conditions=play.mine(Condition),
        goals=play.mine(Goal),
        abilities=[(name, content.get(Ability, name)) for name in character.abilities],
        items=[(i, not i.keepsake and content.get(ItemEntry, i.name)) for i in play.mine(Item)],
    )
