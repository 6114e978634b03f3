"""The tests can be collected on Windows, and do not rely on its default encoding."""

import ast

from tests.support.paths import TESTS

POSIX_ONLY = {"fcntl", "grp", "pty", "pwd", "resource", "termios"}


def assumptions(source):
    """The lines that import a POSIX module at the top, or read text in the default encoding."""
    tree = ast.parse(source)
    for node in tree.body:
        names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        if POSIX_ONLY & {*names, getattr(node, "module", None)}:
            yield node.lineno
    for node in ast.walk(tree):
        reads = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "read_text"
        if reads and not node.args and not node.keywords:
            yield node.lineno


def test_no_test_assumes_posix():
    assert [*assumptions("import fcntl\nfrom pwd import x\na.read_text()\nimport os")] == [1, 2, 3]
    # The soak tools run as programs, behind a skip.
    files = [path for path in TESTS.rglob("*.py") if path.parent.name != "soak"]
    found = [f"{path}:{line}" for path in files for line in assumptions(path.read_text("utf-8"))]
    assert found == []
