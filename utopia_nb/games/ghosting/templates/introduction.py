"""The hero at the front of the book."""

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.publish.book.opening import Introduction


def introduction(play: GhostingPlay) -> Introduction:
    """The acting character's looks and aspects. The city is whatever play has made of it."""
    character = play.character
    trouble = character.trouble and f"Trouble: {character.trouble}"
    return Introduction(
        " · ".join(filter(None, [character.high_concept, character.pronouns])),
        [*character.look.splitlines(), trouble, " · ".join(character.aspects)],
    )
