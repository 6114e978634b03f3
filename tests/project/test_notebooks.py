"""nbval runs every shipped notebook, on a copy."""

import os
import shutil
import subprocess
import sys

from tests.support.paths import ROOT


def test_every_notebook_runs_and_a_second_run_changes_no_save(tmp_path):
    copy = shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    command = [sys.executable, "-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env", "."]
    environment = {**os.environ, "JUPYTER_DATA_DIR": str(tmp_path)}

    def saves():
        return {path: path.read_bytes() for path in copy.rglob("*.campaign")}

    for _ in range(2):
        before = saves()
        run = subprocess.run(
            command, cwd=copy, env=environment, capture_output=True, text=True, check=False
        )
        assert run.returncode == 0, run.stdout
        assert {path: saves()[path] for path in before} == before
