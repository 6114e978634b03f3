"""The storylet format, which docs/reference/storylets.md describes."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from utopia_nb.core.content.entries import Content, ContentEntry, Data
from utopia_nb.story.storylets.grammar import PLACEHOLDER, WANT

Tone = Literal["threat", "trouble", "favor", "luck", "quiet", "comic", "strange"]
Need = Literal["broke", "flush", "hurt", "hunted"]
CostName = Literal["money", "heat", "harm", "setback"]
GainName = Literal["money", "edge", "calm"]
Wrong = Literal["robbed", "fought", "deceived", "let down"]
Kindness = Literal["spared", "helped", "paid", "delivered"]
Knowing = Literal["wronged", "obliged", "heard", "admirer"]
"""The roles that are cast from a deed."""
Being = Literal["anyone", "friend", "enemy", "target", "owner", "stranger", Knowing]
Thing = Literal[
    "thread", "agenda", "clock", "job", "goal", "news", "item", "origin", "tension", "trouble"
]
APPROACHES = (
    *("persuade", "deceive", "threaten", "bargain", "sneak", "steal", "investigate"),
    *("ask around", "notice", "hack", "fix", "treat", "run", "endure", "fight"),
)
LONGEST_ARC = 30
"""The most storylets that can follow from one."""

Prose = Annotated[str, Field(max_length=300)]
RoleName = Annotated[str, Field(max_length=30)]

QUARRELS = ("robbed", "fought", "let down")
"""The deeds that are serious, if they are of the player's own choosing."""


class Role(Data):
    """A part for someone or something of the campaign's own."""

    cast_from: Literal[Being, Thing] = Field(alias="is")
    kind: Literal["person", "organization", "either", "place"] = "person"
    deed: tuple[Literal[Wrong, Kindness], ...] = ()
    tied: RoleName = ""

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, role: Any) -> Any:
        if isinstance(role, dict) and isinstance(role.get("deed"), str):
            return role | {"deed": [role["deed"]]}
        return {"is": role} if isinstance(role, str) else role

    @property
    def categories(self) -> tuple[str, ...]:
        """The kinds of cast member that fit it."""
        return ("person", "organization") if self.kind == "either" else (self.kind,)


class Result(Data):
    """What follows from an answer, or from giving none."""

    text: Prose = ""
    cost: CostName | None = None
    gain: GainName | None = None
    warmer: RoleName = ""
    cooler: RoleName = ""
    job: RoleName = ""
    deeds: dict[RoleName, Literal[Wrong, Kindness]] = Field(default_factory=dict, max_length=4)
    tells: RoleName = ""
    link: tuple[RoleName, Prose, RoleName] | None = None
    thread: Prose = ""
    close: RoleName = ""
    clock: Prose = ""
    tick: dict[RoleName, Annotated[int, Field(ge=-3, le=3)]] = Field(
        default_factory=dict, max_length=4
    )
    then: Prose = ""


class Answer(Result):
    """An action, whose outcome picks `win` or `lose`, or else a result of its own."""

    label: Annotated[str, Field(min_length=1, max_length=60)]
    approach: RoleName = Field(default="", alias="try")
    against: RoleName = ""
    win: Result = Result()
    lose: Result = Result()


class Storylet(ContentEntry):
    """A situation with roles. Cast from a campaign, it is a card."""

    section = "storylets"
    noun = "storylet"
    is_prose = True

    tone: Tone
    roles: Annotated[dict[RoleName, Role], Field(min_length=1, max_length=4)]
    text: Annotated[Prose, Field(min_length=1)]
    question: Prose
    answers: Annotated[tuple[Answer, ...], Field(min_length=2, max_length=3)]
    ignored: Result
    why: Prose = ""
    dial: Literal["gentle", "harsh"] | None = None
    earliest: Annotated[int, Field(ge=1)] = 1
    circumstances: tuple[Need, ...] = Field(default=(), alias="needs")
    sequel: bool = False
    opening: bool = False

    @cached_property
    def lead(self) -> Role:
        """Its first role."""
        return next(iter(self.roles.values()))

    @cached_property
    def results(self) -> dict[str, Result]:
        """All that can follow from it, by where each is written."""
        found = {"ignored": self.ignored}
        for number, answer in enumerate(self.answers, 1):
            where = f"answers {number}"
            found |= {where: answer, f"{where} win": answer.win, f"{where} lose": answer.lose}
        return found

    @cached_property
    def sequels(self) -> tuple[str, ...]:
        """The names of the storylets that can come next."""
        return tuple(dict.fromkeys(each.then for each in self.results.values() if each.then))

    @cached_property
    def wanting(self) -> set[str]:
        """The roles whose want it quotes."""
        slots = (slot for _, text in self.templates() for slot in PLACEHOLDER.finditer(text))
        return {slot["role"] for slot in slots if slot["form"] == WANT}

    def templates(self) -> Iterator[tuple[str, str]]:
        """Each text that may have placeholders, after its field."""
        yield from (("why", self.why), ("text", self.text), ("question", self.question))
        for where, result in self.results.items():
            for field in ("label", "text", "thread", "clock"):
                yield f"{where} {field}", getattr(result, field, "")

    def following(self, content: Content) -> list["Storylet"]:
        """The rest of its arc, on every branch. Past `LONGEST_ARC`, it stops looking."""
        arc, names = [self], set[str]()
        for step in arc:
            for sequel in filter(None, (content.get(Storylet, name) for name in step.sequels)):
                if sequel.name not in names and len(names) <= LONGEST_ARC:
                    names.add(sequel.name)
                    arc.append(sequel)
        return arc[1:]

    def references(self) -> Iterable[tuple[str, type[ContentEntry], str]]:
        """Its sequels."""
        return [("then", Storylet, name) for name in self.sequels]
