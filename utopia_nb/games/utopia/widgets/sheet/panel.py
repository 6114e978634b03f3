"""The character sheet, editable in place."""

from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES
from utopia_nb.games.utopia.rules.characters.entries import Origin, SkillEntry, Specialization
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.effects import Condition, sources
from utopia_nb.games.utopia.rules.rolls.skills import HIGHEST_LEVEL
from utopia_nb.games.utopia.rules.week.newsfeed import newsfeed
from utopia_nb.games.utopia.rules.world.setting import Setting
from utopia_nb.games.utopia.widgets.rolls.effects import bonus_of, scope_of
from utopia_nb.games.utopia.widgets.wounds import MARGINS, both_tracks
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class SheetState(PanelState, name="sheet"):
    """The skill that is open."""

    skill: str = ""


def _swaps(play: UtopiaPlay, old: str) -> dict[str, str]:
    """What could take a specialization's place, each with the whole list as it would then be."""
    held = play.character.specializations
    others = (name for name in play.content.names(Specialization) if name not in held)
    names = [*sorted([old, *others]), *[""] * (len(held) > 1)]
    return {new: ", ".join(new if each == old else each for each in held) for new in names}


@part("tab", title="Sheet", order=20)
def sheet(screen: Screen[UtopiaPlay]) -> str:
    """Everything on the book's sheet."""
    play, character = screen.play, screen.play.character
    picked = play.content.get(SkillEntry, screen.ui.of(SheetState).skill)
    level, topics = character.skills[picked.name if picked else ""], character.knowledge
    return render(
        "utopia/widgets/sheet/sheet.html",
        character=character,
        city=play.settings(Setting).city,
        origins=dict.fromkeys((*play.content.names(Origin), character.origin)),
        specializations=[_swaps(play, held) for held in character.specializations],
        lifestyles=LIFESTYLES,
        margins=MARGINS,
        tracks=both_tracks(character.wounds),
        conditions=play.mine(Condition),
        feed=newsfeed(play).values(),
        skills={e.name: "●" * character.skills[e.name] for e in play.content.all(SkillEntry)},
        picked=picked,
        can_train=character.skill_points and level < HIGHEST_LEVEL,
        # The button of the present level sets one lower.
        levels={n: n - (n == level) for n in range(1, max(level, HIGHEST_LEVEL) + 1)},
        knowledge=[(topic, [each for each in topics if each != topic]) for topic in topics],
        goals=play.mine(Goal),
        challenges=play.mine(Challenge),
        cards=screen.fill("card"),
    )


@part("card", order=15)
def bonuses(screen: Screen[UtopiaPlay]) -> str:
    """Everything that changes the character's dice, under its source."""
    rows = [
        (source.name, bonus, scope_of(effect))
        for source in sources(screen.play)
        for effect in source.effects
        if (bonus := bonus_of(effect))
    ]
    return render("utopia/widgets/sheet/bonuses.html", rows=rows) if rows else ""
