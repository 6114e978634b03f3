"""A cleaned campaign as an Obsidian vault: a note for each chapter, person, page and map."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from utopia_nb.core.names import fold
from utopia_nb.core.state.cast import Link, Member, Person, handles
from utopia_nb.core.state.links import Reference
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Protagonist
from utopia_nb.core.storage.file_names import is_reserved, shortened
from utopia_nb.publish.book.contents import BookChapter, BookContents
from utopia_nb.publish.markdown import cell_markdown, contained, line_markdown, literal
from utopia_nb.publish.vault.notes import (
    BREAK,
    ORIGIN,
    blocks_in,
    digest,
    note_text,
    property_words,
)
from utopia_nb.publish.vault.obsidian import KIT_LINE
from utopia_nb.publish.work import Work
from utopia_nb.story.cast.card import notes_on
from utopia_nb.story.diary.pages import pages_of
from utopia_nb.story.markup import prose_markdown
from utopia_nb.story.pictures.reading import (
    cover_of,
    image_of,
    maps_of,
    pictures_on,
    pins_of,
    portraits,
)

_UNFIT = re.compile(r'[\x00-\x1f#|^:\[\]\\/*?"<>%$`]')
"""What Obsidian's links or some file system cannot have in a name, or prose would escape."""
_INDEX, _MAPS = "campaign", "Maps"


class VaultWriter:
    """No two notes share a name, so a link needs no folder."""

    def __init__(self, reading: BookContents) -> None:
        self._reading, self._session = reading, reading.session
        self._history = history = reading.session.history
        self._files: dict[str, bytes] = {}
        self._paths: dict[str, PurePosixPath] = {}
        self._taken: dict[str, int] = {}
        self._cast: list[Member] = [*history.state.all(Protagonist), *history.state.all(Person)]
        unit, known = self._session.game.unit.title(), handles(history.state).of
        for number in reading.numbers:
            self._name(f"chapter:{number}", f"{unit}s", f"{unit} {number}")
        for each in self._cast:
            self._name(each.id, "Cast", known[each.id])
        for page in pages_of(history):
            self._name(page.id, "Pages", page.name)
        for picture in maps_of(history):
            self._name(picture.id, _MAPS, picture.caption or "Map")
        self._name(_INDEX, "", reading.own_cells.title)

    def _name(self, target: str, folder: str, title: str) -> None:
        name = wanted = shortened(" ".join(_UNFIT.sub(" ", title).split()), 120).strip(". ")
        if not fold(name) or is_reserved(name):
            name = wanted = f"Note {name}".strip()
        while fold(name) in self._taken:
            self._taken[fold(wanted)] += 1
            name = f"{wanted} {self._taken[fold(wanted)]}"
        self._taken[fold(name)] = 1
        self._paths[target] = PurePosixPath(folder, f"{name}.md")

    def files(self) -> Work[dict[str, bytes]]:
        """Every file, by its path."""
        history, unit = self._history, self._session.game.unit
        for done, chapter in self._reading.chapters():
            about = {"type": unit, unit: chapter.number, "title": chapter.title}
            self._note(
                f"chapter:{chapter.number}", about | {"plan": chapter.plan}, self._story(chapter)
            )
            yield done * 0.8
        yield from self._members()
        for page in pages_of(history):
            about = {"type": "page", "title": page.name, "aliases": list(page.aliases)}
            pictures = map(self._figure, pictures_on(history, page.id))
            self._note(page.id, about, [self._prose(page.text), *pictures])
            yield 0.95
        for picture in maps_of(history):
            pins = [f"{self._link(p.place.id)} {p.x:g} {p.y:g}" for p in pins_of(history, picture)]
            self._note(picture.id, {"type": "map", "pins": pins}, [self._figure(picture)])
        about = {"type": _INDEX, "title": self._reading.own_cells.title}
        self._note(_INDEX, about | {"cover": self._named(cover_of(history))}, self._index())
        return self._files

    def _note(self, target: str, properties: dict[str, object], blocks: Iterable[str]) -> None:
        body, given = "\n\n".join(filter(None, blocks)), {n: v for n, v in properties.items() if v}
        words = (property_words(n, v if isinstance(v, list) else [v]) for n, v in given.items())
        digests = dict.fromkeys(map(digest, (*words, *blocks_in(body))))
        given[ORIGIN] = " ".join([target, self._history.head, *digests])
        self._files[str(self._paths[target])] = note_text(given, body).encode(errors="replace")

    def _story(self, chapter: BookChapter) -> Iterator[str]:
        follows_prose = False
        for block in (*chapter.passages, *chapter.own_cells):
            is_prose = isinstance(block, ProseEntry | str)
            if is_prose and follows_prose:
                yield BREAK
            follows_prose = is_prose
            if isinstance(block, str):
                yield cell_markdown(block)
            elif isinstance(block, ProseEntry):
                yield self._prose(block.text)
            elif isinstance(block, Picture):
                yield self._figure(block)
            else:
                yield KIT_LINE + line_markdown(block).removeprefix("> ")

    def _members(self) -> Work[None]:
        history, faces = self._history, portraits(self._history)
        ties: dict[str, list[str]] = {}
        for link in history.state.all(Link):
            if link.target in self._paths:
                tie = f"{link.label} {self._link(link.target)}".strip()
                ties.setdefault(link.source, []).append(tie)
        for each in self._cast:
            more = {"ties": ties.get(each.id), "portrait": self._named(faces.get(each.id))}
            about = each.about.splitlines() if isinstance(each, Person) else []
            lines = (KIT_LINE + literal(line) for line in about if line.strip())
            notes = (self._prose(entry.text) for entry in notes_on(history, each.id))
            self._note(each.id, _details(each) | more, [*lines, *notes])
            yield 0.9

    def _index(self) -> Iterator[str]:
        yield KIT_LINE + literal(self._reading.byline)
        yield from map(cell_markdown, self._reading.own_cells.texts(0))
        folders: dict[str, list[str]] = {}
        for target, path in self._paths.items():
            if (
                str(path) in self._files and path.parent.name != _MAPS
            ):  # Prose cannot link to a map.
                folders.setdefault(path.parent.name, []).append(self._link(target))
        for folder, links in folders.items():
            yield f"{KIT_LINE}{folder}\n> {' · '.join(links)}"
        yield from self._session.game.notice

    def _link(self, target: str) -> str:
        return f"[[{self._paths[target].stem}]]"

    def _prose(self, text: str) -> str:
        def link(each: Reference, escaped: str) -> str:
            path = self._paths.get(each.target.id)
            if not path and not each.is_link:
                return escaped
            words = each.target.name if each.target.kind == "person" else each.name
            name = path.stem if path else each.name
            shown = each.shown or ("" if words == name else "|" + re.sub(r"[\[\]|]", "", words))
            return f"[[{name}{each.section}{shown}]]"

        return contained(prose_markdown(self._history.state, text, link))

    def _file(self, picture: Picture | None) -> str:
        """Put a picture's image in the vault, and give its name there."""
        if not picture or not (image := image_of(self._session, picture.image)):
            return ""
        self._files[f"Pictures/{(name := f'{image.id[:12]}.{image.format}')}"] = image.content
        return name

    def _named(self, picture: Picture | None) -> str:
        name = self._file(picture)
        return name and f"[[{name}]]"

    def _figure(self, picture: Picture) -> str:
        name, caption = self._file(picture), literal(picture.caption)
        return f"![{caption}](../Pictures/{name})" if name else caption


def _details(each: Member) -> dict[str, object]:
    if not isinstance(each, Person):
        return {"type": "character", "name": str(each.name)}
    texts = {name: str(getattr(each, name)) for name in ("name", "role", "pronouns", "want")}
    return {"type": each.category, **texts, "traits": list(map(str, each.traits))}
