"""Pictures from Python. Like every call, each of these changes nothing when it is made again."""

from collections.abc import Callable
from pathlib import Path

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.limits import whole
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import handles, member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import COVER, MAPS, STORY, Picture
from utopia_nb.story.diary.arranging import check_place
from utopia_nb.story.diary.pages import page_titled
from utopia_nb.story.pictures.changing import (
    add_picture,
    change_picture,
    pin,
    remove_picture,
    side_for,
)
from utopia_nb.story.pictures.raster import image_id
from utopia_nb.story.pictures.reading import image_of, is_public_picture, is_shown, pins_of
from utopia_nb.story.pictures.scaling import LARGEST_FILE, scaled

File = str | Path | bytes
_PLACES = {"cover": COVER, "map": MAPS, "maps": MAPS}


class DiaryPicture(Playable):
    """A picture in the campaign. As a cell's last line it shows a thumbnail, if it is public."""

    def __init__(self, session: Session, picture_id: str) -> None:
        self._session, self.id = session, picture_id

    @property
    def _picture(self) -> Picture:
        now = self._session.history.pictures.all[self.id]
        return seen(self._session).history.pictures.all.get(self.id, now)

    @property
    def caption(self) -> str:
        """The words under it."""
        return self._picture.caption

    @property
    def private(self) -> bool:
        """Whether it is marked private."""
        return self._picture.private

    @property
    def on(self) -> str:
        """Where it is: "story", "cover", "maps", or the id of a page or a person."""
        return self._picture.on

    @property
    def chapter(self) -> int | None:
        """The week or scene whose story holds it."""
        return self._picture.chapter or None

    @property
    def pins(self) -> dict[str, tuple[float, float]]:
        """Where each place is pinned, by its name, in percent across and down."""
        history = seen(self._session).history
        names = handles(history.state).of
        return {names[p.place.id]: (p.x, p.y) for p in pins_of(history, self._picture)}

    def read(self) -> bytes:
        """The PNG, JPEG or WebP file that the save holds."""
        if image := image_of(self._session, self._picture.image):
            return image.content
        raise PlayError("The save holds no plain picture there. Replace it with change(file=...).")

    def change(
        self, *, file: File | None = None, caption: str | None = None, private: bool | None = None
    ) -> None:
        """Replace its image, its caption or its private mark. Its place and its pins stay."""
        given = {"caption": caption, "private": private}
        fields = {name: value for name, value in given.items() if value is not None}

        def change(picture: Picture, call: str) -> None:
            image = None if file is None else scaled(_read(file), side_for(picture.on))
            change_picture(self._session, picture, image, **fields, call=call)

        self._call(change, "change", None if file is None else _label(file), str(fields))

    def pin(self, place: object, x: float, y: float) -> None:
        """Pin a place, or anyone else in the cast, `x` percent across and `y` percent down."""
        self._pin(_name(place), (whole(x), whole(y)))

    def unpin(self, place: object) -> None:
        """Take a place's pin out."""
        self._pin(_name(place), None)

    def remove(self) -> None:
        """Take it out of the campaign, and of every shared copy."""
        self._call(
            lambda picture, call: remove_picture(self._session, picture, call=call), "remove"
        )

    def _pin(self, name: str, at: object) -> None:
        def move(picture: Picture, call: str) -> None:
            pin(self._session, picture, _member_id(self._session.history, name), at, call=call)

        self._call(move, "pin", name, str(at))

    def _call(self, append: Callable[[Picture, str], None], *arguments: object) -> None:
        """Append one step, unless the save holds this call's."""
        session, call = self._session, fingerprint(self.id, arguments)
        run = run_of(session)
        with run.calling(session, "picture", call):
            index, made = recorded(session.history), run.counts[call, ""]
            earlier = index.calls.get(call, {}).get("", [])
            if made < len(earlier):
                run.reach(index.positions[earlier[made]])
            else:
                append(session.history.pictures.all[self.id], call)
            run.counts[call, ""] += 1

    def __repr__(self) -> str:
        """A cell's output is saved in the notebook, so it quotes only what is public."""
        if is_public_picture(self._session.history, picture := self._picture):
            return f"<picture {picture.caption!r}>"
        return "<A private or removed picture>"

    def _repr_html_(self) -> str | None:
        from utopia_nb.story.pictures.showing import figure_html  # Slow to import.

        return str(figure_html(self._session, self._picture, "static")) or None


def pictures_of(session: Session) -> list[DiaryPicture]:
    """Every picture that the player can see."""
    history = seen(session).history
    shown = (each for each in history.pictures.all.values() if is_shown(history, each))
    return [DiaryPicture(session, each.id) for each in shown]


def picture_call(
    session: Session,
    file: File,
    chapter: int | None,
    on: object,
    place: dict[str, str],
    caption: str,
    *,
    private: bool,
) -> DiaryPicture:
    """Add a picture, which is known from then on by its file's name and where it was put.

    Made again, the call needs no file. It changes only what it has not given before, so an edit in
    the widget survives Run All.
    """
    if on is not None and (chapter is not None or place):
        raise PlayError("A picture is either on= something or in a chapter's story, not both.")
    if on is None and chapter is None:
        chapter = seen(session).calendar.chapter
    run, chapter, holder = run_of(session), whole(chapter), None if on is None else _name(on)
    call = fingerprint("picture", _label(file), str(chapter), holder)
    with run.calling(session, "picture", call, str(caption)):
        picture_id = fingerprint(call, run.counts[call, ""])
        marks = {"caption": fingerprint("caption", str(caption)), "private": f"private={private}"}
        if picture := session.history.pictures.all.get(picture_id):
            run.reach(
                _revise(session, picture, file, {"caption": caption, "private": private}, marks)
            )
        else:
            where = STORY if holder is None else _holder(session.history, holder)
            at = check_place(session, chapter or 0, place)
            content = _read(file)
            fields = {"picture": picture_id, "caption": caption, "private": private, **at}
            given = [_file_mark(content), *marks.values()]
            image = scaled(content, side_for(where))
            add_picture(session, image, where, chapter=chapter or 0, given=given, **fields)
        run.counts[call, ""] += 1
    return DiaryPicture(session, picture_id)


def _revise(
    session: Session, picture: Picture, file: File, fields: dict[str, object], marks: dict[str, str]
) -> int:
    """Give a picture whatever is new in a call. Returns the position at which it had all that."""
    new = {name: fields[name] for name, mark in marks.items() if mark not in picture.given}
    if not fields["private"]:  # Leaving `private` out never exposes a picture.
        new.pop("private", None)
    given, image = list(marks.values()), None
    # A shared copy does not say which file the picture came from.
    has_file = any(mark.startswith("file=") for mark in picture.given)
    if has_file and (isinstance(file, bytes) or Path(file).expanduser().is_file()):
        given.append(_file_mark(content := _read(file)))
        if given[-1] not in picture.given:
            image = scaled(content, side_for(picture.on))
    if new or image:
        change_picture(session, picture, image, **new, given=given)
    return max(picture.given.get(mark, 0) for mark in given)


def _file_mark(content: bytes) -> str:
    return f"file={image_id(content)}"


def _label(file: File) -> str:
    if not isinstance(file, str | Path | bytes):
        raise PlayError(f'Give a picture\'s file, such as "map.png", not {shorten(file)}.')
    return image_id(file) if isinstance(file, bytes) else Path(file).as_posix()


def _read(file: File) -> bytes:
    """Enough of a file to tell whether it is too large."""
    if isinstance(file, bytes):
        return file
    if "://" in str(file):
        raise PlayError("The kit fetches nothing. Download the picture, and give its file's name.")
    try:
        if (path := Path(file).expanduser()).is_file():
            with path.open("rb") as opened:
                return opened.read(LARGEST_FILE + 1)
    except (OSError, RuntimeError) as error:
        raise PlayError(
            f"The picture {shorten(Path(file).name)} cannot be read: {error}."
        ) from None
    raise PlayError(f"There is no file {shorten(str(file))}. Put it beside the notebook.")


def _name(given: object) -> str:
    return str(getattr(given, "id", given))


def _holder(history: History, name: str) -> str:
    if name in _PLACES or name in history.prose.entries:
        return _PLACES.get(name, name)
    page = page_titled(history, name)
    is_someone = fold(name) in map(fold, handles(history.state).ids)
    return page.id if page and not is_someone else _member_id(history, name)


def _member_id(history: History, name: str) -> str:
    if found := member(history.state, name):
        return found.id
    names = handles(history.state).ids
    for handle, member_id in names.items():
        if fold(handle) == fold(name):
            return member_id
    raise unknown(name, names, "character, person or place")
