"""The journal as Markdown that reads the same on GitHub and in Obsidian."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.pictures import MAPS, Picture
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.publish.book.cast import heroes_fates, unsettled
from utopia_nb.publish.book.contents import OWN_CONTENT, BookChapter, BookContents
from utopia_nb.publish.book.diagram import MOST_DRAWN
from utopia_nb.publish.book.opening import opening_of
from utopia_nb.publish.notebook.pictures import with_pictures
from utopia_nb.publish.work import Writing
from utopia_nb.story.diary.chapter import Line
from utopia_nb.story.diary.pages import pages_of
from utopia_nb.story.markup import prose_markdown
from utopia_nb.story.pictures.showing import (
    cover_markdown,
    figure_markdown,
    gallery_markdown,
    portrait_markdown,
)

_BLOCKS = MarkdownIt("js-default").disable("inline")
_CODE_OR_LIVE = re.compile(
    r"(?P<kept>\\.|(?<!`)(?P<ticks>`{1,9})(?!`)[^`|<]{1,1000}(?P=ticks)(?!`))"
    r"|[<$`]|%(?=%)|~(?=~~)|(?<=!)\["
)
_MARKUP = re.compile(r"[\\`*_\[\]<>&$#~|]|%(?=%)|=(?==)|^[-+]")
_NUMBERED = re.compile(r"^\d+(?=[.)])")


def literal(text: str) -> str:
    """One line that shows as typed."""
    return _NUMBERED.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def contained(text: str) -> str:
    """Prose whose Markdown renders, but not its HTML, maths or images, and that ends here."""
    lines = re.split(r"\r\n?|\n", text.strip("\n"))
    code: set[int] = set()
    broken: set[int] = set()
    unclosed = ""
    for token in _BLOCKS.parse("\n".join(lines) + "\n"):
        # Whether an indented line is code depends on what stands before this prose.
        if token.map and token.type == "fence" and lines[token.map[0]].startswith(token.markup):
            code.update(range(*token.map))
            if token.map[1] - token.map[0] == token.content.count("\n") + 1:
                unclosed = token.markup
        elif token.map and token.type == "paragraph_open":
            broken.update(range(token.map[0], token.map[1] - 1))
    for number, line in enumerate(lines):
        if number not in code:
            escaped = _CODE_OR_LIVE.sub(lambda found: found["kept"] or f"\\{found[0]}", line)
            lines[number] = f"{escaped.rstrip()}  " if number in broken else escaped
    return "\n".join([*lines, unclosed] if unclosed else lines)


def markdown_file(reading: BookContents) -> Writing:
    """Title, heroes, city, notes, chapters, epilogue, cast and network."""
    blocks = [f"# {literal(reading.own_cells.title)}", f"*{literal(reading.byline)}*"]
    blocks += [cover_markdown(reading.session), *map(cell_markdown, reading.own_cells.texts(0))]
    blocks += [*_opening(reading), *_pages(reading)]
    last = None
    for done, chapter in reading.chapters():
        blocks += _chapter(reading, chapter)
        last = chapter.number
        yield done
    if last is None or last != reading.epilogue:
        blocks.append("## Epilogue")
    blocks += [*_closing(reading), *_cast(reading), *_network(reading)]
    blocks += ["---", OWN_CONTENT, *reading.session.game.notice]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode(errors="replace")


def _opening(reading: BookContents) -> Iterator[str]:
    session, opening = reading.session, opening_of(reading.session)
    for hero in opening.heroes:
        yield from (f"## {literal(hero.name)}", portrait_markdown(session, hero.id))
        yield hero.calling and f"*{literal(hero.calling)}*"
        yield from (*map(literal, hero.details), _prose(reading, hero.notes))
    places = "\n".join(f"- {literal(each.name)}" for each in opening.landmarks)
    city = [*map(literal, opening.about_city), places, gallery_markdown(session, MAPS)]
    if any(city):
        yield from (f"## {literal(opening.city or 'The city')}", *city)


def _pages(reading: BookContents) -> Iterator[str]:
    for number, page in enumerate(pages_of(reading.session.history)):
        if not number:
            yield "## Notes"
        yield from (f"### {literal(page.name)}", _prose(reading, page.text))
        yield gallery_markdown(reading.session, page.id)


def _closing(reading: BookContents) -> Iterator[str]:
    if fates := " ".join(heroes_fates(reading.session)):
        yield f"*{literal(fates)}*"
    if threads := unsettled(reading.session):
        yield "Never settled:" if reading.session.calendar.ended else "Still open:"
        yield "\n".join(f"- {literal(thread.name)}" for thread in threads)


def cell_markdown(text: str) -> str:
    """A Markdown cell of the player's, with the pictures that it carries."""
    return with_pictures(contained(text))


def _prose(reading: BookContents, text: str) -> str:
    return contained(prose_markdown(reading.session.history.state, text))


def _chapter(reading: BookContents, chapter: BookChapter) -> Iterator[str]:
    yield f"## {chapter.heading}" + (f": {literal(chapter.title)}" if chapter.title else "")
    if chapter.plan:
        yield f"**Plan:** {literal(chapter.plan)}"
    for passage in chapter.passages:
        if isinstance(passage, ProseEntry):
            yield _prose(reading, passage.text)
        elif isinstance(passage, Picture):
            yield figure_markdown(reading.session, passage)
        else:
            yield line_markdown(passage)
    yield from map(cell_markdown, chapter.own_cells)


def line_markdown(line: Line) -> str:
    """A line of the kit's as a quotation, with the rounds under it as a list."""
    return "\n".join([f"> {_notes(line)}", *_rounds(line, "> ")])


def _notes(line: Line) -> str:
    return literal(line.text)


def _rounds(line: Line, indent: str) -> Iterator[str]:
    for inner in line.folded:
        yield f"{indent}- {_notes(inner)}"
        yield from _rounds(inner, f"{indent}  ")


def _cast(reading: BookContents) -> Iterator[str]:
    for number, each in enumerate(reading.cast()):
        if not number:
            yield "## Cast"
        yield f"### {literal(each.name)}"
        yield portrait_markdown(reading.session, each.person.id)
        if about := " · ".join(filter(None, [each.about, *each.standings])):
            yield f"*{literal(about)}*"
        yield literal(each.fate)
        yield from map(literal, filter(None, each.person.about.splitlines()))
        if each.person.want:
            yield f"Wants: {literal(each.person.want)}"
        if each.ties:
            yield "\n".join(f"- {literal(tie)}" for tie in each.ties)
        if each.notes:
            yield _prose(reading, each.notes)


def _network(reading: BookContents) -> Iterator[str]:
    """The links as a Mermaid chart, while it is small enough to read."""
    graph = reading.graph
    links = [edge for edge in graph.edges(data=True) if "reputation" not in edge[2]]
    if not 0 < len(links) <= MOST_DRAWN:
        return
    ids = {node: f"n{number}" for number, node in enumerate(graph)}
    names, lines = handles(reading.session.history.state).of, []
    for source, target, about in links:
        start, end = (f'{ids[n]}["{_mermaid(names[n])}"]' for n in (source, target))
        label = f'|"{_mermaid(about["label"])}"|' if about["label"] else ""
        lines.append(f"  {start} -->{label} {end}")
    yield "## Network"
    yield "\n".join(["```mermaid", "graph LR", *lines, "```"])


def _mermaid(text: str) -> str:
    return re.sub(r"[^\w ,.'\x80-\U0010ffff]|_", lambda found: f"#{ord(found[0])};", text[:60])
