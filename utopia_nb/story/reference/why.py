"""Why an action came out as it did: its dice, the reasoning, and the rules behind it."""

from dataclasses import dataclass

from utopia_nb.core.dice.streams import Rolled
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action
from utopia_nb.core.state.records import Note
from utopia_nb.story.reference.articles import Article, Reason, reasons

_IDEAS = ("subject", "complications")
"""The streams that only pick the kit's ideas."""


@dataclass
class Why:
    """One action, explained."""

    title: str
    summary: str
    results: list[tuple[Note, list[Reason]]]
    other_dice: list[Rolled]
    """Those of tables, pay, the news and so on."""
    articles: list[Article]


def why(session: Session, action: Action) -> Why:
    """Explain an action from what the save holds. Nothing is rolled or played again."""
    game, records = session.game, session.history.state.records
    noted = (records.get(each.fact["id"]) for each in action.facts if each.fact["fact"] == "noted")
    notes = (stored.view(game.model(stored.kind)) for stored in noted if stored)
    results = [(n, found) for n in notes if isinstance(n, Note) and (found := list(reasons(n)))]
    rolled = any(note.kind == "roll" for note, _ in results)
    hidden = _IDEAS + game.hidden_streams + game.roll_streams * rolled
    cited = (session.content.get(Article, each.article) for _, found in results for each in found)
    covering = (each for each in session.content.all(Article) if action.rule in each.covers)
    rule = game.rules.get(action.rule)
    return Why(
        rule.title if rule else action.title,
        rule.summary if rule else "",
        results,
        [each for each in action.rolls if each["stream"] not in hidden],
        list({each.name: each for each in (*covering, *cited) if each}.values()),
    )
