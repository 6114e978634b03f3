"""What clicks and keystrokes do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from utopia_nb.core.errors import PlayError, RefusalError
from utopia_nb.core.ids import new_id
from utopia_nb.core.runs.calls import play_click
from utopia_nb.core.state.mentions import with_mentions
from utopia_nb.core.state.prose import new_page_id
from utopia_nb.story.diary.pages import free_title
from utopia_nb.widgets.draft import end_overtaken_draft, starts_private
from utopia_nb.widgets.forms.form import arguments, typed_dice
from utopia_nb.widgets.forms.submitted import remember_form, restore_form
from utopia_nb.widgets.forms.trying import hold_back
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import FORM


@contextmanager
def up_to_date(screen: Screen, message: Intent) -> Iterator[None]:
    """A transaction that refuses a click made on a view that play has moved past."""
    with screen.session.transaction():
        if message["head"] not in (screen.session.history.moved, *screen.seen):
            raise PlayError("The campaign moved on before that click, so it was not played.")
        screen.seen.clear()
        _clear_summaries(screen)
        yield
    end_overtaken_draft(screen)


def _clear_summaries(screen: Screen) -> None:
    """A form that sums up play is filled in afresh from what is played."""
    for key in screen.ui.changed():
        rule = key.startswith(FORM) and screen.session.game.rules.get(key.removeprefix(FORM))
        if rule and "sums up" in rule.tags:
            screen.ui.fill(rule.name, {})


@intent
def show(screen: Screen, message: Intent) -> None:
    """Open a tab, pick an action, select a person."""
    screen.session.refresh()
    move_on(screen, message["ui"])


def move_on(screen: Screen, ui: dict[str, Any]) -> None:
    """Change what is open, except a writing box whose words could not be saved."""
    held = [box for box in ("draft", "editing") if getattr(screen.ui.screen, box) in screen.unsaved]
    screen.ui.change({name: value for name, value in ui.items() if name not in held})
    screen.notice = next(iter(screen.unsaved.values()), screen.notice)


@background_intent
def form(screen: Screen, message: Intent) -> None:
    """Keep a form's values, for its preview."""
    screen.ui.fill(message["form"], message["values"])


@intent
def play(screen: Screen, message: Intent) -> Reply:
    """Play a rule, from a form or a button."""
    session, values = screen.session, message.get("values", {})
    rule, who = session.game.find(message["rule"]), screen.play.who
    if "form" in message:
        form(screen, message)
    with up_to_date(screen, message):
        action = play_click(
            session,
            rule,
            screen.number,
            arguments(rule, values) | message.get("args", {}),
            who=screen.play.who,
            force=message.get("force", False),
            dice=typed_dice(values.get("_dice", "")),
        )
        hold_back(screen, action)
    if "form" in message:
        remember_form(screen, action, message["form"], values)
    for dated in action.facts:
        if dated.fact.get("kind") == "character":
            screen.ui.screen.who = dated.fact["id"]  # Whoever was just made is played next.
    picked = screen.ui.changed(who).get("tray.action") == rule.name
    if picked and ("one-off" in rule.tags or (rule.offered and not rule.offered(screen.play))):
        # When a fight ends, the tray is not still on starting one.
        screen.ui.change({"tray.action": ""}, who)
    screen.ui.change(message.get("then", {}))
    return {"played": message.get("form")}


@intent
def edit(screen: Screen, message: Intent) -> Reply:
    """Set a value in place. A click made before its repaint still counts.

    Undo never takes `words` away, though it does bring back a field that was emptied.
    """
    session = screen.session
    rule = session.game.find(message["rule"])
    args = arguments(rule, message["values"], blanks=True) | message.get("args", {})
    earlier = {*screen.seen, message["head"]}
    with up_to_date(screen, message):
        earlier.add(session.history.moved)
        play_click(
            session,
            rule,
            screen.number,
            args,
            who=screen.play.who,
            force=message.get("force", False),
            permanent=message.get("words", False),
        )
    screen.seen = earlier
    return {"edited": message["values"]}


@intent
def choose(screen: Screen, message: Intent) -> None:
    """Answer the waiting prompt."""
    dice = typed_dice(message.get("values", {}).get("_dice", ""))
    with up_to_date(screen, message):
        screen.session.answer(message["option"], dice=dice, force=message.get("force", False))


@intent
def undo(screen: Screen, message: Intent) -> None:
    """Take back the latest action, and give its form back."""
    with up_to_date(screen, message):
        restore_form(screen, screen.session.undo())


@intent
def redo(screen: Screen, message: Intent) -> None:
    """Bring back the last action undone."""
    with up_to_date(screen, message):
        screen.session.redo()
        restore_form(screen, screen.session.history.played[-1])


@intent
def replay(screen: Screen, message: Intent) -> None:
    """Play the latest action again, rerolled or with its dice kept."""
    with up_to_date(screen, message):
        screen.session.replay(None, reroll=message["reroll"])


@intent
def next_chapter(screen: Screen, message: Intent) -> Reply:
    """Begin the following chapter if it is due, and go to it or have the notebook add its cell.

    With `epilogue`, the story ends instead, and that chapter is its epilogue.
    """
    session, following = screen.session, screen.number + 1
    with session.transaction():
        calendar = session.calendar
        due = calendar.chapter == following and not calendar.begun and not calendar.ended
        if due and not session.history.waiting:
            rule = session.game.find("end_story" if message.get("epilogue") else "begin")
            play_click(session, rule, following, {}, who=screen.play.who)
    if screen.focus:
        return go_to_chapter(screen, {"number": following})
    return {"cell": f"{screen.variable}.{session.game.method}({following})"}


@intent
def go_to_chapter(screen: Screen, message: Intent) -> Reply:
    """Move Focus to another chapter, unless that would hide words that could not be saved."""
    screen.session.refresh()
    if screen.unsaved:
        raise PlayError(next(iter(screen.unsaved.values())))
    screen.go_to(int(message["number"]))
    screen.ui.change({"contents.around": 0})  # The list opens at the chapter.
    return None


@intent
def follow(screen: Screen, _: Intent) -> None:
    """Show the current chapter from now on, where no cell can be added for it, as in Voila."""
    screen.pinned = None
    screen.ui.clear()


@background_intent
def write(screen: Screen, message: Intent) -> Reply:
    """Save prose. Words left unsaved in another copy of the campaign are only offered."""
    stray = message.get("stray")
    if stray and not message.get("force"):
        raise RefusalError(
            "This browser holds words that were typed in another copy of this campaign, or before"
            f" it was moved, and never saved. They were not added here: “{message['text'][:300]}”"
        )
    entry_id = message["entry"]
    if screen.unsaved.pop(entry_id, None) == screen.notice or stray:
        screen.notice, screen.refusal = "", None
    try:
        return _write(screen, message) | {"adopted": stray}
    except PlayError as error:
        kept = f"{error} Your words are not saved yet; this browser keeps them."
        if not stray:
            screen.unsaved[entry_id] = kept
        raise PlayError(kept) from None


def _write(screen: Screen, message: Intent) -> dict[str, Any]:
    """If the passage was also changed elsewhere, both versions are kept."""
    session, entry_id, text = screen.session, message["entry"], message["text"]
    with session.transaction():
        entry = session.history.prose.entries.get(entry_id)
        text = with_mentions(session.history.state, text, entry.text if entry else "")
        marks: dict[str, object] = (
            {"private": True} if not entry and starts_private(entry_id) else {}
        )
        elsewhere = entry and (entry.revision != message["revision"] or message.get("stray"))
        # Typed into a version that this save lacks, as after a sync. That may have been private.
        displaced = entry_id in screen.ui.screen.displaced
        if displaced:
            screen.ui.screen.displaced.remove(entry_id)
        displaced |= message["revision"] > (entry.revision if entry else 0)
        if displaced or (entry and elsewhere and not text.startswith(entry.text)):
            marks = {"private": displaced or bool(entry and entry.private)}
            forked = new_id()
            if entry and entry.is_page:
                forked, marks["name"] = new_page_id(), free_title(session.history, entry.name)
                screen.ui.change({"pane.at": forked, "pane.writing": forked})
            kept_in = "the notes" if "name" in marks else "the story"
            entry = None
            boxes = [k for k in ("draft", "editing") if getattr(screen.ui.screen, k) == entry_id]
            screen.ui.change(dict.fromkeys(boxes, forked))
            entry_id = forked
            screen.notice = (
                "Those words were typed in another copy of the save, so they were added as private."
                if displaced
                else f"That passage was also changed elsewhere. Both versions are in {kept_in}."
            )
        if text != (entry.text if entry else ""):
            entry = session.write(entry_id, screen.number, screen.play.who, text, **marks)
    return {"entry": entry_id, "revision": entry.revision if entry else 0}
