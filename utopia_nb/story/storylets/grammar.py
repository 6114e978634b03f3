"""Filling a storylet's placeholders, so that pronouns, verbs and articles come out right."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from utopia_nb.core.text.quotes import unquoted

PLACEHOLDER = re.compile(
    r"\{(?P<role>[a-z]+)(?:(?P<owns>['’]s)|\.(?P<form>[a-z]+))?"
    r"(?:(?P<joint>[ :])(?P<verb>[A-Za-z'’-]+))?\}"
)
FORMS = ("they", "them", "their", "theirs", "themself")
WANT = "want"
CHAPTER = "chapter"
BEINGS = ("person", "organization", "place")

_THEY = ("they", "them", "their", "theirs", "themself")
_GROUP = (*_THEY[:4], "themselves")
_PRONOUNS = {
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "it": ("it", "it", "its", "its", "itself"),
    "xe": ("xe", "xem", "xyr", "xyrs", "xemself"),
    "ze": ("ze", "hir", "hir", "hirs", "hirself"),
    "ey": ("ey", "em", "eir", "eirs", "emself"),
    "fae": ("fae", "faer", "faer", "faers", "faerself"),
}
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "aches": "ache"}
_PLURAL_NOUN = re.compile(r"(?:[^siu'’]s|men|children|people|police|brethren|folk)$")
_ONE_FIRM = re.compile(
    r"(?:ics|works|news|arms|labs|foods|systems|holdings|solutions|services|ventures|lines"
    r"|industries|utilities|technologies|enterprises|securities|pharmaceuticals|motors)$"
)
_SENTENCE_START = re.compile(r"(?:^|[.?!][\"”]?\s+|(?:^|\s)[\"“])$")


class Castee(NamedTuple):
    """Who or what plays a role. Its `category` is one of `BEINGS`, or the kind of thing."""

    id: str
    name: str
    category: str = "person"
    pronouns: str = ""
    want: str = ""

    @property
    def is_plural(self) -> bool:
        """Whether its name takes a plural verb, as "the Herons" and "Sons of Ash" do."""
        name = unquoted(self.name).lower()
        head = re.split(r" (?:of|for|in|on|at) ", name)[0]
        if self.category not in BEINGS or not _PLURAL_NOUN.search(head):
            return False
        firm = self.category == "organization" and not _ONE_FIRM.search(head)
        return firm or name.startswith("the ")

    @property
    def forms(self) -> tuple[str, ...]:
        """Its pronouns, in the order of `FORMS`. Any that the kit does not know read as "they"."""
        first = re.split(r"[^a-z]", unquoted(self.pronouns).strip().lower())[0]
        if first in _PRONOUNS:
            return _PRONOUNS[first]
        if self.is_plural or self.category == "organization":
            return _GROUP
        return _THEY if self.category == "person" else _PRONOUNS["it"]

    @property
    def called(self) -> str:
        """Its name within a sentence. A reference to a name is left as it is."""
        if self.category in (*BEINGS, "item"):
            return re.sub(r"^The (?=\S)", "the ", self.name)
        return f"“{self.name}”"


def plural_verb(verb: str) -> str:
    """The form that goes with "they", of one that goes with "she"."""
    word, negation = re.split(r"(?=n['’]t$)|$", verb, maxsplit=1)
    if irregular := _IRREGULAR.get(word.lower()):
        return (irregular.title() if word.istitle() else irregular) + negation
    if re.search(r"\w{2}ies$", word) and not word.endswith("unties"):
        return f"{word[:-3]}y"
    return re.sub(r"(?:(?<=ss|sh|ch|zz|go|do)e|(?<=x)e|(?<=echo|veto|ocus)e)?s$", "", verb)


def filled(template: str, cast: Mapping[str, Castee], unit: str) -> str:
    """A storylet's text, with its cast in place."""
    pieces, end = [], 0
    for slot in PLACEHOLDER.finditer(template):
        words = unit if slot["role"] == CHAPTER else _words(slot, cast[slot["role"]])
        if _SENTENCE_START.search(template[max(0, slot.start() - 5) : slot.start()]):
            words = words[:1].upper() + words[1:]
        pieces += [template[end : slot.start()], words]
        # A title that ends in a stop of its own needs no second one.
        doubled = re.search(r"[.?!]”?$", unquoted(words)) and template.startswith(".", slot.end())
        end = slot.end() + bool(doubled)
    return "".join([*pieces, template[end:]])


def _words(slot: re.Match[str], castee: Castee) -> str:
    words, many = castee.called, castee.is_plural
    if slot["owns"]:
        words += "'" if many and unquoted(words).endswith("s") else "'s"
    elif slot["form"] == WANT:
        words = f"“{castee.want}”" if castee.want else "something"
    elif slot["form"]:
        words, many = castee.forms[FORMS.index(slot["form"])], castee.forms[0] == "they"
    if not slot["verb"]:
        return words
    verb = plural_verb(slot["verb"]) if many else slot["verb"]
    return verb if slot["joint"] == ":" else f"{words} {verb}"
