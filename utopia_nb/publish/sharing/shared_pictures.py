"""The steps of a shared copy that hold pictures. Only what a public picture shows today is kept."""

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import COVER, MAPS, STORY, Picture
from utopia_nb.core.state.records import Step
from utopia_nb.core.storage.save import LARGEST_SAVE
from utopia_nb.publish.sharing.local_paths import Scrub
from utopia_nb.story.pictures.changing import image_fields
from utopia_nb.story.pictures.reading import checked_image, pins_of, public_pictures


class SharedPictures:
    """Rebuilds the `image` and `picture` steps of a history that was read in full."""

    def __init__(self, history: History, scrub: Scrub, new_ids: dict[str, str]) -> None:
        """`new_ids` is the copy's table of the ids that it changes, which this adds to."""
        self._history, self._scrub, self._new_ids = history, scrub, new_ids
        public, steps = public_pictures(history), history.pictures.images
        self._images: dict[str, Step] = {}
        for image in {each.image for each in public} & steps.keys():
            if whole := checked_image(steps[image]):
                small = steps[image]["thumbnail"] and checked_image(steps[image], thumbnail=True)
                self._images[image] = image_fields(whole, small or None)
        self._public = {each.id: each for each in public if each.image in self._images}
        self._seen: set[str] = set()
        # A book repeats an image wherever it is shown, so a small save could make a vast one.
        if sum(len(self._images[p.image]["whole"]) for p in self._public.values()) > LARGEST_SAVE:
            raise PlayError("The pictures come to more than an export's 500 MB. Remove some.")

    def step(self, old: Step, new: Step) -> Step:
        """`new` has the fields that every step keeps."""
        nothing = {"step": "withheld", "id": old["id"], "parent": old["parent"]}
        if old["step"] == "image":
            kept = old is self._history.pictures.images[old["image"]]
            fields = self._images.get(old["image"]) if kept else None
            return new | fields if fields else nothing
        picture = self._history.pictures.all[old["picture"]]
        is_first, is_public = picture.id not in self._seen, picture.id in self._public
        self._seen.add(picture.id)
        # An id from Python is a fingerprint of the first file, and of the name that it was put on.
        telling = picture.replaced or picture.on not in (STORY, COVER, MAPS)
        if is_first and (telling or not is_public):
            self._new_ids[picture.id] = old["id"]
        picture_id = self._new_ids.get(picture.id, picture.id)
        if is_public:
            fields = (self._as_it_is(picture) if is_first else {}) | self._pins(picture, old)
            return new | {"picture": picture_id} | fields if fields else nothing
        if place := {side: new[side] for side in ("before", "after") if side in new}:
            return (
                nothing | {"step": "move", "chapter": picture.chapter, "block": picture_id} | place
            )
        return nothing

    def _as_it_is(self, picture: Picture) -> Step:
        caption = self._scrub(picture.caption)
        harmless = {fingerprint("caption", caption), "private=False", "private=True"}
        return {
            "on": self._new_ids.get(picture.on, picture.on),
            "chapter": picture.chapter,
            "image": self._images[picture.image]["image"],
            "caption": caption,
            "given": sorted(harmless.intersection(picture.given)),
        }

    def _pins(self, picture: Picture, old: Step) -> Step:
        """Those that a step moved, where they stand today."""
        private, moved = self._history.private_people, old.get("pins", {})
        pins = {
            self._new_ids.get(pin.key, pin.key): [pin.x, pin.y]
            for pin in pins_of(self._history, picture, moved)
            if pin.key not in private
        }
        return {"pins": pins} if pins else {}
