"""The site's storage without a browser: its own Python and JavaScript, on an IndexedDB in Node."""

import json
import os
import shutil
import subprocess
from base64 import b64decode, b64encode
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

import pytest

from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.hosts.web.stored_folder import NotStoredError, StoredFolder

_SERVER = Path(__file__).with_name("database_server.js")


def finish(coroutine):
    """Its result. It needs no event loop, since `NodeDatabase` never has it wait."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("It waited.")


class NodeDatabase:
    """`lock` stands for the browser's. While it is `full`, it stores nothing."""

    def __init__(self, node):
        self._node, self.lock, self.full = node, RLock(), False
        self.written = 0
        """The bytes of the last write."""

    def _call(self, *call):
        with self.lock:
            print(json.dumps(call), file=self._node.stdin, flush=True)
            answer = json.loads(self._node.stdout.readline())
        if "refused" in answer:
            raise NotStoredError(answer["refused"])
        return answer.get("result")

    async def listing(self):
        return self._call("listing")

    async def read(self, file, first):
        return b64decode(self._call("read", file, first))

    async def write(self, before, after, blocks, gone):
        if self.full:
            raise NotStoredError("QuotaExceededError")
        self.written = len(after) + sum(len(block.content) for block in blocks)
        encoded = [(file, number, b64encode(content).decode()) for file, number, content in blocks]
        self._call("write", before, after, encoded, gone)


@contextmanager
def node_database():
    node = shutil.which("node")
    if not node or not (_SERVER.parents[2] / "node_modules" / "fake-indexeddb").is_dir():
        (pytest.fail if os.getenv("CI") else pytest.skip)("Install Node.js, and run npm install")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([node, _SERVER], **pipes) as process:
        yield NodeDatabase(process)


class TabsStore(FileStore):
    """A save as one tab of the site has it. Each use is wrapped as the host wraps an intent."""

    def __init__(self, path, database):
        path.parent.mkdir()
        super().__init__(path)
        self._database, self._folder = database, StoredFolder(path.parent, database)

    @contextmanager
    def lock(self):
        with self._database.lock:
            finish(self._folder.pull())
            yield
            finish(self._folder.push())

    def version(self):
        with self.lock():
            return super().version()

    def read(self, start=0):
        with self.lock():
            return super().read(start)

    def append(self, end, content):
        with self.lock():
            super().append(end, content)

    def replace(self, content):
        with self.lock():
            super().replace(content)
