"""What the week always keeps in sight of the character."""

from itertools import groupby

from utopia_nb.games.utopia.rules.characters.character import Character
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.week.danger import current_danger, push_refusal
from utopia_nb.games.utopia.rules.week.living import expenses, incomes
from utopia_nb.games.utopia.rules.week.sphere_phase import still_to_close
from utopia_nb.games.utopia.widgets.wounds import both_tracks
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


def _players(play: UtopiaPlay) -> dict[str, str]:
    """Each character's label in the list to pick from, by id."""
    to_close = {each.id for each in still_to_close(play)}
    return {
        each.id: each.name + (" (dead)" if each.dead else " (closed)" * (each.id not in to_close))
        for each in play.state.all(Character)
        if not each.retired
    }


@part("status", order=10)
def status(screen: Screen[UtopiaPlay]) -> str:
    """Danger, resources, bravado, wounds, goals and conditions."""
    play, character = screen.play, screen.play.character
    troubles = {
        "Dead": character.dead,
        "Unconscious": character.debilitated("body") and not character.dead,
        "Shaken": character.debilitated("ego"),
        "Starving": character.starving,
        "Living below origin": character.below_origin,
    }
    conditions = sorted(play.mine(Condition), key=lambda each: each.name.lower())
    return render(
        "utopia/widgets/status/status.html",
        character=character,
        players=_players(play) if screen.characters[1:] else {},
        company=[each.name for each in play.scene[1:]],
        danger=current_danger(play),
        can_push=not push_refusal(play),
        spare=character.resources - expenses(play),
        earns=bool(incomes(play, character.lifestyle)),
        tracks=both_tracks(character.wounds),
        goals=[goal for goal in play.mine(Goal) if goal.term == "short"],
        troubles=[name for name, has in troubles.items() if has],
        challenges=play.mine(Challenge),
        conditions=[list(alike) for _, alike in groupby(conditions, lambda c: c.name.lower())],
        week=screen.number,
        has_tabs=screen.view == "chapter",
        can_act=screen.view == "chapter" and screen.stage == "open",
    )
