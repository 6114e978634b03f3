"""The kernel that `utopia play` starts, which imports nothing from a folder as it starts up."""

import os
import sys
from pathlib import Path

from utopia_nb.hosts.jupyter import own_modules


def provide_kernel(data: Path) -> None:
    """Write a `python3` kernel under `data`, and make this process's Jupyter look there first."""
    from ipykernel.kernelspec import write_kernel_spec

    command = [
        *(sys.executable, "-P", "-m", "ipykernel_launcher", "-f", "{connection_file}"),
        "--InteractiveShellApp.ignore_cwd=True",  # IPython before 9.7 overlooks -P
        f"--ext={own_modules.__name__}",
    ]
    write_kernel_spec(data / "kernels" / "python3", overrides={"argv": command})
    paths = [str(data), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
