"""Changing the sphere in the middle of a fight."""


def test_a_merged_ally_fights_on_under_the_kept_name(brawler):
    r = brawler()
    for name in ("Mao", "Ms. Mao"):
        r.do("meet", name)
    r.fight(allies=["Mao"]).do("merge", "Mao", into="Ms. Mao")
    assert r.stakes().advantages == ["Ms. Mao"]
    r.do("remove_npc", "Ms. Mao")
    assert r.stakes().advantages == []
