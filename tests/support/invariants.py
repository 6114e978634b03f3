"""What must hold of any campaign, whatever is played."""

import json
import re
from collections import Counter

from utopia_nb.core.state.records import alias_id
from utopia_nb.games.utopia.rules.characters.character import Character
from utopia_nb.games.utopia.rules.characters.wounds import WOUND_LIMIT
from utopia_nb.games.utopia.rules.week.newsfeed import News

RECORD_ID = re.compile(r'"(([\w-]+)\.\d+)"')
# These mean nothing more once what they name is gone, or keep a name to fall back on.
LABELS = {"alias.duplicate", "character.scene", "complication.ideas", "enhanced.person"}
LABELS |= {"card.after", "card.cast", "card.deeds"}
# These do without someone who was removed, but must follow a merge.
OPTIONAL = {
    "alias.kept",
    "character.dealings",
    "code.body",
    "contest.against",
    "deed.heard",
    "deed.to",
    "fate challenge.mark",
    "fighter.allies",
    "foe.member",
    "foe.person",
    "goal.employer",
    "thread.person",
}


def snapshot(game):
    records = sorted(game.history.state.records.values(), key=lambda stored: stored.order)
    return json.dumps([(stored.kind, stored.fields) for stored in records], sort_keys=True)


def check_action(session, action):
    """What an action has touched is sound."""
    state = session.history.state
    facts = [dated.fact for dated in action.facts]
    touched = [state.records[f["id"]] for f in facts if f["id"] in state.records]
    for stored in touched:
        within_bounds(session.game, stored)
    removed = any(fact["fact"] == "removed" for fact in facts)
    for stored in state.records.values() if removed else touched:
        if stored.chapter is None:
            nothing_dangles(session.history, stored)
    GAMES[session.game.name](session)


def within_bounds(game, stored):
    """The kind's first class accepts it, and outside the story no count is negative."""
    stored.view(game.model(stored.kind))
    for name, value in stored.fields.items():
        if type(value) is int and stored.chapter is None:
            assert value >= 0, f"a negative {name} on a {stored.kind}"
    assert 0 <= stored.fields.get("chance", 0) <= 1, f"no chance on a {stored.kind}"


def nothing_dangles(history, stored):
    records = history.state.records
    for name, value in stored.fields.items():
        field = f"{stored.kind}.{name}"
        if name == "id" or field in LABELS or not isinstance(value, str | list | dict):
            continue
        for record_id, action_id in RECORD_ID.findall(json.dumps(value)):
            if action_id in history.actions and record_id not in records:
                assert field in OPTIONAL, f"{field} dangles"
                assert alias_id(record_id) not in records, f"{field} missed a merge"


def utopia(session):
    state = session.history.state
    slots = [news.slot for news in state.all(News)]
    assert len(slots) == len(set(slots)) <= 3, "two stories share a slot"
    for character in state.all(Character):
        marks = Counter((wound.track, wound.severity) for wound in character.wounds)
        over = [s for (_, s), count in marks.items() if count > WOUND_LIMIT and s != "debilitating"]
        assert not over or set_by_hand(session, character), "too many wounds of one severity"
        assert min(character.skills.values(), default=0) >= 0, "a negative skill"
        assert min(character.tally.values(), default=0) >= 0, "a negative tally"


def set_by_hand(session, character):
    return any(
        action.who == character.id and action.opening["args"].get("wounds")
        for action in session.history.played
    )


def ghosting(session):
    state, model = session.history.state, session.game.model
    for kind in ("character", "person", "extra"):
        for figure in state.all(model(kind)):
            for boxes in figure.stress.values():
                assert len(boxes) == len(set(boxes)), "a stress box is marked twice"
    assert len(state.all(model("conflict"))) <= 1, "two conflicts at once"


GAMES = {"utopia": utopia, "ghosting": ghosting}
