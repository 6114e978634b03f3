"""The `utopia` command. A subcommand is one `_add_*` function and the handler it names."""

import argparse
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from utopia_nb.api.campaign import Campaign
from utopia_nb.api.check import Finding, check, proofread
from utopia_nb.api.progress import Progress
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.storage.file_names import check_name, is_reserved, shortened
from utopia_nb.hosts.jupyter import launch


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return the exit status."""
    for stream in (sys.stdout, sys.stderr):
        # A terminal that is not UTF-8 cannot show every name.
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.handler(arguments) or 0)
    except PlayError as error:
        print(f"utopia: {error}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="utopia", description="Play Utopia in a notebook.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    _add_play(commands.add_parser("play", help="open the start page in JupyterLab"))
    _add_export(commands.add_parser("export", help="write a book, Markdown, CSV or a notebook"))
    _add_share(commands.add_parser("share", help="write a folder to push and open on Binder"))
    _add_site(commands.add_parser("site", help="write a site that plays in any browser"))
    checking = "find mistakes in packs and saves, and repair a damaged save"
    _add_check(commands.add_parser("check", help=checking))
    _add_proofread(commands.add_parser("proofread", help="print storylets with a sample cast"))
    return parser


def _add_play(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=launch.DEFAULT_FOLDER,
        metavar="FOLDER",
        help="where your campaigns are kept (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=launch.DEFAULT_PORT,
        metavar="N",
        help="the port to try first (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(handler=_play)


def _play(arguments: argparse.Namespace) -> None:
    launch.play(arguments.folder, port=arguments.port, open_browser=not arguments.no_browser)


def _add_campaign(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help="a .campaign file")
    parser.add_argument(
        "--notebook",
        type=Path,
        metavar="FILE",
        help="where its Markdown cells are (default: the campaign's own notebook)",
    )


def _add_export(parser: argparse.ArgumentParser) -> None:
    _add_campaign(parser)
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="ends in .html, .md, .csv or .ipynb (default: the book, beside the save)",
    )
    parser.add_argument(
        "--kind",
        help="for .html, book or sheet; for .csv, rolls or ledger; for .ipynb, notebook, or backup"
        " to keep private entries; for a folder or .zip, vault",
    )
    parser.add_argument("--story-only", action="store_true", help="leave the mechanics out")
    parser.set_defaults(handler=_export)


def _export(arguments: argparse.Namespace) -> None:
    from utopia_nb.publish.exporting import KINDS, Export, kind_for  # slow to import

    game, kind = Campaign.open(arguments.save), arguments.kind
    kind = kind and match(kind, KINDS, "kind of export")
    file = arguments.file or _beside(arguments.save, KINDS[kind or "book"])
    check_name(file)
    target = file.expanduser().resolve()
    notebook = arguments.notebook and arguments.notebook.expanduser().resolve()
    export = Export(game.session, kind_for(target, kind), notebook, not arguments.story_only)
    placed = export.write(target, Progress())
    if placed.report:
        print(placed.report)
    holds = "holds your private entries too" if kind == "backup" else "holds nothing private"
    print(f"Wrote {file if placed.path == target else placed.path}, which {holds}.")


def _add_share(parser: argparse.ArgumentParser) -> None:
    _add_campaign(parser)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="a new folder, or an earlier share to update (default: NAME-binder, beside the save)",
    )
    parser.add_argument(
        "--repo", required=True, metavar="OWNER/NAME", help="the GitHub repository it will be in"
    )
    parser.add_argument("--branch", default="HEAD", help="default: the repository's main one")
    parser.set_defaults(handler=_share)


def _share(arguments: argparse.Namespace) -> None:
    game = Campaign.open(arguments.save)
    folder = arguments.folder or _beside(arguments.save, "-binder")
    link = game.share(folder, arguments.repo, branch=arguments.branch, notebook=arguments.notebook)
    print(f"Wrote {folder}, which holds nothing private. Push it to GitHub, then open\n{link}")


def _add_site(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a new folder, or an earlier site to update"
    )
    parser.add_argument(
        "saves", nargs="*", type=Path, metavar="SAVE", help="a .campaign file to publish on it"
    )
    parser.set_defaults(handler=_site)


def _site(arguments: argparse.Namespace) -> None:
    from utopia_nb.hosts.web.building import build_site  # slow to import

    folder = arguments.folder
    files = build_site(folder.expanduser(), arguments.saves, lambda s: print(f"{s}…", flush=True))
    for page in (name for name in files if name.endswith(".html") and name != "index.html"):
        print(f"Published {page}, which holds nothing private.")
    print(
        f"Wrote {folder} ({sum(map(len, files.values())) / 1e6:.1f} MB). Put it on any web server."
        f" To try it, run this and open http://localhost:8000\n"
        f"python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}"
    )


def _add_check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        default=[Path()],
        metavar="PATH",
        help="a pack, a save or a folder (default: this folder)",
    )
    parser.set_defaults(handler=_check)


def _check(arguments: argparse.Namespace) -> bool:
    return _report([finding for path in arguments.paths for finding in check(path)])


def _add_proofread(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pack", type=Path, metavar="PACK", help="a .toml file of storylets")
    parser.add_argument(
        "--casts",
        type=int,
        choices=range(1, 5),
        default=2,
        help="how many casts to print each with (default: %(default)s)",
    )
    parser.set_defaults(handler=_proofread)


def _proofread(arguments: argparse.Namespace) -> bool:
    return _report(proofread(arguments.pack, arguments.casts))


def _report(findings: list[Finding]) -> bool:
    print(*(finding.text for finding in findings), sep="\n")
    return any(finding.fault for finding in findings)


def _beside(save: Path, ending: str) -> Path:
    """A name made from the save's, which works even if that one is too long or is reserved."""
    name = shortened(save.stem) + ending
    return save.with_name(f"my-{name}" if is_reserved(name) else name)


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a number from 1 to 65535")
    return int(text)
