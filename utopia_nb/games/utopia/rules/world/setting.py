"""The city: one of the ready-made ones, or built question by question."""

from itertools import count
from typing import Annotated, Literal, get_args

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match
from utopia_nb.core.rules.rule import Arguments, Input
from utopia_nb.core.state.records import CAMPAIGN, Line, Name, Record
from utopia_nb.games.utopia.rules.characters.entries import City
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule

Question = Literal[
    "government", "rise", "classes", "ais", "datawaves", "artificial_humans", "wastes"
]
QUESTIONS: dict[str, str] = {q: f"city {q.replace('_', ' ')}" for q in get_args(Question)}
"""The table that asks each question."""


class Setting(Record):
    """Where the campaign is set."""

    kind = CAMPAIGN
    city: City = City(name="The City")
    built: tuple[City, ...] = ()
    """The player's own cities, kept while they try another."""


class Answers(Arguments):
    """The player's own words about a city."""

    text: Line | None = None
    government: Line | None = None
    rise: Line | None = None
    classes: Line | None = None
    ais: Line | None = None
    datawaves: Line | None = None
    artificial_humans: Line | None = None
    wastes: Line | None = None


def cities(play: UtopiaPlay) -> dict[str, City]:
    """The cities on offer by name. The player's own stands in for a ready-made namesake."""
    return {city.name: city for city in (*play.content.all(City), *play.settings(Setting).built)}


def _move_in(play: UtopiaPlay, city: City, formerly: str = "") -> None:
    setting = play.settings(Setting)
    others = [each for each in setting.built if each.name != formerly]
    if any(fold(each.name) == fold(city.name) for each in others):
        raise PlayError(f"You have already built a city called {city.name!r}. Choose another name.")
    play.change(setting, city=city, built=[*others, city])


@rule(title="Choose the city", timing="any", tags=["shared"])
def choose_city(play: UtopiaPlay, city: Annotated[Name, Input("City", cities)]) -> None:
    """Set the campaign in one of the ready-made cities, or in one that you built."""
    known = cities(play)
    play.change(play.settings(Setting), city=known[match(city, known, "city")])


@rule(title="Build a city", timing="any", tags=["shared"])
def build_city(play: UtopiaPlay, name: Line = "", *, answers: Answers) -> None:
    """Build a new city. Each question that you do not answer is rolled."""
    taken, given = cities(play), answers.given()
    name = name or next(f"City {n}" for n in count(1) if f"City {n}" not in taken)
    rolled = {q: play.consult(table).text for q, table in QUESTIONS.items() if q not in given}
    _move_in(play, City.model_validate({"name": name, **given, **rolled}))


@rule(title="Describe the city", timing="any", tags=["shared", "edit"])
def edit_city(
    play: UtopiaPlay, *, name: Name | None = None, roll: Question | None = None, answers: Answers
) -> None:
    """Rename the city, write some of its answers, or roll one again."""
    city = play.settings(Setting).city
    changes = answers.given() | {"name": name or city.name}
    if roll:
        changes[roll] = play.consult(QUESTIONS[roll], skip=[getattr(city, roll)]).text
    _move_in(play, city.model_copy(update=changes), city.name)
