"""Gather Information, as the book's examples play it."""

HIT, MISS = {"difficulty": 2}, {"difficulty": 90}


def learn(week, subject, gain, difficulty):
    week.override(skills={"investigation": 0, "sneak": 0}, knowledge=[], bravado=0)
    week.gather_information(subject, gain=gain, dice=[5, 5], **difficulty)


def test_knowing_the_patrols_gives_advantage_on_one_later_roll(start):
    week = start(ask=False).week(1)
    learn(week, "the patrols", "information", HIT)
    assert len(week.sneak("past the guards", using="the patrols").d10) == 3
    assert len(week.sneak("back out").d10) == 2


def test_casing_a_place_or_researching_vaults_adds_a_die_from_then_on(start):
    game = start(ask=False)
    week = game.week(1)
    learn(week, "the lab", "knowledge", HIT)
    assert game.character.knowledge == ("the lab",)
    for task in ("in", "out"):
        assert len(week.sneak(task, knowledge="the lab").d6) == 1


def test_failed_research_teaches_nothing(start):
    game = start(ask=False)
    learn(game.week(1), "vault doors", "knowledge", MISS)
    assert game.character.knowledge == ()
