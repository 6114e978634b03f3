"""What may be shown outside the live screen, as in a cell's output, which the notebook keeps."""

from dataclasses import replace
from typing import TypeVar

from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import with_current_names
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Record
from utopia_nb.core.state.wordings import MISSING
from utopia_nb.core.text.quotes import MARK, with_strings, wordings_in
from utopia_nb.story.diary.chapter import hidden_notes

R = TypeVar("R", bound=Record)


def private_wordings(history: History) -> set[str]:
    """The names and details of the private people."""
    state = history.today.state
    found = (state.stored(p) if state.has(p) else state.removed(p) for p in history.private_people)
    facts = (dated.fact for stored in found if stored for dated in stored.facts())
    return {state.wordings.latest(each) for fact in facts for each in wordings_in(fact)}


def private_notes(history: History, chapter: int, wordings: set[str] | None = None) -> set[str]:
    """The ids of a chapter's notes that are hidden, reworded, or about someone private."""
    history = history.today
    return hidden_notes(history, chapter) | notes_on_private_people(history, chapter, wordings)


def notes_on_private_people(
    history: History, chapter: int, wordings: set[str] | None = None
) -> set[str]:
    """The ids of a chapter's notes that quote the name or a detail of someone private."""
    history, notes = history.today, set[str]()
    if history.private_people:
        wordings = private_wordings(history) if wordings is None else wordings
        for stored in history.state.notes(chapter):
            quoted = map(history.state.wordings.latest, wordings_in(stored.fields))
            if not wordings.isdisjoint(quoted):
                notes.add(stored.fields["id"])
    return notes


def is_public(history: History, entry: ProseEntry) -> bool:
    """Whether anyone may read an entry. An earlier version is public only if all of it still is."""
    today = history.today
    now = today.prose.entries[entry.id]
    return entry.text in now.text and today.privacy.is_public(today, now, today.private_people)


def entries_of(history: History, chapter: int) -> list[ProseEntry]:
    """Copies of a chapter's entries as they read today, less any that are hidden or deleted."""
    written = (e for e in history.prose.chapters[chapter] if e.text)
    entries = {e.id: e for e in written if not history.state.has(e.id)}  # Less any rewordings.
    ordered = history.arrangement.ordered(chapter, entries, history.order_of)
    shown = (entries[each] for each in ordered if each not in history.arrangement.left_out)
    return [
        replace(
            entry,
            text=with_current_names(history.state, entry.text),
            splices=[],
            withdrawn=not is_public(history, entry),
        )
        for entry in shown
    ]


def public_record(history: History, record: R) -> R:
    """A record with a gap wherever it quotes someone private."""
    private, latest = private_wordings(history), history.today.state.wordings.latest
    if not private:
        return record

    def masked(text: str) -> str:
        return MARK.sub(lambda m: MISSING if latest(m["id"]) in private else m[0], text)

    fields = with_strings(history.state.stored(record.id).fields, masked)
    return record.model_validate(history.state.wordings.resolved(fields))
