"""Writing a site's folder, and what building one needs."""

import shutil

import pytest

from utopia_nb import PlayError
from utopia_nb.core.shipped import shipped
from utopia_nb.hosts.web.building import build_site
from utopia_nb.publish.site import tools
from utopia_nb.publish.site.archives import notebooks
from utopia_nb.publish.site.folder import LIST, SiteFiles


def files_in(folder):
    paths = (each for each in folder.rglob("*") if each.is_file() and each.name != LIST)
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in paths}


def test_a_later_build_replaces_only_what_the_earlier_wrote(tmp_path):
    (tmp_path / ".git").mkdir()
    SiteFiles(tmp_path).write({"kit/1/a.js": b"1", "index.html": b"one"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    SiteFiles(tmp_path).write({"kit/2/a.js": b"2", "index.html": b"two"})
    assert files_in(tmp_path) == {"CNAME": b"mine", "kit/2/a.js": b"2", "index.html": b"two"}
    (tmp_path / "index.html").write_bytes(b"edited")
    before = files_in(tmp_path)
    with pytest.raises(PlayError, match="is not as the kit left it"):
        SiteFiles(tmp_path).write({"kit/3/a.js": b"3", "index.html": b"three"})
    assert files_in(tmp_path) == before


def test_a_folder_that_is_not_a_site_is_refused(tmp_path):
    (tmp_path / "diary.md").write_text("Mine.")
    for target, cause in ((tmp_path, "holds diary.md"), (tmp_path / "diary.md", "is a file")):
        with pytest.raises(PlayError, match=cause):
            build_site(target)
    assert files_in(tmp_path) == {"diary.md": b"Mine."}


def test_a_strangers_list_removes_nothing_outside_the_folder(tmp_path):
    SiteFiles(tmp_path).write({"mine.txt": b"words"})
    (site := tmp_path / "site").mkdir()
    (site / LIST).write_text(
        (tmp_path / LIST).read_text("utf-8").replace("mine.txt", "../mine.txt")
    )
    SiteFiles(site).write({"index.html": b""})
    assert (tmp_path / "mine.txt").exists()


@pytest.mark.parametrize("tool", ["node", "npm", "pip"])
def test_a_missing_tool_is_named_before_anything_is_written(tmp_path, monkeypatch, tool):
    monkeypatch.setattr(shutil, "which", lambda name: name != tool)
    monkeypatch.setattr(tools, "find_spec", lambda name: name != tool)
    with pytest.raises(PlayError, match=f"needs {tool}, "):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_the_site_has_every_lesson_and_example():
    folder = shipped("notebooks")
    paths = (*folder.glob("*.ipynb"), *folder.glob("*/*.ipynb"), *folder.glob("*/*.campaign"))
    assert set(notebooks()) == {each.relative_to(folder).as_posix() for each in paths}
