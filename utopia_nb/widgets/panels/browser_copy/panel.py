"""Keeping the browser's copy of the save up to date, and offering it when it is ahead."""

from weakref import WeakKeyDictionary

from utopia_nb.core.ids import fingerprint, new_id
from utopia_nb.publish.saves.browser_copy import heading, is_within, next_piece
from utopia_nb.publish.saves.restoring import portable_name
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.browser_copy.restore import CopyOffers, Held, on_binder
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent, part
from utopia_nb.widgets.screen import Screen

_OFFERS: WeakKeyDictionary[Screen, CopyOffers] = WeakKeyDictionary()


def _copies(screen: Screen) -> CopyOffers:
    save = screen.session.save.path
    return _OFFERS.setdefault(screen, CopyOffers(save.parent, save))


@part("bar", order=99)
def browser_copy(screen: Screen) -> str:
    """The offer. It is in the header so that it shows at every stage, the builder's too."""
    return _copies(screen).html()


@part("status", order=99, shown=lambda _: on_binder())
def binder(_: Screen) -> str:
    """The warning that this server's files will not last."""
    return render("widgets/panels/browser_copy/binder.html")


@background_intent
def sync_copy(screen: Screen, message: Intent) -> Reply:
    """Send what the browser's copy lacks. A copy that the save does not continue is left alone."""
    session, copies = screen.session, _copies(screen)
    if session.save.conflict:
        copies.consider([])  # The player is already being asked which play to keep.
        return None
    save, campaign = session.save.path, session.history.id
    place = fingerprint(str(save))
    held = [h for h in message["held"] if campaign == h["campaign"] or place == h["place"]]
    within = sorted((h for h in held if is_within(h, save)), key=lambda each: each["size"])
    copies.consider([each for each in held if each not in within])
    longest: Held = within.pop() if within else {"key": new_id(), "size": 0}
    try:
        piece = next_piece(save, longest["size"])
    except (OSError, UnicodeDecodeError):
        return None  # The next click says what is wrong with the save.
    names = ", ".join(each.name for each in screen.characters) or "No character yet"
    unit, chapter = session.game.unit, session.calendar.chapter
    about = f"{names}, {unit} {chapter}"
    copy = {"key": longest["key"], "campaign": campaign, "place": place, "name": save.name}
    copy |= {"about": about, "size": piece.size, "seal": piece.seal, "heading": heading(save)}
    copy |= {"portable": portable_name(save), "unit": session.game.method, "chapters": chapter}
    # No copy is dropped until the one that replaces it is complete.
    spare = [] if piece.more else [h for h in held if h is not longest and copies.holds(save, h)]
    return {
        "copy": copy,
        "from": longest["size"],
        "text": piece.text,
        "more": piece.more,
        # A save with many pictures takes a hundred pieces, which need no repaint each.
        "unchanged": piece.more and not (copies.offers or copies.to_compare),
        "spare": [each["key"] for each in spare],
    }


@intent
def restore_copy(screen: Screen, message: Intent) -> Reply:
    """Restore or decline the browser's copy."""
    reply = _copies(screen).handle(message)
    screen.session.refresh()
    screen.notice, _copies(screen).report = _copies(screen).report, ""
    return reply
