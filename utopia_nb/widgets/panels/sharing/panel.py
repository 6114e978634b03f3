"""The Share tab and the Download button. An export is made in slices, so that progress shows."""

from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from utopia_nb.core.collector import uncollected
from utopia_nb.publish.work import Writing, zipping
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.sharing.vault import bring_in_html, is_uploading
from utopia_nb.widgets.parts import Intent, Reply, background_intent, intent, part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

if TYPE_CHECKING:
    from utopia_nb.publish.exporting import Export

_SLICE_SECONDS = 0.15
_DOWNLOADED = {
    "backup": "It holds everything, your private entries and notes too, so keep it to yourself.",
    "vault": "Unzip it, and open the folder as a vault in Obsidian. It holds nothing private.",
    "binder": "Unzip it, and push what it holds to the repository. Its README has the badge.",
}


class SharingState(PanelState, name="sharing", shared=True):
    """The Share tab."""

    story_only: bool = False


@dataclass
class Job:
    """An export under way. `work` has not started until the notebook has been saved."""

    name: str
    told: str
    """What the player is told of it, once it is downloaded."""
    export: "Export"
    work: Writing
    done: float | None = None


_JOBS: WeakKeyDictionary[Screen, Job] = WeakKeyDictionary()


@part("bar", order=60)
def download(screen: Screen) -> str:
    """The backup's button, which shows any export's progress."""
    return render("widgets/panels/sharing/download.html", job=_JOBS.get(screen))


@part("tab", title="Share", order=90)
def share(screen: Screen) -> str:
    """Every export, the fork and the folder for Binder. Notes on their way in stand alone."""
    if is_uploading(screen):
        return bring_in_html(screen)
    return render(
        "widgets/panels/sharing/share.html",
        unit=screen.session.game.unit,
        bring_in=bring_in_html(screen),
        first=screen.session.calendar.first,
        now=screen.number,
        story_only=screen.ui.of(SharingState).story_only,
    )


@intent
def export(screen: Screen, message: Intent) -> None:
    """Begin an export. The browser then saves the notebook, and asks for more until it ends."""
    from utopia_nb.publish.binder.repository import Share  # Slow to import.
    from utopia_nb.publish.exporting import Export

    kind, mechanics = message["kind"], not screen.ui.of(SharingState).story_only
    made = Export(screen.session, "notebook" if kind == "binder" else kind, mechanics=mechanics)
    if kind == "binder":
        folder = Share(made, message["values"]["repo"])
        told = f"{_DOWNLOADED[kind]} {folder.game_package.remark}".strip()
        _JOBS[screen] = Job(
            f"{Path(made.name).stem}-binder.zip", told, made, zipping(folder.files())
        )
    else:
        told = _DOWNLOADED.get(kind, "It holds nothing private or erased.")
        _JOBS[screen] = Job(made.file_name, told, made, made.writing())


@background_intent
def export_more(screen: Screen, message: Intent) -> Reply:
    """Work on the export for a moment, and hand it over when it is whole."""
    job, until = _JOBS.pop(screen, None), monotonic() + _SLICE_SECONDS
    if job is None:
        return None
    job.export.session = screen.session  # The site opens the save afresh after a refused step.
    if job.done is None and Path(message.get("notebook", "")).is_file():
        job.export.notebook = Path(message["notebook"])
    try:
        with uncollected():
            job.done = next(job.work)
            while job.done == 1 or (job.done and monotonic() < until):
                job.done = next(job.work)
    except StopIteration as end:
        screen.notice = f"Downloaded {job.name}. {job.told}"
        return {"download": job.name, "content": b64encode(end.value).decode()}
    _JOBS[screen] = job
    return None


@intent
def fork(screen: Screen, message: Intent) -> Reply:
    """Branch off into a new campaign, and open its notebook."""
    from utopia_nb.publish.library.copying import fork_with_notebook, relative  # Slow to import.

    session, chapter = screen.session, message["values"]["chapter"]
    _, notebook = fork_with_notebook(session, int(float(chapter)) if chapter else None)
    screen.notice = f"Made {notebook.name}. Like this campaign, it holds your private entries too."
    return {"open": relative(notebook, session.save.path.parent)}
