"""The character sheet in the book."""

from utopia_nb.games.ghosting.rules.characters.stunts import described_stunts
from utopia_nb.games.ghosting.rules.gear.inventory import owned
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.widgets.stress.tracks import by_severity, stress_tracks
from utopia_nb.story.templating import render


def printed_sheet(play: GhostingPlay) -> str:
    """The cards of the acting character's sheet."""
    character = play.character
    return render(
        "ghosting/templates/printed_sheet.html",
        character=character,
        about=". ".join(filter(None, [character.pronouns, character.look])),
        roles={character.high_concept: "high concept", character.trouble: "trouble"},
        stunts=described_stunts(play),
        gear=[
            (held, [*held.gear.stunts, *(each.name for each in held.item.fittings)])
            for held in owned(play, character)
        ],
        tracks=stress_tracks(play, character),
        consequences=by_severity(play),
    )
