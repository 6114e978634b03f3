"""The Maps tab: pictures with pins that open places. See js/pins.js."""

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.runs.calls import play_click
from utopia_nb.core.state.cast import Person, handles
from utopia_nb.core.state.pictures import MAPS, Picture
from utopia_nb.story.pictures.changing import find_picture, pin
from utopia_nb.story.pictures.reading import is_shown, maps_of, pins_of
from utopia_nb.story.pictures.showing import live_figure
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.pictures.html import PicturesState, removed_from
from utopia_nb.widgets.parts import Intent, intent, part
from utopia_nb.widgets.screen import Screen

_MIDDLE = 50, 50


@part("tab", title="Maps", order=35)
def maps(screen: Screen) -> str:
    """One map with its pins, and the ways to add to it."""
    history, state, names = (
        screen.session.history,
        screen.ui.of(PicturesState),
        handles(screen.play.state),
    )
    listed, picked = maps_of(history), history.pictures.all.get(state.map)
    shown = picked if picked and is_shown(history, picked) else next(iter(listed), None)
    ids = {each.id for each in listed}
    others = (p for p in history.pictures.all.values() if p.chapter and p.id not in ids)
    typed = screen.ui.text("pin", "place")
    places = (each for each in screen.play.state.all(Person) if each.category == "place")
    return render(
        "widgets/panels/pictures/maps.html",
        maps=[(each.id, each.caption or f"Map {n}") for n, each in enumerate(listed, 1)],
        others=[(each.id, _label(screen, each)) for each in others if is_shown(history, each)],
        shown=shown,
        figure=shown and live_figure(history, shown, state.spot),
        pins=[(p, names.of[p.place.id]) for p in pins_of(history, shown)] if shown else [],
        spot=state.spot,
        typed=typed,
        is_new=typed.strip() and not _called(screen, typed),
        places=[names.of[each.id] for each in places],
        removed=removed_from(screen, MAPS),
    )


def _label(screen: Screen, picture: Picture) -> str:
    unit = screen.session.game.unit.title()
    return f"{unit} {picture.chapter}: {picture.caption[:40] or 'a picture'}"


def _called(screen: Screen, name: str) -> str | None:
    ids = handles(screen.session.history.state).ids
    return next((ids[each] for each in ids if fold(each) == fold(name)), None)


@intent
def pin_place(screen: Screen, message: Intent) -> None:
    """Pin the place with a name at the chosen spot. A new name adds a place to the sphere."""
    session, state, name = screen.session, screen.ui.of(PicturesState), message["values"]["place"]
    if not name.strip():
        raise PlayError("Type the name of the place to pin.")
    with session.transaction():
        picture = find_picture(session.history, message["picture"])
        if not (place := _called(screen, name)):
            args, meet = {"name": name.strip(), "category": "place"}, session.game.find("meet")
            action = play_click(session, meet, screen.number, args, who=screen.play.who)
            place = next(d.fact["id"] for d in action.facts if d.fact.get("kind") == Person.kind)
        pin(session, picture, place, state.spot or _MIDDLE)
    state.spot = None
    screen.ui.fill("pin", {})


@intent
def move_pin(screen: Screen, message: Intent) -> None:
    """Put a pin `at` another point, or without one take it out."""
    with screen.session.transaction():
        picture = find_picture(screen.session.history, message["picture"])
        pin(screen.session, picture, message["place"], message.get("at"))
