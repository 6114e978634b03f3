"""The `utopia` command. A subcommand is one `_add_*` function and the handler it names."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from utopia_nb import launch
from utopia_nb.core.errors import PlayError


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return the exit status."""
    arguments = _parser().parse_args(argv)
    try:
        arguments.handler(arguments)
    except PlayError as error:
        print(f"utopia: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="utopia", description="Play Utopia in a notebook.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    _add_play(commands.add_parser("play", help="open the start page in JupyterLab"))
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


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a number from 1 to 65535")
    return int(text)
