"""The example campaigns open whole, read without a kernel, and can be played on."""

import json
import shutil

import nbformat
import pytest
from markupsafe import escape

from tests.support.paths import ROOT
from utopia_nb import Campaign
from utopia_nb.core.state.mentions import plain
from utopia_nb.publish.notebook.cells import chapter_source, opening_source
from utopia_nb.story.markup import prose_html

SAVES = sorted((ROOT / "notebooks" / "campaigns").glob("*.campaign"))


@pytest.fixture(params=SAVES, ids=lambda save: save.stem)
def save(request):
    return request.param


@pytest.fixture
def example(save, tmp_path):
    return Campaign.open(shutil.copy(save, tmp_path), ask=False)


def chapters(example):
    """Every week or scene but the one that has yet to begin, unless it holds an epilogue."""
    *played, last = (example.chapter(n + 1) for n in range(example.session.calendar.chapter))
    return [*played, last] if last.entries else played


def test_an_example_is_whole_and_was_played_as_the_dice_fell(example):
    steps = [json.loads(line) for line in example.path.read_text("utf-8").splitlines()[1:]]
    assert example.prompt is None
    assert example.complications == []
    assert all(chapter.entries for chapter in chapters(example))
    assert {step["step"] for step in steps} <= {
        "play",
        "answer",
        "write",
        "hide",
        "image",
        "picture",
    }
    assert not [roll for step in steps for roll in step.get("rolls", ()) if roll.get("typed")]
    assert not [step for step in steps if step.get("cut") or step.get("private")]


def test_the_notebook_holds_every_word_of_the_diary(save, example):
    heading, opening, *cells = nbformat.read(save.with_suffix(".ipynb"), as_version=4).cells
    assert "written for the kit by a language model" in heading.source.split("\n\n")[1]
    assert (opening.source, opening.outputs) == (opening_source(save.name), [])
    state, code = example.history.state, [cell for cell in cells if cell.cell_type == "code"]
    for chapter, cell in zip(chapters(example), code, strict=True):
        assert cell.source == chapter_source(example.session.game.unit, chapter.number)
        (output,) = cell.outputs
        html = output.data["text/html"]
        for entry in chapter.entries:
            assert prose_html(state, entry.text) in html or escape(plain(state, entry.text)) in html


def test_a_fork_plays_on_from_any_chapter_and_leaves_the_example_alone(save, example, tmp_path):
    unit = example.session.game.unit
    for number in range(1, example.session.calendar.chapter):
        fork = example.fork(tmp_path / f"from-{number}.campaign", seed=1, **{unit: number})
        chapter, who = getattr(fork, unit)(number), fork.characters[0].name
        assert chapter.entries == []
        chapter.begin(who=who)
        chapter.write("mine", "It went differently.")
        chapter.close(who=who)
        assert fork.session.calendar.chapter == number + (len(fork.characters) == 1)
    assert example.path.read_bytes() == save.read_bytes()
