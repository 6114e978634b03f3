"""Kill a writer at random moments: whatever it had confirmed must be in the save.

python -m tests.soak.kills [--kills N] [--seed N]
"""

import argparse
import os
import random
import signal
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image

from tests.support.chapters import HEROES, current
from tests.support.paths import FIXTURES
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check
from utopia_nb.core.storage.reader import is_outdated, migrated
from utopia_nb.story.pictures.changing import add_picture
from utopia_nb.story.pictures.scaling import unscaled

KILLS_A_SAVE = 20
LONGEST_LIFE = 0.03


def play(path, name, chance, confirm):
    """Start or reopen the campaign and play for ever, confirming each step once it has returned."""
    game = Campaign.start(path, game=name, character=HEROES[name], seed=1)
    while True:
        chapter, label = current(game), f"n{chance.random()}"
        move = chance.random()
        with suppress(PlayError):
            if move < 0.1:
                noise = Image.frombytes("L", (500, 400), chance.randbytes(200_000))
                noise.save(file := BytesIO(), "PNG", compress_level=0)
                with game.session.transaction():
                    add_picture(game.session, unscaled(file.getvalue()), chapter=chapter.number)
            elif move < 0.3:
                chapter.write(label, "é" * chance.choice([10, 10, 10, 200_000]))
            elif game.prompt:
                game.latest.choose(game.prompt.suggested)
            elif not game.session.calendar.begun:
                chapter.begin(force=True)
            elif move < 0.4 and game.latest:
                game.latest.undo()
            elif move < 0.5:
                chapter.close(force=True)
            elif name == "utopia":
                chapter.use_skill(label, skill="sneak", force=True)
            else:
                chapter.overcome(label, skill="Hack", force=True)
        if confirm(game.session.history.head):
            return


def killed_writer(path, name, chance, patience):
    """The ids of the steps that a writer confirmed before it was killed, soon after `patience`."""
    reading, writing = os.pipe()
    seed = chance.random()
    if not (writer := os.fork()):
        try:
            play(path, name, random.Random(seed), lambda head: not os.write(writing, head.encode()))
        except BaseException:  # noqa: BLE001 - the exit status reports it
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        said = b"".join(pipe.read(12) for _ in range(patience))
        time.sleep(chance.uniform(0, LONGEST_LIFE))
        os.kill(writer, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(writer, 0)[1]), "the writer failed by itself"
        said += pipe.read()
    return [said[at : at + 12] for at in range(0, len(said), 12)]


def kill_often(folder, kills, seed):
    chance, seen = random.Random(seed), Counter()
    for name in HEROES:  # Each writer then starts with the rules loaded.
        turns = count()
        play(folder / f"{name}.campaign", name, chance, lambda _, turns=turns: next(turns) > 20)
    for kill in range(kills):
        if kill % KILLS_A_SAVE == 0:
            name = list(HEROES)[kill // KILLS_A_SAVE % 2]
            path, confirmed, before = folder / f"{kill}.campaign", set(), b""
        # A save's first writer is killed while it starts the campaign.
        patience = chance.randint(1, 3) if kill % KILLS_A_SAVE else 0
        confirmed.update(steps := killed_writer(path, name, chance, patience))
        seen["confirmations"] += len(steps)
        if not path.exists():
            assert not confirmed, "the save has gone"
            seen["kills before the save existed"] += 1
            continue
        content = path.read_bytes()
        whole = content[: content.rfind(b"\n") + 1]
        seen["torn last lines"] += whole != content
        assert whole.startswith(before), "earlier lines changed"
        assert all(b'"id":"%s"' % step in whole for step in confirmed), "a confirmed step is lost"
        assert not any(finding.fault for finding in check(path)), check(path)
        before = whole
        if kill % KILLS_A_SAVE == KILLS_A_SAVE - 1:
            seen["whole pictures"] += len([p.read() for p in Campaign.open(path).diary.pictures])
    assert seen["confirmations"] >= kills / 2, "the writers hardly wrote"
    return seen


def kill_while_rewriting(folder, kills, seed):
    """A save of format 1 is left as it was, or is rewritten whole and its original kept."""
    chance, seen = random.Random(seed), Counter()
    for kill in range(kills):
        name = list(HEROES)[kill % 2]
        (path := folder / f"old {kill}" / "old.campaign").parent.mkdir()
        path.write_bytes(old := (FIXTURES / f"format-1-{name}.campaign").read_bytes())
        if not (writer := os.fork()):
            sync, syncs = os.fsync, count()

            def dying(file, last=kill // 2 % 4, sync=sync, syncs=syncs):
                if next(syncs) == last:
                    os.kill(os.getpid(), signal.SIGKILL)
                sync(file)

            os.fsync = dying
            try:
                play(path, name, chance, lambda _: False)
            finally:
                os._exit(1)
        assert os.WIFSIGNALED(os.waitpid(writer, 0)[1]), "the writer failed by itself"
        content = path.read_bytes()
        seen["kills before a rewrite" if is_outdated(content) else "kills after one"] += 1
        if content != old:
            assert content.startswith(migrated(old, path)), "it was half rewritten"
            assert [each.read_bytes() for each in path.parent.glob(".*/*.original")] == [old]
        assert not any(finding.fault for finding in check(path.parent)), check(path.parent)
    return seen


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tally = kill_often(Path(scratch), given.kills, given.seed)
        tally += kill_while_rewriting(Path(scratch), 8, given.seed)
    print(f"{given.kills} kills, nothing lost:", ", ".join(f"{n} {k}" for k, n in tally.items()))
