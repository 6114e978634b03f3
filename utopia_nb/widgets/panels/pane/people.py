"""Someone's card: in brief over a mention, and in full in the pane."""

from markupsafe import Markup

from utopia_nb.core.names import signed
from utopia_nb.core.state.cast import Member, Person, handles, member
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import notes_entry
from utopia_nb.story.cast.card import history_of, notes_on, ties_of
from utopia_nb.story.pictures.showing import portrait_html
from utopia_nb.story.search.excerpts import excerpt
from utopia_nb.story.templating import render
from utopia_nb.story.world.knowledge import knowledge_of
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.panels.diary.tasks import live_html
from utopia_nb.widgets.panels.pane.chapters import chapter_row
from utopia_nb.widgets.panels.pane.lists import backlinks_to
from utopia_nb.widgets.panels.pane.marking import as_found
from utopia_nb.widgets.panels.pane.state import PaneState, place
from utopia_nb.widgets.panels.pictures.html import portrait_panel
from utopia_nb.widgets.panels.sphere.card import card_rows
from utopia_nb.widgets.parts import Intent, Reply, background_intent
from utopia_nb.widgets.screen import Screen, joined

MOST_LINES = 8
MOST_TIES_IN_BRIEF = 3


def _heading(screen: Screen, found: Member, *, in_full: bool) -> Markup:
    """A name and a face, and what there is to know at a glance."""
    session, about, details = screen.session, ["character"], {}
    if isinstance(found, Person):
        about = [found.role or found.category, found.pronouns, *found.traits]
        reputation = screen.play.reputation(found)
        details = {
            "Reputation": signed(reputation) if reputation else "",
            "Look": found.look,
            "Wants": found.want,
        }
        details |= {"Secret": found.secret, "About": found.about} if in_full else {}
    return render(
        "widgets/panels/pane/person_heading.html",
        portrait=portrait_html(session, found.id, "live" if in_full else "static"),
        name=handles(session.history.state).of[found.id],
        private=found.id in session.history.private_people,
        about=" · ".join(filter(None, about)),
        details={label: words for label, words in details.items() if words},
    )


def _ties(screen: Screen, found: Member) -> list[tuple[str, str, bool, str]]:
    """For each tie: the other end's id and name, whether it starts here, and its words."""
    names, ties = handles(screen.session.history.state).of, []
    for tie in ties_of(screen.session.history, found.id):
        other = tie.target.id if tie.source.id == found.id else tie.source.id
        from_here, label = tie.source.id == found.id, tie.label or "knows"
        words = f"{label} →" if from_here else f"→ {label} → {names[found.id]}"
        ties.append((other, names[other], from_here, words))
    return ties


@place("person")
def person(screen: Screen, member_id: str) -> str:
    """Someone's details, notes, ties and story."""
    session, state = screen.session, screen.ui.of(PaneState)
    history, in_play = session.history, screen.stage in ("open", "opening")
    if not (found := member(history.state, member_id)):
        return render("widgets/panels/pane/gone.html", what="They are no longer in the cast.")
    notes, rows = notes_on(history, found.id), Markup()
    if in_play and isinstance(found, Person):
        rows = joined(card_rows(screen, history.state.get(session.game.model("person"), found.id)))
    return render(
        "widgets/panels/pane/person.html",
        id=found.id,
        at=state.at,
        unit=session.game.unit,
        heading=as_found(screen, _heading(screen, found, in_full=True)),
        rows=rows,
        portrait=portrait_panel(screen, found.id),
        in_play=in_play,
        box=writing_box(screen, notes_entry(found.id)) if state.writing == state.at else None,
        notes=[as_found(screen, live_html(history.state, e)) for e in notes],
        ties=_ties(screen, found),
        knows=knowledge_of(history, found.id, MOST_LINES),
        links=backlinks_to(screen, found.id),
        lines=history_of(history, found.id, MOST_LINES),
    )


@background_intent
def preview(screen: Screen, message: Intent) -> Reply:
    """What shows while the pointer or the focus is on a mention or a link."""
    history, (kind, _, which) = screen.session.history, str(message["at"]).partition(":")
    values: dict[str, object] = {"heading": "", "title": "", "ties": []}
    if kind == "person" and (found := member(history.state, which)):
        text = " ".join(entry.text for entry in notes_on(history, found.id))
        values["heading"] = _heading(screen, found, in_full=False)
        values["ties"] = _ties(screen, found)[:MOST_TIES_IN_BRIEF]
    elif page := history.prose.pages.by_id.get(message["at"]):
        values["title"], text = page.name, page.text
    elif kind == "chapter" and which.isdecimal() and len(which) < 9:
        _, values["title"], text, _ = chapter_row(screen, int(which))
    else:
        return None
    words = excerpt(plain(history.state, text, private=True))
    return {"preview": str(render("widgets/panels/pane/preview.html", words=words, **values))}
