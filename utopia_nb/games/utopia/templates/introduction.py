"""The hero and the city at the front of the book."""

from utopia_nb.games.utopia.rules.characters.goals import open_goals
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.world.setting import QUESTIONS, Setting
from utopia_nb.publish.book.opening import Introduction


def introduction(play: UtopiaPlay) -> Introduction:
    """The acting character's trade, birth, looks and dream, and the city's answers."""
    character, city = play.character, play.settings(Setting).city
    born = "" if character.social_class == "non-human" else f"{character.social_class} by birth"
    calling = [character.origin, *character.specializations, born, character.pronouns]
    traits = ", ".join(character.traits)
    dreams = [f"The dream: {each.name}" for each in open_goals(play) if each.term == "long"]
    within = (getattr(city, each) for each in QUESTIONS if each != "wastes")
    beyond = city.wastes and f"Beyond the wall: {city.wastes}"
    return Introduction(
        " · ".join(filter(None, calling)),
        [*character.look.splitlines(), traits and f"{traits[0].upper()}{traits[1:]}.", *dreams],
        city.name,
        [
            city.text,
            " ".join(filter(None, within)),
            beyond,
        ],
    )
