"""How well the Meanwhile cards served a campaign, worked out from its save's facts.

It ignores what the dealer says of itself: a deed's `answered`, a thread's `touched` and a card's
`deeds`.
"""

import json
from collections import Counter
from dataclasses import astuple, dataclass

from utopia_nb import Campaign

WRONGS = {"robbed": "robbed", "fought": "fought", "deceived": "deceived", "let down": " let "}
"""Each with the word by which a card tells of it."""


@dataclass
class Measures:
    cards: int = 0
    own: int = 0
    repeats: int = 0
    wrongs: int = 0
    answered: int = 0
    neglected: int = 0
    longest_quiet: int = 0
    largest_share: float = 0

    def __add__(self, other):
        pairs = list(zip(astuple(self), astuple(other), strict=True))
        return Measures(*map(sum, pairs[:-2]), *map(max, pairs[-2:]))

    @property
    def met(self):
        """Whether each of the five targets is met."""
        return (
            self.own >= 0.9 * self.cards,
            not self.repeats,
            self.answered >= 0.9 * self.wrongs,
            not self.neglected,
            self.largest_share <= 1 / 3,
        )


def measured(path, read):
    """The measures of a save in which nothing was undone, given what each card said."""
    tally = _Tally(Campaign.open(path).session.history.state.wordings, read)
    for line in path.read_text("utf-8").splitlines()[1:]:
        tally.add(json.loads(line))
    return tally.finish()


class _Tally:
    def __init__(self, wordings, read):
        self.wordings, self.read, self.found = wordings, read, Measures()
        self.fields, self.names, self.came_up, self.dealt_in = {}, {}, {}, {}
        self.wrongs, self.answered, self.appearances = {}, set(), Counter()
        self.people, self.chapter = set(), 1

    def add(self, step):
        self.chapter, known = step.get("chapter", self.chapter), list(self.names.values())
        for fact in step.get("facts", ()):
            record, fields = fact["id"], fact.get("fields", {})
            if fact["fact"] == "created":
                self.fields[record] = dict(fields)
                self.created(record, fact["kind"], fields, known)
            elif fact["fact"] == "changed" and record in self.fields:
                self.fields[record].update(fields)
                if "heard" in fact.get("added", ()):
                    self.fields[record]["heard"] |= fact["added"]["heard"]
                if "filled" in fields and record in self.came_up:
                    self.came_up[record] = self.chapter
            elif fact["fact"] == "removed":
                self.came_up.pop(record, None)
            if self.is_serious_wrong(record):
                self.wrongs.setdefault(record, self.fields[record])
        if step.get("rule") == "begin":
            quiet = [self.chapter - last for last in list(self.came_up.values())[-6:]]
            self.found.neglected += sum(each >= 10 for each in quiet)
            self.found.longest_quiet = max([self.found.longest_quiet, *quiet])

    def is_serious_wrong(self, record):
        fields = self.fields.get(record, {})
        return fields.get("verb") in WRONGS and fields.get("serious")

    def created(self, record, kind, fields, known):
        if kind in ("person", "thread") or (kind == "goal" and fields.get("due")):
            self.names[record] = self.wordings.resolved(fields["name"]).lower()
        if kind == "person":
            self.people.add(record)
        if kind == "thread" or (kind == "clock" and fields.get("owner")):
            self.came_up[record] = self.chapter
        if kind == "card":
            self.card(fields, self.read.get(record, "").lower(), known)

    def card(self, card, text, known):
        found, cast = self.found, list(card["cast"].values())
        found.cards += 1
        found.own += any(name in text for name in known)
        found.repeats += self.chapter - self.dealt_in.get(card["storylet"], -99) <= 26
        self.dealt_in[card["storylet"]] = self.chapter
        self.appearances.update(self.people.intersection(cast))
        for record in self.came_up.keys() & cast:
            self.came_up[record] = self.chapter
        for record, deed in self.wrongs.items():
            knows = cast[0] == deed["to"] or cast[0] in deed.get("heard", ())
            if knows and self.chapter - deed["chapter"] <= 4:
                words = self.names[deed["to"]], WRONGS[deed["verb"]], f" {deed['chapter']}"
                if all(word in text for word in words):
                    self.answered.add(record)

    def finish(self):
        """A wrong of the last four chapters has not had its time."""
        found = self.found
        due = {key for key, deed in self.wrongs.items() if deed["chapter"] <= self.chapter - 4}
        found.wrongs, found.answered = len(due), len(due & self.answered)
        found.largest_share = max(self.appearances.values(), default=0) / max(1, found.cards)
        return found
