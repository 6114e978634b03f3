"""The questions that a rule puts to the player."""

from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict

from utopia_nb.core.state.records import Name, Named, Words


class Option(BaseModel):
    """One answer. With a `refusal` it is against the rules and needs `force=True`."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: Words
    label: Words = ""
    hint: Words = ""
    refusal: Words = ""

    @property
    def title(self) -> str:
        """What its button says."""
        return self.label or self.name[:1].upper() + self.name[1:]


def options_for(records: Iterable[Named]) -> list[Option]:
    """Records as options, each shown by its name and chosen by its id."""
    return [Option(name=record.id, label=record.name) for record in records]


class Prompt(BaseModel):
    """A waiting choice. The suggested answer never spends anything optional."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    topic: Name
    question: Words
    offers: tuple[Option, ...]
    suggested: Words

    @property
    def options(self) -> tuple[str, ...]:
        """The answers that the rules allow."""
        return tuple(offer.name for offer in self.offers if not offer.refusal)

    def __repr__(self) -> str:
        return f"{self.question} Choose from: {', '.join(self.options)}."

    __str__ = __repr__
