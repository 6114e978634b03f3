"""A stand-in for `utopia_nb`: copied beside a notebook, it replaces `Campaign` and the rest.

It lets the extension's tests see exactly which cells ran, whatever the real widgets look like.
"""

from pathlib import Path

import anywidget
import traitlets


class Box(anywidget.AnyWidget):
    _esm = """
    export default {
      render({ model, el }) {
        const button = `<button>${model.get("label")}</button>`;
        el.innerHTML = `<div class="un-live" style="height: 500px">${button}</div>`;
      },
    };
    """
    label = traitlets.Unicode().tag(sync=True)


def show(label):
    with Path("ran.txt").open("a", encoding="utf-8") as log:
        print(label, file=log)
    return Box(label=label)


def start_page():
    return show("start")


class Campaign:
    @classmethod
    def open(cls, name, id=None):
        if name == "missing.campaign":
            raise FileNotFoundError(name)
        show(f"open {name}")
        return cls()

    @classmethod
    def restore(cls, name, _carried):
        return cls.open(name)

    def week(self, number):
        return show(f"week {number}")

    def scene(self, number):
        return show(f"scene {number}")
