"""The manual's code samples run, and its links lead somewhere."""

import re

import pytest

from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def samples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if samples(p)], ids=lambda page: page.name)
def test_samples_run_and_a_second_run_changes_no_save(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    runs = []
    for _ in range(2):
        exec(compile("\n".join(samples(page)), str(page), "exec"), {})
        runs.append({save: save.read_bytes() for save in tmp_path.glob("*.campaign")})
    assert {save: runs[1][save] for save in runs[0]} == runs[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+[./][^)#\s]*)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
