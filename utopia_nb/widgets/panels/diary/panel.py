"""The story column: what has happened, and the writing box."""

from typing import Any

from markupsafe import Markup

from utopia_nb.core.ids import new_id
from utopia_nb.core.state.cast import member
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry, named_entry
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.diary.recap import recap_of
from utopia_nb.story.markup import prose_html
from utopia_nb.story.oracle.complications import Complication, cost_of
from utopia_nb.story.templating import environment, render
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.panels.reference.why import why_html
from utopia_nb.widgets.panels.sphere.card import SphereState, story_page
from utopia_nb.widgets.parts import Intent, intent, part
from utopia_nb.widgets.screen import Screen, joined
from utopia_nb.widgets.ui_state import PanelState


class StoryState(PanelState, name="story", shared=True):
    """What is open in the story column."""

    why: str = ""
    """The action whose explanation is open."""
    versions: bool = False
    """Whether the passage being edited shows its earlier versions."""
    recap: bool | None = None
    """By default it is open until the chapter has words of its own."""
    ideas: dict[str, bool] = {}
    """Whether a complication shows its ideas. By default it does until play moves on."""


def composer_html(screen: Screen) -> Markup:
    """The main writing box."""
    draft = writing_box(screen, screen.ui.screen.draft)
    return render("widgets/panels/diary/composer.html", draft=draft, next_draft=new_id())


def plan_html(screen: Screen) -> Markup:
    """The box for the chapter's plan."""
    plan = writing_box(screen, named_entry(screen.number, "plan"))
    return render("widgets/panels/diary/plan.html", plan=plan)


def passages_html(screen: Screen) -> Markup:
    """The story so far. In play it follows a recap; once closed, its plan."""
    story, playing = story_of(screen.session, screen.number), screen.stage in ("open", "opening")
    ui, game, asked = screen.ui.screen, screen.session.game.name, screen.ui.of(StoryState).why
    explanation = why_html(screen, asked, "story.why")
    draw: Any = environment.get_template("widgets/panels/diary/passages.html").module
    state, html = screen.session.history.state, []
    if playing and screen.number > screen.session.calendar.first:
        html.append(_recap_html(screen))
    if story.plan and not playing:
        html.append(plan_html(screen))
    for block in story.passages:
        if isinstance(block, Line):
            html.append(draw.kit_line(game, block, asked, explanation))
        elif block.id == ui.editing:
            html.append(_editor_html(screen, block))
        elif block.text and not (block.id == ui.draft and (playing or ui.adding)):
            html.append(draw.prose(block, prose_html(state, block.text, links=True)))
        elif not block.text and block.id != ui.draft and any(block.milestones()):
            html.append(draw.erased(block))
    if not playing and (person := member(state, screen.ui.of(SphereState).person)):
        html.append(draw.peek(person, story_page(screen, person)))
    return joined(html)


def _editor_html(screen: Screen, entry: ProseEntry) -> Markup:
    state, shown = screen.session.history.state, screen.ui.of(StoryState).versions
    return render(
        "widgets/panels/diary/editor.html",
        box=writing_box(screen, entry.id),
        revised=entry.revision > 1,
        shown=shown,
        versions=[plain(state, text) for text in entry.milestones()] if shown else [],
    )


def _recap_html(screen: Screen) -> Markup:
    shown = screen.ui.of(StoryState).recap
    if shown is None:
        shown = not any(e.text for e in screen.session.history.prose.chapters[screen.number])
    recap = recap_of(screen.session) if shown else None
    return render("widgets/panels/diary/recap.html", recap=recap)


@intent
def mark_private(screen: Screen, message: Intent) -> None:
    """Mark an entry as private, or unmark it."""
    session, entry_id = screen.session, message["entry"]
    with session.transaction():
        entry = session.history.prose.entries.get(entry_id)
        text, private = entry.text if entry else "", bool(message["private"])
        session.write(entry_id, screen.number, screen.play.who, text, private=private)


@part("below", order=10)
def owed(screen: Screen) -> str:
    """The newest complication that the story owes, with its ideas and their costs."""
    play = screen.play
    if not (complications := play.state.all(Complication)):
        return ""
    newest = complications[-1]
    payable = newest.who == play.who and not screen.session.history.waiting
    fresh = bool(screen.latest and newest.id.startswith(screen.latest.id))
    return render(
        "widgets/panels/diary/owed.html",
        complication=newest,
        ideas=[
            (each.question(play.state), payable and cost_of(play, each)) for each in newest.ideas
        ],
        shown=screen.ui.of(StoryState).ideas.get(newest.id, fresh),
        more=len(complications) - 1,
        then={"draft": new_id()},
    )
