"""The story column: what has happened, and the writing box."""

from markupsafe import Markup

from utopia_nb.core.ids import new_id
from utopia_nb.core.state.prose import named_entry
from utopia_nb.story.diary.recap import recap_of
from utopia_nb.story.oracle.complications import Complication, cost_of
from utopia_nb.story.templating import render
from utopia_nb.widgets.draft import end_overtaken_draft, starts_private
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.panels.diary.blocks import LiveStory, StoryState
from utopia_nb.widgets.parts import Intent, intent, part
from utopia_nb.widgets.screen import Screen, joined


def composer_html(screen: Screen) -> Markup:
    """The main writing box."""
    draft = writing_box(screen, screen.ui.screen.draft)
    if not draft.revision and starts_private(draft.id):
        draft = draft._replace(private=True)
    return render("widgets/panels/diary/composer.html", draft=draft, next_draft=new_id())


def plan_html(screen: Screen) -> Markup:
    """The box for the chapter's plan."""
    plan = writing_box(screen, named_entry(screen.number, "plan"))
    return render("widgets/panels/diary/plan.html", plan=plan)


def passages_html(screen: Screen) -> Markup:
    """The story so far. In play it follows a recap; once closed, its plan."""
    end_overtaken_draft(screen)  # Play may have gone on in another view, or from Python.
    history, playing, html = screen.session.history, screen.stage in ("open", "opening"), []
    if playing and screen.number > screen.session.calendar.first:
        html.append(_recap_html(screen))
    if not playing and named_entry(screen.number, "plan") in history.prose.entries:
        html.append(plan_html(screen))
    html += LiveStory(screen).html(draft_in_box=playing or screen.ui.screen.adding)
    return joined(html)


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
    )
