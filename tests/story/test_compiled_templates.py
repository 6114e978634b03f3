"""Compiled templates are only ever a quicker way to the same result."""

import pytest
from jinja2 import DictLoader, Environment

from tests.support import gallery as gallery
from utopia_nb.story.compiled_templates import CompiledTemplates


@pytest.mark.parametrize("writable", [True, False])
def test_compiled_templates_follow_their_source_and_need_no_folder(tmp_path, writable):
    (module := tmp_path / "setup.py").touch()
    cache = CompiledTemplates(str(module))
    cache.directory = str(tmp_path if writable else tmp_path / "missing")
    for text in ("one", "one", "two"):
        fresh = Environment(loader=DictLoader({"a": text}), bytecode_cache=cache, autoescape=True)
        assert fresh.get_template("a").render() == text
    assert len(list(tmp_path.glob("*.jinja"))) == writable
