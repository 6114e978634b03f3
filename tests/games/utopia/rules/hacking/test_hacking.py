"""Simple and complex hacks, played with physical dice."""

import pytest

from tests.support.clicker import Clicker
from tests.support.turns import next_week
from utopia_nb import Campaign, PlayError
from utopia_nb.core.state.records import Note
from utopia_nb.games.utopia.rules.characters.bodies import worn_body
from utopia_nb.games.utopia.rules.gear.items import held
from utopia_nb.games.utopia.rules.hacking.records import System, hack_of, known_system
from utopia_nb.games.utopia.rules.hacking.relays import best_relay
from utopia_nb.games.utopia.rules.week.threats import Threat
from utopia_nb.story.diary.chapter import story_of
from utopia_nb.story.oracle.complications import Complication

HIT, MISS, MARRED = [9, 9, 6], [2, 2, 1], [1, 9, 6]
FIREWALL, ENCRYPTION, BOOT, VIRUS, DESTRUCTION, TRACER = 25, 26, 65, 66, 90, 91


def hacker(start, *items, character="Janos", **setup):
    """Hacking 1, danger 0 and nothing but these items."""
    game = start(character, **setup)
    week = game.week(1)
    week.override("training", skills={"hacking": 1}, danger=0, bravado=0)
    for number, item in enumerate(items):
        week.acquire(item, key=number)
    return game, week


def look(game):
    return game.session.look()


def slip(hack, number, countermeasure, answer="take it", dice=MISS):
    """Fail a roll, and meet this countermeasure."""
    outcome = hack.hack_roll(number, dice=dice)
    while outcome.prompt.topic == "failure":
        outcome = outcome.choose("bail", dice=[countermeasure])
        if not outcome.prompt:
            return outcome
    return outcome.choose(answer)


def get_in(week, system, **terms):
    hack = week.complex_hack(system, **terms)
    for number in (1, 2, 3):
        last = hack.hack_roll(number, dice=HIT)
    return last


def test_a_simple_hack_is_one_roll_against_danger_and_needs_no_relay(start):
    game, week = hacker(start)
    week.override("heat", danger=2)
    door = week.hack("side door", dice=[*HIT, 5, 5, 3, 3])
    assert (door.total, door.difficulty, door.success) == (24, 16, True)
    assert known_system(look(game), "Side-Door").entered == 1
    next_week(game)
    assert look(game).mine(System) == []


def test_failing_a_simple_hack_locks_the_system_for_the_week(start):
    game, week = hacker(start, "Hacking Relay")
    week.hack("door", dice=[*MISS, 9, 9]).choose("bail")
    with pytest.raises(PlayError, match="locked Janos out"):
        week.complex_hack("door")
    assert len(next_week(game).hack("door").d10) == 3


def test_hacking_needs_training_and_a_complex_hack_needs_a_relay(start):
    with pytest.raises(PlayError, match="training in hacking"):
        start("Dillion").week(1).hack("door")
    game, week = hacker(start)
    with pytest.raises(PlayError, match="needs a working Hacking Relay"):
        week.complex_hack("bank")
    week.complex_hack("bank", force=True)
    assert best_relay(look(game)).breaks == 0


@pytest.mark.parametrize(
    ("security", "rating"), [("business", 15), ("corporate", 20), ("military", 25)]
)
def test_security_sets_the_difficulty(start, security, rating):
    _, week = hacker(start, "Hacking Relay")
    assert week.complex_hack("them", security=security).hack_roll(1).difficulty == rating


def test_three_successes_get_in_earn_bravado_and_fold_to_one_line(start):
    game, week = hacker(start, "Hacking Relay")
    last = get_in(week, "Saito")
    assert (last.result, last.progress, game.character.bravado) == ("in", 3, 1)
    assert hack_of(look(game)) is None
    beat = story_of(game.session, 1).passages[-1]
    assert [note.text for note in beat.notes] == ["Hack on Saito (rating 15): in after 3 rolls."]
    assert len(beat.folded) == 3
    with pytest.raises(PlayError, match="already in Saito"):
        week.complex_hack("Saito", key="again")


def test_firewalls_and_encryption_stack(start):
    _, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("Saito")
    slip(hack, 1, FIREWALL)
    slip(hack, 2, 1)
    slip(hack, 3, ENCRYPTION)
    assert slip(hack, 4, 50).needed == 5
    assert hack.hack_roll(5, dice=HIT).difficulty == 19


def test_a_boot_on_the_last_success_still_ends_the_hack(start):
    game, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("Saito")
    hack.hack_roll(1, dice=HIT)
    hack.hack_roll(2, dice=HIT)
    last = hack.hack_roll(3, dice=[*MARRED, BOOT]).choose("take it")
    assert (last.success, last.result) == (True, "booted")
    assert look(game).state.all(Complication) == ()
    with pytest.raises(PlayError, match="until next week"):
        week.complex_hack("Saito", key="again")
    assert next_week(game).complex_hack("Saito").progress == 0


def test_a_virus_gives_disadvantage_until_it_is_removed_between_hacks(start):
    _, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("Saito")
    slip(hack, 1, VIRUS)
    assert slip(hack, 2, FIREWALL, dice=[9, 6]).d10 == (9,)
    with pytest.raises(PlayError, match="only between hacks"):
        week.remove_virus()
    hack.jack_out()
    assert week.hack("door", difficulty=2, dice=[9, 6]).d10 == (9,)
    cure = week.remove_virus(dice=[10, 6]).choose("flourish")
    assert (cure.difficulty, cure.success) == (15, True)
    assert week.hack("gate", difficulty=2, dice=HIT).d10 == (9, 9)


def test_a_virus_stays_with_its_relay(start):
    game, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("Saito")
    slip(hack, 1, VIRUS)
    hack.jack_out()
    week.acquire("Hacking Relay Module")
    assert best_relay(look(game)).name == "Hacking Relay Module"
    assert get_in(week, "Alto").result == "in"


def test_destruction_breaks_the_relay_and_ends_the_hack(start):
    game, week = hacker(start, "Hacking Relay")
    assert slip(week.complex_hack("Saito"), 1, DESTRUCTION).result == "burnt out"
    assert held(look(game), "relay")[0].broken
    with pytest.raises(PlayError, match="needs a working Hacking Relay"):
        week.complex_hack("Alto")
    before = game.character.resources
    week.repair("Hacking Relay")
    assert game.character.resources == before - 2
    assert get_in(week, "Alto").result == "in"


@pytest.mark.parametrize(("danger", "stays", "arrive"), [(2, True, 0), (3, True, 1), (3, False, 0)])
def test_a_tracer_brings_company_at_danger_5_unless_you_leave(start, danger, stays, arrive):
    game, week = hacker(start, "Hacking Relay")
    week.override("heat", danger=danger)
    hack = week.complex_hack("Saito")
    slip(hack, 1, TRACER)
    assert game.character.danger == danger + 2
    if stays:
        for number in (2, 3, 4):
            hack.hack_roll(number, dice=HIT)
    else:
        hack.jack_out()
    assert [each.determination for each in look(game).mine(Threat)] == [2] * arrive


def test_a_push_counts_costs_danger_and_sets_off_one_countermeasure(start):
    game, week = hacker(start, "Hacking Relay")
    roll = week.complex_hack("Saito").hack_roll(1, dice=[1, 2, 1]).choose("push", dice=[FIREWALL])
    assert (roll.choose("take it").progress, game.character.danger) == (1, 1)
    assert hack_of(look(game)).met == (("Firewall", "hit"),)


def test_a_break_cancels_one_countermeasure_a_week(start):
    game, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("Saito")
    asked = hack.hack_roll(1, dice=MISS).choose("bail", dice=[BOOT])
    assert asked.prompt.suggested == "take it"
    assert asked.prompt.offers[1].hint == "0% to get in."
    assert (asked.choose("break").result, asked.progress) == (None, 0)
    assert slip(hack, 2, BOOT).result == "booted"
    next_week(game)
    assert best_relay(look(game)).breaks_left == 1


@pytest.mark.parametrize(
    "relay", [["Hacking Relay Module"], ["Data Stream", "Data Stream: Systech"], ["Hacking Relay"]]
)
def test_two_upgrades_make_three_breaks(start, relay):
    """Worked example: one break and two modules make the most there can be."""
    for upgrades, breaks in enumerate((1, 2, 3, 3)):
        game, _ = hacker(start, *relay, *["Hacking Relay Upgrade Module"] * upgrades)
        assert best_relay(look(game)).breaks == breaks


def test_codebreaker_adds_one_die_to_hacks_however_many_copies(start):
    _, week = hacker(start, "Hacking Relay", "Codebreaker", "Codebreaker")
    assert len(week.hack("door", difficulty=2, dice=[*HIT, 3]).d6) == 2
    assert week.complex_hack("Saito").hack_roll(1).dice[-1][2] == "Codebreaker"


def test_ddos_lowers_the_difficulty_until_a_1_or_2_blocks_it(start):
    _, week = hacker(start, "Hacking Relay", "DDoS")
    assert week.hack("door", difficulty=2, dice=[*HIT, 4]).total == 28
    hack = week.complex_hack("Saito", dice=[4])
    assert hack.hack_roll(1, dice=[*HIT, 3]).difficulty == 11
    assert hack.hack_roll(2, dice=[*HIT, 2]).difficulty == 11
    assert hack.hack_roll(3, dice=HIT).difficulty == 15


def test_an_ai_runs_a_second_ddos_that_is_blocked_separately(start):
    _, week = hacker(start, "Hacking Relay", "DDoS")
    for name in ("Iris", "Otto"):
        week.buy_ai(name, skill="science", price=0, found=True)
    hack = week.complex_hack("Saito", dice=[4, 2])
    assert hack.hack_roll(1, dice=[*HIT, 1, 9]).difficulty == 9
    assert hack.hack_roll(2, dice=[*HIT, 9]).difficulty == 13


def test_probe_fixes_the_next_three_countermeasures(start):
    game, week = hacker(start, "Hacking Relay", "Probe")
    hack = week.complex_hack("Saito", dice=[BOOT, FIREWALL, ENCRYPTION])
    met = [hack.hack_roll(1, dice=MISS).choose("bail").choose("break").countermeasure]
    met += [hack.hack_roll(n, dice=MISS).choose("bail").countermeasure for n in (2, 3)]
    assert met == ["boot", "firewall", "encryption"]
    assert slip(hack, 4, TRACER).countermeasure == "tracer"
    assert game.character.danger == 2


def test_fork_diverts_what_would_strike_the_hacker(start):
    game, week = hacker(start, "Hacking Relay", "Fork")
    with pytest.raises(PlayError, match="no system called 'Alto'"):
        week.complex_hack("Saito", through="Alto")
    week.hack("Alto", difficulty=2, dice=HIT)
    hack = week.complex_hack("Saito", through="alto")
    for number, countermeasure in enumerate((VIRUS, DESTRUCTION, TRACER)):
        assert slip(hack, number, countermeasure).result is None
    relay = best_relay(look(game))
    assert (relay.infected, relay.breaks_left, game.character.danger) == (False, 1, 0)
    assert slip(hack, 3, BOOT).result == "booted"


def test_a_siphon_pays_and_like_a_mole_can_be_found(start):
    game, week = hacker(start, "Siphon Program", "Mole")
    week.override("savings", resources=50)
    week.hack("till", difficulty=2, dice=HIT)
    week.run_program("siphon program")
    week.run_program("mole")
    with pytest.raises(PlayError, match="already been run"):
        week.run_program("mole", key="again")
    week.close(dice=[5, 3, 3])
    assert game.ledger.income.iloc[-1] == 5
    assert known_system(look(game), "till").mole
    game.week(2).begin(dice=[4])
    game.week(2).close(dice=[4, 2, 1])
    assert (game.ledger.income.iloc[-1], game.character.danger) == (4, 3)
    assert known_system(look(game), "till") is None


def test_programs_run_only_in_a_system_hacked_this_week(start):
    game, week = hacker(start, "Hacking Relay", "Copycat")
    with pytest.raises(PlayError, match="No system has been hacked"):
        week.run_program("Copycat")
    get_in(week, "Saito")
    week.run_program("Copycat")
    assert known_system(look(game), "Saito").copied == 1
    with pytest.raises(PlayError, match="hacked again first"):
        next_week(game).run_program("Copycat", system="Saito")


def test_the_virus_program_halves_the_difficulty_of_doors(start):
    _, week = hacker(start, "Virus")
    with pytest.raises(PlayError, match="No system has been shut down"):
        week.force_door("vault")
    week.hack("vault", difficulty=2, dice=HIT)
    week.run_program("Virus")
    door = week.force_door("vault", dice=[5, 5, 9, 8])
    assert (door.difficulty, door.success) == (9, True)
    faces = [a + b for a in range(1, 11) for b in range(1, 11)]
    wins = sum(total > (against + 1) // 2 for total in faces for against in faces)
    assert door.chance == pytest.approx(wins / 10_000)


def test_a_backdoor_holds_three_reusable_commands_and_gives_advantage(start):
    game, week = hacker(start, "Hacking Relay")
    get_in(week, "Saito")
    with pytest.raises(PlayError, match="holds 3 commands"):
        week.backdoor("Saito", commands=list("abcd"))
    week.backdoor("Saito", commands=["Open door", "Kill cameras", "Play music"])
    week = next_week(game)
    for key in (1, 2):
        sent = week.send_command("open door", system="Saito", key=key)
        assert sent.text == "Through the backdoor in Saito: Open door."
    assert len(week.complex_hack("Saito").hack_roll(1).d10) == 3


def test_only_a_datajack_plants_backdoors(start):
    _, week = hacker(start, character="Dillion")
    week.hack("door", difficulty=2, dice=HIT)
    with pytest.raises(PlayError, match="Only a Datajack"):
        week.backdoor(commands="Open")


def test_closing_the_week_ends_a_hack(start):
    game, week = hacker(start, "Hacking Relay")
    heading = week.complex_hack("Saito").heading
    week.close()
    assert hack_of(look(game)) is None
    assert "jacked out" in look(game).state.get(Note, heading).text
    assert not story_of(game.session, 1).passages[-1].folded


def test_run_all_and_a_restart_mid_choice_roll_nothing_twice(start):
    game, _ = hacker(start, "Hacking Relay")

    def cells(game):
        results = []
        for name in ("Saito", "Alto"):
            hack = game.week(1).complex_hack(name)
            for number in range(1, 50):
                roll = hack.hack_roll(number)
                while roll.prompt:
                    roll = roll.choose(game.prompt.suggested)
                if roll.result:
                    break
            results.append((roll.result, number))
            game.week(1).acquire("Hacking Relay", key=name)
        return results

    first, saved = cells(game), game.path.read_bytes()
    assert cells(Campaign.open(game.path)) == first
    assert game.path.read_bytes() == saved


def test_undoing_the_last_roll_reopens_the_hack(start):
    game, week = hacker(start, "Hacking Relay")
    get_in(week, "Saito").undo()
    hack = hack_of(look(game))
    assert (hack.progress, known_system(look(game), "Saito")) == (2, None)
    assert "under way" in look(game).state.get(Note, hack.heading).text


@pytest.fixture
def ghost(start):
    game = start(None, begin=False)
    game.week(1).create_character(
        "Echo", origin="Ghost", specialization="Datajack", knowledge=(), force=True
    )
    game.week(1).begin(dice=[4, 1, 1])
    game.week(1).override("training", skills={"hacking": 1})
    return game


def test_a_ghost_jumps_into_a_new_body_and_leaves_its_wounds(ghost):
    week = ghost.week(1)
    assert worn_body(look(ghost)) is None
    assert week.jump("a cleaning bot", dice=HIT).difficulty == 15
    week.suffer_wound("a boot", severity="severe")
    week.suffer_wound("an insult", track="ego")
    week.jump("a guard bot", dice=MISS).choose("bail")
    with pytest.raises(PlayError, match="already failed this week"):
        week.jump("a guard bot", key="again")
    week.jump("a pet", dice=HIT)
    assert [wound.track for wound in ghost.character.wounds] == ["ego"]
    assert worn_body(look(ghost)).name == "In a pet"
    week.leave_body()
    assert worn_body(look(ghost)) is None


def test_in_combat_a_ghost_cannot_jump_and_leaves_by_dashing(ghost):
    week = ghost.week(1)
    week.jump("a pet", dice=HIT)
    fight = week.fight("a guard", determination=0, dice=[1, 1])
    with pytest.raises(PlayError, match="no time to Jump"):
        week.jump("a drone")
    with pytest.raises(PlayError, match="takes a Dash"):
        week.leave_body()
    fight.dash(1, dice=[9, 9])
    assert worn_body(look(ghost)) is None


def test_a_debilitating_wound_kills_a_ghost(ghost):
    ghost.week(1).jump("a pet", dice=HIT)
    ghost.week(1).suffer_wound("a truck", severity="debilitating")
    assert ghost.character.dead


def test_a_ghost_needs_no_relay_and_can_catch_a_virus_itself(ghost):
    hack = ghost.week(1).complex_hack("Saito")
    slip(hack, 1, VIRUS)
    assert slip(hack, 2, DESTRUCTION, dice=[2, 1]).result == "burnt out"
    ghost.week(1).remove_virus(dice=[10, 6]).choose("flourish")
    assert not best_relay(look(ghost)).infected


def test_a_relay_changes_hands_with_its_virus_and_its_spent_break(start):
    game, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("Saito")
    slip(hack, 1, BOOT, "break")
    slip(hack, 2, VIRUS)
    hack.jack_out()
    friend = week.create_character("Dongmei")
    week.give_item("Hacking Relay", to="Dongmei", who="Janos")
    assert best_relay(game.session.look(friend.id)).breaks_left == 0
    assert len(week.remove_virus(who="Dongmei").d10) == 1


def test_the_gms_difficulty_waits_for_a_roll_outside_the_hack(start):
    _, week = hacker(start, "Hacking Relay")
    week.call_difficulty(3)
    assert week.complex_hack("Saito").hack_roll(1, dice=HIT).difficulty == 15
    assert week.search("a way out").difficulty == 3


def test_a_failed_complex_hack_has_advantage_on_every_roll_until_it_gets_in(start):
    game, week = hacker(start, "Hacking Relay")
    slip(week.complex_hack("bank"), 1, BOOT)
    week = next_week(game)
    with pytest.raises(PlayError, match="takes a complex hack"):
        week.hack("bank")
    hack = week.complex_hack("bank")
    assert [len(hack.hack_roll(n, dice=[9, *HIT]).d10) for n in (1, 2, 3)] == [3, 3, 3]

    week = next_week(game)
    with pytest.raises(PlayError, match="takes a complex hack"):
        week.hack("bank")
    assert len(week.complex_hack("bank").hack_roll(1, dice=HIT).d10) == 2


def test_jacking_out_before_any_roll_teaches_nothing(start):
    game, week = hacker(start, "Hacking Relay")
    week.complex_hack("bank").jack_out()
    assert len(next_week(game).complex_hack("bank").hack_roll(1, dice=HIT).d10) == 2


@pytest.mark.parametrize("loss", ["discard", "stow", "damage"])
def test_a_hack_cannot_go_on_without_its_relay(start, loss):
    _, week = hacker(start, "Hacking Relay")
    hack = week.complex_hack("bank")
    getattr(week, loss)("Hacking Relay")
    with pytest.raises(PlayError, match="relay that this hack runs on"):
        hack.hack_roll(1)
    assert "Jacked out" in repr(hack.jack_out())


def test_a_burnt_out_relay_is_called_broken_and_leads_to_its_repair(start):
    game, week = hacker(start, "Hacking Relay")
    slip(week.complex_hack("bank"), 1, DESTRUCTION)
    ui = Clicker(game)
    ui.show(side="hack")
    assert "Your Hacking Relay is broken" in ui.text
    assert "You have no" not in ui.text
    ui.click("See to it")
    assert "Repair for 2" in ui.text
