"""Mistakes in a storylet whose fields are each well formed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from utopia_nb.core.content.entries import Content, ContentEntry, sections_of
from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.core.content.pack_checks import CHECKS
from utopia_nb.core.errors import shorten
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.story.storylets.entries import (
    APPROACHES,
    LONGEST_ARC,
    Answer,
    Being,
    Kindness,
    Knowing,
    Result,
    Role,
    Storylet,
    Wrong,
)
from utopia_nb.story.storylets.grammar import CHAPTER, FORMS, PLACEHOLDER, WANT

_BEINGS, _KNOWING = get_args(Being), get_args(Knowing)
_LEADS_OF = {"target": ("heard", "admirer"), "owner": ("agenda",)}
_CANCELLING = (("money", "money"), ("heat", "calm"), ("setback", "edge"))
_ON_THE_SHEET = ("cost", "gain", "warmer", "cooler", "job")
_FIXED_VERB = re.compile(
    r"\b(?:is|was|has|does)(?:n't)? \{\w+\.they\}"
    r"|\{\w+\.they\}(?:'s| (?:is|was|has|does)(?:n't)?)\b",
    re.IGNORECASE,
)

skills: GameHook[[GamePackage], Iterable[str]] = GameHook(lambda game: game)
"""The skills that a game's own storylets may `try`."""


def mistakes(entry: ContentEntry, content: Content) -> Iterator[str]:
    """A sentence for each, which begins with its field."""
    if not isinstance(entry, Storylet):
        return
    if "{" in entry.name:
        yield "name: a title cannot have placeholders."
    if not entry.question.rstrip("\"”'").endswith("?"):
        yield "question: end it with a question mark."
    if entry.sequel and entry.opening:
        yield "opening: a sequel cannot also be an opening."
    for number, (name, role) in enumerate(entry.roles.items()):
        yield from (f"roles {name}: {fault}" for fault in _role(entry, number, name, role))
    for where, template in entry.templates():
        yield from (f"{where}: {fault}" for fault in _placeholders(entry, template))
    for where, result in entry.results.items():
        yield from (f"{where} {fault}" for fault in _result(entry, result, content))
    for number, answer in enumerate(entry.answers, 1):
        yield from (f"answers {number} {fault}" for fault in _answer(entry, answer, content.game))
    if len({fold(answer.label) for answer in entry.answers}) < len(entry.answers):
        yield "answers: two have the same label."
    yield from _ignored(entry.ignored)
    arc = entry.following(content)
    if any(step.name == entry.name for step in arc):
        yield "then: its arc comes back to it. An arc must end."
    elif len(arc) > LONGEST_ARC:
        yield f"then: at most {LONGEST_ARC} storylets can follow from one."


def stray_topics(entries: Sequence[ContentEntry], games: Iterable[GamePackage]) -> Iterator[str]:
    """A sentence for each topic of a storylet that no game can leave out."""
    lists = ((game, sections_of(game).get("topics")) for game in games)
    known = [name for game, model in lists if model for name in Content(game, entries).names(model)]
    for entry in (each for each in entries if isinstance(each, Storylet)):
        for topic in (each for each in entry.topics if each not in known):
            yield f"storylet {entry.name!r}: topics: {unknown(topic, known, 'topic')}"


def _role(storylet: Storylet, number: int, name: str, role: Role) -> Iterator[str]:
    source, earlier = role.cast_from, list(storylet.roles)[:number]
    if not re.fullmatch("[a-z]+", name) or name == CHAPTER:
        yield f"name a role in lowercase letters, and not {CHAPTER!r}."
    if source not in _BEINGS and role.model_fields_set != {"cast_from"}:
        yield f"a {source} takes no conditions."
    wrongs = source in ("wronged", "heard")
    fitting = get_args(Wrong if wrongs else Kindness) if source in _KNOWING else ()
    for deed in (deed for deed in role.deed if deed not in fitting):
        yield f"deed: {deed!r} does not go with {source!r}."
    if role.tied and (role.tied not in earlier or not _is(storylet, role.tied, _BEINGS)):
        yield f"tied: {shorten(role.tied)} is not an earlier role for a member of the cast."
    if storylet.sequel:  # Its roles may be filled already.
        return
    if source in _KNOWING and number:
        yield f"only the first role can be {source!r}."
    if source == "stranger" and not number:
        yield "the first role cannot be a stranger. Lead with something of the campaign's own."
    if source in _LEADS_OF and storylet.lead.cast_from not in _LEADS_OF[source]:
        yield f"{source!r} needs a first role that is {' or '.join(map(repr, _LEADS_OF[source]))}."


def _is(storylet: Storylet, name: str, sources: tuple[str, ...]) -> bool:
    return storylet.roles[name].cast_from in sources


def _placeholders(storylet: Storylet, template: str) -> Iterator[str]:
    if stray := re.search(r"\{[^{}]*\}?|\}", PLACEHOLDER.sub("", template)):
        yield f"{shorten(stray[0])} is not a placeholder, such as {{x}}, {{x.them}} or {{x wants}}."
    if fixed := _FIXED_VERB.search(template):
        yield f"{shorten(fixed[0])} is wrong for 'they'. Write {{x.they is}} or {{x.they:is}}."
    for slot in PLACEHOLDER.finditer(template):
        name, form, verb = slot.group("role", "form", "verb")
        if slot[0] == f"{{{CHAPTER}}}":
            continue
        if name not in storylet.roles:
            yield str(unknown(name, storylet.roles, "role"))
        elif form and form not in (*FORMS, WANT):
            yield str(unknown(form, (*FORMS, WANT), "form"))
        elif form == WANT and not _is(storylet, name, _BEINGS):
            yield f"{slot[0]}: only a member of the cast has a want."
        elif verb and (slot["owns"] or form not in (None, "they")):
            yield f"{slot[0]}: a verb can follow only {name} or {name}.they."
        elif verb and not re.search(r"s(?:n['’]t)?$", verb):
            yield f"{slot[0]}: write the verb as it goes with 'she', or outside the braces."


def _named(storylet: Storylet, field: str, name: str, sources: tuple[str, ...]) -> Iterator[str]:
    if name and name not in storylet.roles:
        yield f"{field}: {unknown(name, storylet.roles, 'role')}"
    elif name and not _is(storylet, name, sources):
        wanted = "member of the cast" if sources == _BEINGS else " or ".join(sources)
        yield f"{field}: {name!r} must be a role for a {wanted}."


def _result(storylet: Storylet, result: Result, content: Content) -> Iterator[str]:
    people = [(field, getattr(result, field)) for field in ("warmer", "cooler", "job", "tells")]
    people += [("deeds", name) for name in result.deeds]
    people += [("link", name) for name in (result.link or ())[::2]]
    for field, name in people:
        yield from _named(storylet, field, name, _BEINGS)
    yield from _named(storylet, "close", result.close, ("thread",))
    for name in result.tick:
        yield from _named(storylet, "tick", name, ("clock", "agenda"))
    if (result.cost, result.gain) in _CANCELLING:
        yield f"gain: {result.gain!r} would only undo the cost. Choose another, or drop both."
    if result.link and (result.link[0] == result.link[2] or "{" in result.link[1]):
        yield "link: give two different roles, and between them a label with no placeholders."
    if result.tells and not storylet.sequel and storylet.lead.cast_from not in _KNOWING:
        yield "tells: there is no deed to tell of, unless the first role is cast from one."
    if sequel := content.get(Storylet, result.then) if result.then else None:
        yield from (f"then: {sequel.name!r} {fault}" for fault in _sequel(storylet, sequel))


def _sequel(storylet: Storylet, sequel: Storylet) -> Iterator[str]:
    if not sequel.sequel:
        yield "needs sequel = true."
    for number, (name, role) in enumerate(sequel.roles.items()):
        source = role.cast_from
        if name not in storylet.roles:
            if not number or source in (*_KNOWING, *_LEADS_OF):
                yield f"has the role {name!r}, which this storylet must have too."
        elif not _is(storylet, name, _BEINGS if source in _BEINGS else (source,)):
            yield f"casts {name!r} as another kind of thing."


def _answer(storylet: Storylet, answer: Answer, game: GamePackage) -> Iterator[str]:
    given, known = answer.model_fields_set, [*APPROACHES, *skills.gather(game)]
    if not answer.approach:
        yield from (
            f"{field}: it needs a try." for field in sorted(given & {"against", "win", "lose"})
        )
        return
    if answer.approach not in known:
        yield f"try: {unknown(answer.approach, known, 'approach')}"
    for field in sorted(given & Result.model_fields.keys()):
        yield f"{field}: with a try, put it under win or lose."
    yield from _named(storylet, "against", answer.against, _BEINGS)


def _ignored(result: Result) -> Iterator[str]:
    if not result.text:
        yield "ignored text is missing: say what will happen."
    for field in (field for field in _ON_THE_SHEET if getattr(result, field)):
        yield f"ignored {field}: no number on the sheet changes without a click. Use then instead."


CHECKS.append(mistakes)
