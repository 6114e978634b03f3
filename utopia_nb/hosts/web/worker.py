"""What `js/worker.js` calls. It is the only module that needs Pyodide."""

import gc
import importlib
import json
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException, to_js

from utopia_nb.hosts.web.host import Host
from utopia_nb.hosts.web.stored_folder import Block, NotStoredError


class _Database:
    """`js/database.js`, with Python's types."""

    def __init__(self, database: Any) -> None:
        self._database = database

    async def listing(self) -> str:
        return str(await self._database.listing())

    async def read(self, file: str, first: int) -> bytes:
        content: bytes = (await self._database.read(file, first)).to_bytes()
        return content

    async def write(self, before: str, after: str, blocks: list[Block], gone: list[str]) -> None:
        try:
            await self._database.write(before, after, to_js([*map(list, blocks)]), to_js(gone))
        except JsException as error:
            raise NotStoredError(error.message) from None


class _LaterArchives:
    """An import finder that finds nothing itself. It has an archive unpacked just in time."""

    def __init__(self, modules: set[str], unpack: Callable[[str], object]) -> None:
        self._modules, self._unpack = modules, unpack

    def find_spec(self, name: str, *_: object) -> None:
        if name in self._modules:
            self._unpack(name)
            self._modules.remove(name)
            importlib.invalidate_caches()


def start(
    database: Any, later_modules: Any, unpack: Callable[[str], object]
) -> Callable[[str], Coroutine[None, None, str]]:
    """The function that answers a request. Both are JSON."""
    sys.meta_path.insert(0, _LaterArchives(set(later_modules), unpack))
    host = Host(Path("/campaigns"), _Database(database))

    async def answer(request: str) -> str:
        answered = json.dumps(await host.answer(json.loads(request)))
        if not gc.isenabled():  # js/worker.js paused it, as little of what loads is garbage.
            gc.freeze()
            gc.enable()
        return answered

    return answer
