"""The wheel holds all that playing needs, and works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

CHECKOUT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [path] = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(path) as archive:
        yield archive


def files_in(folder):
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name.as_posix()
        for name in names
        if name.suffix != ".lock"
        and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


@pytest.mark.parametrize(
    ("folder", "place"),
    [
        ("utopia_nb", "utopia_nb/"),  # templates, JS and CSS with the Python
        ("data", "utopia_nb/data/"),
        ("notebooks", "utopia_nb/notebooks/"),
        ("labextension", ".data/data/share/jupyter/labextensions/utopia-nb/"),
    ],
)
def test_every_file_ships(wheel, folder, place):
    expected = files_in(CHECKOUT / folder)
    packed = {name.partition(place)[2] for name in wheel.namelist()}
    assert expected
    assert expected - packed == set()


def test_the_unpacked_wheel_finds_its_own_files(wheel, tmp_path):
    site = tmp_path / "site"
    wheel.extractall(site)
    script = """
from pathlib import Path
from utopia_nb.core.shipped import shipped
from utopia_nb.hosts.jupyter.launch import prepare_folder

prepare_folder(Path("mine"))
print(shipped("data"), shipped("notebooks"), sep="\\n")
"""
    output = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "JUPYTER_DATA_DIR": str(tmp_path / "jupyter")},
        text=True,
    )
    assert output.splitlines() == [str(site / "utopia_nb" / name) for name in ("data", "notebooks")]
    assert (tmp_path / "mine/start.ipynb").is_file()
