"""The random player types a new word into every field, takes many back, and shares."""

from collections import Counter

import nbformat
import pytest

from tests.support.shared import SHARED, decoded
from tests.support.top_up import entries
from tests.support.typist import Typist, copied_words, dangling, words_in
from utopia_nb import Campaign
from utopia_nb.core.state.cast import Person
from utopia_nb.publish.saves.browser_copy import next_piece
from utopia_nb.publish.sharing.shared_copy import cleaned
from utopia_nb.story.diary.as_html import diary_html


@pytest.fixture(
    scope="module", params=[(g, n) for g in ("utopia", "ghosting") for n in range(3)], ids=str
)
def typist(request, tmp_path_factory):
    game, seed = request.param
    pregen = entries(game, "pregens")[seed].name
    path = tmp_path_factory.mktemp("words") / "a.campaign"
    campaign = Campaign.start(
        path, game=game, character=pregen, seed=seed, world=("off", "gentle", "harsh")[seed]
    )
    player = Typist(campaign, seed, played=Counter(), haste=0.9)
    for _ in range(3):
        player.play_chapter(60, reopen=False)
    player.public, player.unshared = player.verdict()
    assert len(player.public) > 15
    assert len(player.unshared) > 10
    assert player.pages
    return player


def chapters(game):
    return range(1, game.session.calendar.chapter + 1)


def test_a_typed_word_is_stored_once(typist):
    assert copied_words(typist.game) == set()
    assert dangling(typist.game) == set()


def test_the_shared_save_holds_every_public_word_and_no_other(typist):
    held = words_in(cleaned(typist.game.session).content.decode())
    assert typist.public - held == set()
    assert typist.unshared & held == set()


def test_no_export_holds_a_private_or_withdrawn_word(typist, tmp_path):
    for name in SHARED:
        typist.game.export(tmp_path / name)
    typist.game.share(tmp_path / "binder", "ada/heist")
    for path in (path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".whl"):
        text = decoded(path.read_bytes())
        assert typist.unshared & words_in(text) == set(), path.name
        assert path.suffix in (".ipynb", ".campaign") or "⟦" not in text, path.name


def test_no_cell_output_holds_one(typist):
    game = typist.game
    people = game.history.state.all(Person)
    chapter = getattr(game, game.session.game.unit)
    shown = [diary_html(game.session, n) for n in chapters(game)]
    shown += [repr(chapter(n).entries) for n in chapters(game)]
    shown += [repr(game.sphere.card(person.id)) for person in people]
    shown += [repr(each) for each in (game.characters, game.threads, game.complications)]
    shown += [game.recap, repr(game.latest), game.search("zq").to_csv(), game.rolls.to_csv()]
    shown += [str(game.sphere.graph(n).nodes(data=True)) for n in chapters(game)[-1:]]
    shown += [repr(game.sphere.linchpins()), repr([game.diary.pages, game.diary.deleted_pages])]
    shown += [repr([p.text, p.links, p.backlinks]) for p in game.diary.pages if not p.private]
    assert typist.unshared & words_in(shown) == set()
    assert "⟦" not in "".join(shown)


def test_the_backup_a_fork_and_the_browsers_copy_keep_everything(typist, tmp_path):
    game = typist.game
    everything = words_in(game.path.read_text("utf-8"))
    assert typist.unshared & everything
    game.export(tmp_path / "backup.ipynb", "backup")
    assert everything <= words_in(decoded((tmp_path / "backup.ipynb").read_bytes()))
    assert "private" in nbformat.read(tmp_path / "backup.ipynb", 4).cells[1].source
    assert everything <= words_in(game.fork(tmp_path / "fork.campaign").path.read_text("utf-8"))
    assert everything <= words_in(next_piece(game.path, 0).text)


def test_the_shared_save_reads_the_same_and_forks_from_any_chapter(typist, tmp_path):
    game = typist.game
    (tmp_path / "b.campaign").write_bytes(cleaned(game.session).content)
    copy = Campaign.open(tmp_path / "b.campaign")
    for n in chapters(game):
        ours = words_in(diary_html(game.session, n))
        assert words_in(diary_html(copy.session, n)) == ours
        fork = copy.fork(tmp_path / f"{n}.campaign", **{game.session.game.unit: n})
        Typist(fork, n, haste=0.9).play_chapter(5)
        assert fork.sphere.graph(n) is not None
    assert cleaned(copy.session).content == copy.path.read_bytes()
