"""Write the API's type stub and its reference pages from the rules: `python -m tools.api`.

With `--check` it writes nothing, and fails if a file is out of date.
"""

import sys
from pathlib import Path

from tools.api.reference import actions_page, api_page
from tools.api.stub import stub
from utopia_nb.installed import find_game

ROOT = Path(__file__).resolve().parents[2]

games = [find_game("utopia"), find_game("ghosting")]
files = {
    "utopia_nb/api/games.pyi": stub(games),
    "docs/reference/api.md": api_page(games),
    **{f"docs/reference/api-{game.name}.md": actions_page(game) for game in games},
}
for name, text in files.items():
    path = ROOT / name
    if "--check" not in sys.argv:
        path.write_text(text, "utf-8", newline="\n")
    elif not path.exists() or path.read_text("utf-8") != text:
        sys.exit(f"{name} is out of date. Run: python -m tools.api")
