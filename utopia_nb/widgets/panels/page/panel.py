"""A whole view: the header, any notice, and the slots that its stage calls for."""

from markupsafe import Markup

from utopia_nb.core.ids import fingerprint, new_id
from utopia_nb.core.state.history import Action
from utopia_nb.core.state.prose import named_entry
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.panels.diary.panel import composer_html, passages_html, plan_html
from utopia_nb.widgets.panels.page.contents import contents_html
from utopia_nb.widgets.panels.replaced_save.panel import replaced_save
from utopia_nb.widgets.panels.sharing.panel import share
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, joined
from utopia_nb.widgets.ui_state import PanelState

_EDITS = ("changed", "reworded")


class ChapterState(PanelState, name="chapter", shared=True):
    """What is open under a closed chapter."""

    sharing: bool = False


def _in_words(screen: Screen, action: Action | None) -> str:
    """An action as the player knows it: by its button, or by what it changed."""
    if not action or not (rule := screen.session.game.rules.get(action.rule)):
        return action.title if action else ""
    changed = [
        str(value) if name.endswith("roll") else name  # A reroll names the field.
        for name, value in action.opening["args"].items()
        if name in rule.fields and not rule.fields[name].is_required() and name != "reason"
    ]
    edited = "edit" in rule.tags and any(d.fact["fact"] in _EDITS for d in action.facts)
    return f"Change {', '.join(changed)}".replace("_", " ") if edited and changed else rule.title


def _page(screen: Screen, template: str, **values: object) -> Markup:
    """The frame around a view. The JavaScript reads its `head`, `store`, `place` and `fresh`."""
    session, origin = screen.session, screen.origin
    replaced = replaced_save(screen)  # First, as it may take the notice's place.
    return render(
        f"widgets/panels/page/{template}.html",
        stage=screen.stage,
        unit=session.game.unit,
        number=screen.number,
        head=session.history.moved,
        store=f"{origin.history.id}/{screen.view}/{screen.number}",
        place=fingerprint(str(origin.save.path)),
        fresh=screen.fresh,
        settled=screen.settled,
        tools="" if screen.settled or screen.stage == "future" else screen.fill("bar"),
        undo=_in_words(screen, screen.latest),
        redo=_in_words(screen, next(reversed(session.history.undone), None)),
        replaced_save=replaced,
        told=screen.notice,
        forced=screen.refusal and screen.refusal | {"force": True},
        rule_changed=screen.rule_changed,
        **values,
    )


@part("page", shown=lambda screen: screen.view != "chapter")
def alone(screen: Screen) -> str:
    """The tray, the sheet or the sphere on its own."""
    status, is_tray = "", screen.view == "tray"
    if screen.stage == "builder":
        body = screen.fill("builder")
    elif is_tray:
        status = screen.fill("status")
        body = _opening(screen) if screen.stage == "opening" else screen.alone()
    else:
        body = prompt_html(screen) + screen.alone()
    return _page(screen, "alone", name=screen.view, is_tray=is_tray, status=status, body=body)


@part("page", shown=lambda screen: screen.view == "chapter")
def chapter(screen: Screen) -> str:
    """A week or a scene."""
    in_play = screen.stage in ("open", "opening")
    tab = screen.front("tab") if in_play else None
    status = screen.fill("status") if in_play else ""
    scene = _scene(screen) if in_play else []
    if screen.stage == "builder":
        body = screen.fill("builder")
    elif tab:
        body = prompt_html(screen) + Markup(tab.render(screen))
    else:
        body = _columns(screen, scene) if in_play else _not_in_play(screen)
    return _page(
        screen,
        "chapter",
        title=writing_box(screen, named_entry(screen.number, "title")),
        in_play=in_play,
        focus=screen.focus,
        framed=screen.focus or in_play or _is_due(screen),
        contents=contents_html(screen) if screen.focus else "",
        views=(("", "Play"), *screen.titles("tab")) if in_play else (),
        tab=tab.name if tab else "",
        lookups=screen.fill("lookup"),
        pane=screen.fill("pane").strip(),
        in_scene=bool(scene),
        status=status,
        body=body,
    )


def _scene(screen: Screen) -> list[str]:
    """What is going on or owed, a part at a time."""
    parts = screen.parts("above") + screen.parts("below")
    return [html for each in parts if (html := each.render(screen)).strip()]


def _is_due(screen: Screen) -> bool:
    """Whether the chapter after this one is waiting to begin."""
    calendar = screen.session.calendar
    return screen.number + 1 == calendar.chapter and not calendar.begun and not calendar.ended


def _opening(screen: Screen) -> Markup:
    return prompt_html(screen) + screen.fill("opening")


def _columns(screen: Screen, scene: list[str]) -> Markup:
    panel = screen.front("side") if screen.stage == "open" else None
    return render(
        "widgets/panels/page/columns.html",
        passages=screen.fill("lead") + plan_html(screen) + passages_html(screen),
        composer=composer_html(screen),
        scene=joined(scene),
        panels=screen.titles("side") if panel else (),
        panel=panel.name if panel else "",
        side=Markup(panel.render(screen)) if panel else _opening(screen),
    )


def _not_in_play(screen: Screen) -> Markup:
    game, calendar = screen.session.game, screen.session.calendar
    values = {"unit": game.unit, "passages": screen.fill("lead") + passages_html(screen)}
    if screen.stage == "future":
        return render("widgets/panels/page/future.html", current=calendar.chapter, **values)
    state, last = screen.ui.of(ChapterState), screen.number + 1 == calendar.chapter
    return render(
        "widgets/panels/page/closed.html",
        **values,
        number=screen.number,
        composer=composer_html(screen) if screen.ui.screen.adding else "",
        next_draft=new_id(),
        can_share=not screen.settled,
        sharing=Markup(share(screen)) if state.sharing and not screen.settled else "",
        next_cell=f"{screen.variable}.{game.method}({screen.number + 1})",
        due=_is_due(screen),
        before=screen.number - 1 if screen.focus and screen.number > calendar.first else 0,
        ended=last and calendar.ended,
    )
