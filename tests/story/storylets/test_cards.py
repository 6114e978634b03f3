"""Cards in both games, dealt from a few storylets of the tests' own."""

import pytest

from tests.support.clicker import Clicker
from tests.support.living import standing
from utopia_nb import Campaign, PlayError
from utopia_nb.core.content import entries
from utopia_nb.core.state.cast import Link
from utopia_nb.installed import find_game
from utopia_nb.publish.sharing.shared_copy import cleaned
from utopia_nb.story.storylets.causes import DEED_RESTS
from utopia_nb.story.storylets.entries import Storylet
from utopia_nb.story.threads import Thread

WRONGED = """
[[storylets]]
name = "{name}"
tone = "threat"
topics = ["violence"]
roles.x = {{ is = "{lead}", kind = "either" }}
text = "{{x sends}} a bill."
question = "What for?"
ignored = {{ text = "{{x.they sells}} it.", thread = "The debt to {{x}}", then = "Sold" }}
answers = [
  {{ label = "Pay {{x}}", cost = "money", warmer = "x" }},
  {{ label = "Slip out", try = "notice", win.text = "Gone.", lose = {{ text = "Seen.", then = "Sold" }} }},
  {{ label = "Laugh", deeds.x = "let down" }},
]
"""  # noqa: E501
REST = """
[[storylets]]
name = "Sold"
tone = "threat"
sequel = true
roles = { x = { is = "anyone", kind = "either" }, buyer = "stranger" }
text = "{buyer has} bought your debt to {x}."
question = "Why?"
ignored.text = "It grows."
answers = [{ label = "Shrug", link = ["buyer", "collects for", "x"] }, { label = "Sigh" }]

[[storylets]]
name = "A Postcard"
tone = "quiet"
roles.t = "thread"
text = "A postcard says only {t}."
question = "Who sent it?"
ignored.text = "It fades."
answers = [{ label = "Burn it", close = "t" }, { label = "Keep it" }]
"""
PACK = REST + "".join(
    WRONGED.format(name=name, lead="wronged" if "Bill" in name else "heard")
    for name in ("A Bill", "Another Bill", "A Cousin", "Another Cousin")
)
FRIEND = """
[[storylets]]
name = "A Word Alone"
tone = "quiet"
roles.x = "friend"
text = "{x wants} a word."
question = "Which?"
ignored.text = "It keeps."
answers = [{ label = "Ask", try = "persuade", against = "x", lose.cooler = "x" }, { label = "Nod" }]
"""
STEP = """
[[storylets]]
name = "{}"
sequel = {}
tone = "quiet"
roles.x = "anyone"
text = "{{x calls}}."
question = "Why?"
ignored.text = "It rings."
answers = [{{ label = "Go on", then = "{}" }}, {{ label = "Stop" }}]
"""
HEROES = {"utopia": "Dillion", "ghosting": "Fixer"}
LOSE = {"utopia": {"difficulty": 90}, "ghosting": {"bonus": -2, "dice": [-1] * 4}}
WIN = {"utopia": {"difficulty": 1}, "ghosting": {"bonus": 4, "dice": [1] * 4}}


@pytest.fixture(params=HEROES)
def open_game(request, tmp_path, monkeypatch):
    entries.built_in(find_game(request.param)).all(Storylet)  # Other tests share this cache.
    shipped = entries._shipped_entries
    monkeypatch.setattr(
        entries, "_shipped_entries", lambda g, model: () if model is Storylet else shipped(g, model)
    )
    (tmp_path / "few.toml").write_text(PACK, "utf-8")
    setup = {"game": request.param, "character": HEROES[request.param], "seed": 3, "ask": False}
    path = tmp_path / "a.campaign"
    return lambda: Campaign.start(path, **setup, world="gentle", packs=["few.toml"])


def now(game):
    return game.chapter(game.session.calendar.chapter)


def turn(game, times=1):
    for _ in range(times):
        now(game).close(force=True)
        now(game).begin()
    return now(game)


def robbed(game):
    first = game.chapter(1)
    first.begin()
    first.meet("The Herons", category="organization")
    first.deed("The Herons", "robbed")
    first.close()
    game.chapter(2).begin()
    return game.chapter(2).meanwhile[0]


@pytest.fixture
def game(open_game):
    return open_game()


@pytest.fixture
def card(game):
    return robbed(game)


def purse(game):
    return getattr(game.character, "resources", 0) + getattr(game.character, "fate_points", 0)


def names(game, model):
    return [each.name for each in game.session.history.state.all(model)]


def test_a_wrong_is_answered_with_its_reason(game, card):
    unit = game.session.game.unit
    assert card.text == f"You robbed the Herons in {unit} 1. The Herons send a bill. What for?"
    assert card.about == ["The Herons"]
    assert card.options == ["Pay the Herons", "Slip out", "Laugh"]
    assert "If ignored: They sell it." in repr(card)


def test_someone_who_heard_says_who_told_them_and_the_deed_rests_between(game):
    first = game.chapter(1)
    first.begin()
    for name in ("Mao", "Rasa", "Kit"):
        first.meet(name)
    first.link("Mao", "Rasa")
    first.link("Rasa", "Kit")
    first.deed("Mao", "robbed")
    first.describe("Mao", dead=True)
    whys = {}
    for card in (card for _ in range(10) for card in turn(game).meanwhile):
        whys[now(game).number] = card.why.partition("; ")[2]
        card.dismiss()
    assert list(whys.values()) == ["word has reached Rasa.", "Rasa told Kit."]
    assert max(whys) - min(whys) == DEED_RESTS


def test_a_stranger_takes_up_the_wrong_of_the_friendless_dead(game):
    now(game).begin()
    now(game).meet("Mao")
    now(game).deed("Mao", "fought")
    now(game).describe("Mao", dead=True)
    (card,) = turn(game, 2).meanwhile
    assert "Cousin" in card.name
    assert "Mao" not in card.about
    assert standing(game, card.about[0]) == -1
    assert "mourns" in [link.label for link in game.session.history.state.all(Link)]


def test_a_cost_is_paid_only_by_its_answer_and_undo_reopens_the_card(game, card):
    if game.session.game.name == "utopia":
        with pytest.raises(PlayError, match="That costs 2"):
            card.answer("Pay the Herons")
        now(game).override("a windfall", resources=5)
    before = purse(game)
    outcome = card.answer("pay the herons")
    assert purse(game) < before
    assert not now(game).meanwhile
    with pytest.raises(PlayError, match="already answered"):
        card.dismiss()
    outcome.undo()
    assert purse(game) == before
    assert [each.name for each in now(game).meanwhile] == [card.name]


def test_an_ignored_card_does_what_it_said_and_its_arc_ends(game, card):
    assert "They sell it." in repr(now(game).close())
    assert names(game, Thread) == ["The debt to The Herons"]
    now(game).begin()
    for _ in range(3):
        if sold := [each for each in now(game).meanwhile if each.name == "Sold"]:
            break
        turn(game)
    assert f"You let “{card.name}” go unanswered" in sold[0].why
    assert "The Herons" in sold[0].about
    sold[0].answer("Shrug")
    assert "Sold" not in [each.name for _ in range(5) for each in turn(game).meanwhile]


@pytest.mark.parametrize("wins", [True, False])
def test_the_roll_decides_the_branch(game, card, wins):
    outcome = card.answer("Slip out", **(WIN if wins else LOSE)[game.session.game.name])
    assert outcome.success == wins
    assert ("Gone." if wins else "Seen.") in repr(outcome)
    assert ("Sold" in [each.name for _ in range(3) for each in turn(game).meanwhile]) != wins


def test_redraw_keeps_the_cause_and_dismissing_does_nothing(game, card):
    other = card.redraw()
    assert {card.name, other.name} == {"A Bill", "Another Bill"}
    assert other.why == card.why
    other.dismiss()
    turn(game)
    assert not names(game, Thread)


@pytest.mark.parametrize("how", ["dead", "removed", "struck"])
def test_a_card_whose_cast_or_cause_is_gone_goes_too(game, card, how):
    if how == "dead":
        now(game).describe("The Herons", dead=True)
    elif how == "removed":
        now(game).remove_npc("The Herons")
    else:
        now(game).strike_deed(game.session.history.state.stored_of("deed")[0].fields["id"])
    assert not now(game).meanwhile
    assert "Herons" not in repr(card)
    assert "a bill" not in Clicker(game).text
    turn(game)
    assert not names(game, Thread)


def test_a_rename_reaches_the_card_and_the_diary(game, card):
    now(game).describe("The Herons", name="Halcyon")
    assert "Halcyon sends a bill" in card.text
    card.answer("Laugh")
    now(game).describe("Halcyon", name="Kestrel")
    text = Clicker(game).text
    assert "Kestrel sends a bill" in text
    assert "Halcyon" not in text


def test_someone_known_only_from_private_text_is_not_cast(game):
    now(game).begin()
    ui = Clicker(game)
    ui.write("I met @Zed")
    entry = next(iter(game.session.history.prose.entries))
    game.session.write(entry, 1, game.character.id, "I met @Zed", private=True)
    rule = game.session.game.find("meet")
    game.session.play(rule, {"name": "Zed"}, 1, game.character.id, typed_in=entry)
    (zed,) = game.session.history.private_people
    now(game).open_thread("Who?")
    seen = [card.text for _ in range(10) for card in turn(game).meanwhile]
    assert seen
    assert zed in game.session.history.private_people
    assert not [text for text in seen if "Zed" in text]


def test_a_neglected_thread_comes_back_and_can_be_closed(game):
    now(game).begin()
    now(game).open_thread("Who paid?")
    card = next(card for _ in range(9) for card in turn(game).meanwhile)
    assert card.why.startswith("“Who paid?” has been a loose end since")
    said = card.text
    card.answer("Burn it")
    assert card.text == said
    assert not names(game, Thread)


def test_running_the_program_again_changes_nothing(open_game):
    def program():
        game = open_game()
        card = robbed(game)
        other = card.redraw()
        said = [card.text, other.text, repr(other.answer(other.options[1]))]
        game.chapter(2).meet("Mao")
        game.chapter(2).deed("Mao", "deceived")
        game.chapter(2).close()
        return [*said, game.path.read_bytes()]

    assert program() == program()


def test_by_mouse_an_answer_opens_its_action_with_the_same_odds(game, card):
    ui = Clicker(game)
    chance = ui.page.select_one(".un-answer b").text
    ui.click("Slip out")
    assert now(game).meanwhile
    ui.click(f"Roll {chance}")
    assert not now(game).meanwhile
    assert "Slip out" in ui.text
    assert not ui.page.select(".un-meanwhile, [data-form=try_card]")
    ui.click("Undo")
    ui.click(f"Dismiss {card.name}")
    assert not now(game).meanwhile


def test_a_share_and_a_fork_keep_the_card_under_todays_name(game, card, tmp_path):
    now(game).describe("The Herons", name="Halcyon")
    card.redraw().answer("Laugh")
    now(game).deed("Halcyon", "fought")
    turn(game)
    shared = cleaned(game.session).content
    assert b"Herons" not in shared
    (path := tmp_path / "shared.campaign").write_bytes(shared)
    assert "Halcyon sends a bill" in Clicker(Campaign.open(path), 2).text


def test_in_a_group_a_card_says_whose_deed_it_was(game):
    first, other = game.chapter(1), {"utopia": "Janos", "ghosting": "Face"}[game.session.game.name]
    first.create_character(other)
    first.begin()
    first.meet("Mao", who=other)
    first.deed("Mao", "robbed", who=other)
    for each in game.session.present():
        if game.session.calendar.chapter == 1:
            first.close(who=each.name)
    now(game).begin()
    card = now(game).meanwhile[0]
    assert card.why.startswith(f"{other} robbed Mao")
    assert f"for {other}" in Clicker(game).text
    assert card.answer("Slip out").who == game.session.present()[1].id


@pytest.mark.parametrize("open_game", ["utopia"], indirect=True)
def test_a_topic_that_is_left_out_is_not_dealt(game, card):
    now(game).leave_out("violence")
    assert not now(game).meanwhile
    now(game).deed("The Herons", "fought")
    assert not [each for _ in range(4) for each in turn(game).meanwhile]


def test_a_reason_reads_whatever_the_player_called_the_action(game):
    now(game).begin()
    now(game).meet("Rasa")
    now(game).deed("Rasa", "robbed", about="empty the till")
    assert turn(game).meanwhile[0].why.startswith("You robbed Rasa (“empty the till”) in ")


def test_the_recap_names_the_card_that_an_answer_belongs_to(game, card):
    card.answer("Laugh")
    now(game).close()
    assert f"“{card.name}”: Laugh" in game.recap


def test_a_roll_is_named_for_its_answer_alone(game, card):
    card.answer("Slip out")
    assert " for Slip out" not in (line := game.diary.blocks(2)[-1].text)
    assert "Slip out" in line


@pytest.mark.parametrize("open_game", ["utopia"], indirect=True)
def test_failing_costs_the_one_point_of_reputation_that_the_button_states(game, tmp_path):
    begin_with(game, tmp_path, FRIEND)
    now(game).meet("Rasa")
    now(game).edit_npc("Rasa", reputation=2)
    now(game).what_now().answer("Ask", **LOSE["utopia"])
    now(game).close()
    assert list(game.sphere.card("Rasa").person.reputations.values()) == [1]


def test_the_tray_shows_what_came_of_a_card_without_repeating_it(game, card):
    card.answer("Laugh")
    shown = Clicker(game).page.select_one(".un-last-roll").text
    assert "Laugh" in shown
    assert card.question not in shown


def test_a_betrayal_on_a_card_is_answered_like_any_other(game, card):
    assert "Laugh (wrongs the Herons)" in repr(card)
    card.answer("Laugh")
    assert "You let the Herons down in " in turn(game).meanwhile[0].why


def begin_with(game, tmp_path, pack):
    """Begin, with more storylets."""
    (tmp_path / "more.toml").write_text(pack, "utf-8")
    now(game).begin()
    now(game).use_pack("more.toml")


def test_a_newcomers_opinion_suits_their_part(game, card):
    sold = next(each for _ in range(4) for each in turn(game).meanwhile if each.name == "Sold")
    assert standing(game, sold.about[1]) == -1


def test_a_newcomer_in_a_harmless_part_is_neutral(game, tmp_path):
    begin_with(game, tmp_path, FRIEND.replace('"friend"', '"anyone"'))
    assert standing(game, now(game).what_now().about[0]) == 0


def test_an_arc_runs_three_steps_and_ends(game, tmp_path):
    steps = [("One", "false", "Two"), ("Two", "true", "Three"), ("Three", "true", "")]
    begin_with(game, tmp_path, "".join(STEP.format(*step) for step in steps))
    now(game).meet("Rasa")
    seen = []
    for card in (card for _ in range(12) for card in turn(game).meanwhile):
        seen.append((card.name, card.about))
        card.answer("Go on")
    assert seen == [(name, ["Rasa"]) for name, _, _ in steps]


@pytest.mark.parametrize("how", ["dead", "removed"])
def test_the_dead_and_the_removed_are_never_cast(game, tmp_path, how):
    begin_with(game, tmp_path, "".join(STEP.format(name, "false", "") for name in "ABC"))
    now(game).meet("Mao")
    now(game).describe("Mao", dead=True) if how == "dead" else now(game).remove_npc("Mao")
    cast = [name for _ in range(3) for card in turn(game).meanwhile for name in card.about]
    assert len(cast) == 3
    assert "Mao" not in cast


@pytest.mark.parametrize("open_game", ["utopia"], indirect=True)
def test_an_answer_promises_no_gain_that_would_do_nothing(game, tmp_path):
    begin_with(game, tmp_path, FRIEND.replace('"Nod"', '"Nod", gain = "calm", warmer = "x"'))
    now(game).meet("Rasa", reputation=2)
    now(game).override("a raid", danger=1)
    card = now(game).what_now()
    assert "Nod (−1 danger, +1 with Rasa)" in repr(card)
    now(game).override("a pardon", danger=0)
    now(game).edit_npc("Rasa", reputation=3)
    assert "Nod (advantage on the next roll)" in repr(card)
    assert "Advantage on the next roll" in repr(card.answer("Nod"))


@pytest.mark.parametrize("open_game", ["ghosting"], indirect=True)
def test_a_job_is_never_cast_as_a_thread(game):
    now(game).begin()
    now(game).take_job("Mind the van")
    assert not [card for _ in range(10) for card in turn(game).meanwhile]


def test_a_fork_from_the_middle_plays_on_with_its_cards_and_agendas(game, card, tmp_path):
    agendas = [each.name for each in game.threads]
    assert agendas
    before = game.path.read_bytes()
    fork = game.fork(tmp_path / "open.campaign")
    assert [each.text for each in now(fork).meanwhile] == [card.text]
    assert [each.name for each in fork.threads] == agendas
    now(fork).meanwhile[0].answer("Laugh")
    assert "You let the Herons down" in turn(fork).meanwhile[0].why
    assert game.path.read_bytes() == before

    turn(game, 4)
    earlier = game.fork(tmp_path / "earlier.campaign", chapter=3)
    assert agendas[0] in [each.name for each in earlier.threads]
    now(earlier).begin()
    dealt = [c.name for n in range(4) for c in turn(earlier, min(n, 1)).meanwhile]
    assert "Sold" in dealt
