"""Compiled templates, kept beside Python's own bytecode so that a new kernel starts sooner."""

from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, FileSystemBytecodeCache


class CompiledTemplates(FileSystemBytecodeCache):
    """They last until a template, Jinja or the module that sets up the environment changes."""

    def __init__(self, module: str) -> None:
        edition = f"{jinja2.__version__}-{Path(module).stat().st_mtime_ns}"
        super().__init__(str(Path(cache_from_source(module)).parent), f"%s.{edition}.jinja")

    def dump_bytecode(self, bucket: Bucket) -> None:
        """As for Python's bytecode, a folder that cannot be written only makes starting slower."""
        with suppress(OSError):
            super().dump_bytecode(bucket)
