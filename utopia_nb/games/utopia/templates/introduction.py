"""The hero and the city at the front of the book."""

from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.world.setting import QUESTIONS, Setting
from utopia_nb.publish.book.opening import Introduction


def introduction(play: UtopiaPlay) -> Introduction:
    """The acting character's trade, birth and looks, and the city's answers."""
    character, city = play.character, play.settings(Setting).city
    born = "" if character.social_class == "non-human" else f"{character.social_class} by birth"
    calling = [character.origin, *character.specializations, born, character.pronouns]
    traits = ", ".join(character.traits)
    return Introduction(
        " · ".join(filter(None, calling)),
        [*character.look.splitlines(), traits and f"{traits[0].upper()}{traits[1:]}."],
        city.name,
        [city.text, " ".join(filter(None, (getattr(city, each) for each in QUESTIONS)))],
    )
