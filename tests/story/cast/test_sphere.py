"""Links, cards, merges, past weeks and the questions that the network answers."""

import json

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.games.utopia.rules.characters.goals import open_jobs


def sphere_of(game, **ui):
    clicker = Clicker(game, view="sphere")
    clicker.show(**ui)
    return clicker


def drawn(clicker):
    return json.loads(clicker.page.select_one("[data-graph]")["data-graph"])


def names(graph):
    return {about["name"]: about["reputation"] for _, about in graph.nodes(data=True)}


def ties(game, person):
    return [(tie.source.name, tie.label, tie.target.name) for tie in game.sphere.card(person).ties]


def circle(week, reputations, *pairs):
    for name, reputation in reputations.items():
        week.meet(name, reputation=reputation)
    for pair in pairs:
        week.link(*pair, key=pair)


def test_a_pair_has_several_links_and_each_is_drawn_apart(game, week):
    circle(week, {"A": 0, "B": 0})
    clicker = sphere_of(game, card="ties")
    for label, target in (("owes", "a"), ("loves", "A"), ("spies on", "Dillion")):
        clicker.press(clicker.page.find("button", string="Add tie"), label=label, target=target)
    week.link("A", "B", "fears")
    clicker.paint()
    assert ties(game, "A") == [("B", "owes", "A"), ("B", "loves", "A"), ("A", "fears", "B")]
    links = [edge for edge in drawn(clicker)["edges"] if "label" in edge]
    assert len({(e["from"], e["to"], e["smooth"]["roundness"]) for e in links}) == 4
    assert len([edge for edge in game.sphere.to_pyvis().edges if "label" in edge]) == 4
    clicker.click("Remove the tie B owes A")
    assert len(ties(game, "A")) == 2
    with pytest.raises(PlayError, match="two different"):
        week.link("B", "b")


def test_a_card_has_its_own_history_and_every_mention(game, week):
    kai = week.meet("Kai", reputation=0)
    week.meet("Kai", key="namesake", reputation=2)
    week.take_job("Find the cat", employer=kai, pay=3)
    week.persuade("lend me a net", person="Kai (1)", dice=[9, 9, 2, 2, *[1] * kai.determination])
    week.write("a", "@Kai (1) frowned.")
    week.complete_goal("Find the cat")
    week.close()
    game.week(2).write("b", "No sign of @Kai (1).")
    game.week(2).write("c", "I suspect @Kai (1).", private=True)
    card = game.sphere.card(kai)
    assert card.mentions == [(2, "No sign of Kai."), (1, "Kai frowned.")]
    history = [line.text for line in card.history]
    assert history[0] == "Kai: reputation 0 → +1"
    assert history[1].startswith("lend me a net")
    assert history[2:] == ["Taken, for Kai: Find the cat", f"Met Kai, {kai.role} (neutral, 0)."]
    assert "Private I suspect Kai." in sphere_of(game, person=kai.id, card="story").text


def test_the_network_is_shown_as_it_stood_in_any_week(game, week):
    circle(week, {"A": 1, "Gone": 0})
    week.meet("Mistake").undo()
    week.close()
    second = game.week(2)
    second.meet("B", reputation=-1)
    second.link("A", "B", "owes")
    second.edit_npc("A", reputation=3, name="Ada")
    second.remove_npc("Gone")
    assert names(game.sphere.graph(1)) == {"Dillion": None, "Ada": 1, "Gone": 0}
    assert names(game.sphere.graph(2)) == {"Dillion": None, "Ada": 3, "B": -1}
    assert [game.sphere.graph(n).number_of_edges() for n in (1, 2)] == [2, 3]
    now, then = drawn(sphere_of(game))["nodes"], drawn(sphere_of(game, as_of="1"))["nodes"]
    assert [node["label"] for node in then] == ["Dillion", "Ada (+1)", "Gone (0)"]
    assert (now[1]["x"], now[1]["y"]) == (then[1]["x"], then[1]["y"])
    with pytest.raises(PlayError, match="week from 1 to 2"):
        game.sphere.graph(3)


def test_a_drag_is_saved_but_is_no_action(game, week):
    kai = week.meet("Kai")
    game.sphere.place("Kai", 5, 5)
    other, clicker = Clicker(game), sphere_of(game)
    clicker.send({"do": "arrange", "positions": {kai.id: [120.4, -40]}})
    game.sphere.place("Kai", 5, 5)
    node = drawn(sphere_of(Campaign.open(game.path)))["nodes"][1]
    assert (node["x"], node["y"]) == (120, -40)
    assert game.sphere.to_pyvis().get_node(kai.id)["x"] == 120
    with pytest.raises(PlayError, match="two numbers"):
        game.sphere.place("Kai", float("nan"), 0)
    other.click("Undo")
    assert not other.notice
    assert kai.undone


def test_introductions_start_at_a_friend_and_avoid_enemies(game, week):
    standing = {"Friend": 1, "Ally": 3, "Go": 0, "Enemy": -2, "Boss": -1, "Hermit": 0, "Aunt": 0}
    pairs = [("Friend", "Boss"), ("Ally", "Go"), ("Boss", "Go"), ("Ally", "Enemy")]
    circle(week, standing, *pairs, ("Enemy", "Hermit"))
    assert game.sphere.introductions("boss") == [["Friend", "Boss"], ["Ally", "Go", "Boss"]]
    assert game.sphere.introductions("Hermit") == []
    week.link("Aunt", "Dillion", "raised")
    week.link("Hermit", "Aunt", "writes to")
    assert game.sphere.introductions("Hermit") == [["Aunt", "Hermit"]]
    boss = game.sphere.card("Boss").person.id
    assert "Ally → Go → Boss" in sphere_of(game, person=boss, card="ties").text


def test_linchpins_are_those_whom_paths_run_through(game, week):
    assert game.sphere.linchpins() == []
    circle(week, dict.fromkeys("ABCDE", 0), "AB", "BC", "CA", "CD", "DE")
    assert game.sphere.linchpins() == ["C", "D"]
    clicker = sphere_of(game)
    clicker.click("Who holds my circle together?")
    assert "C (it splits without them)" in clicker.text


def test_nearby_centres_on_someone_and_reaches_two_links(game, week):
    circle(week, dict.fromkeys("ABCD", 0), "AB", "CB", "CD")
    clicker = sphere_of(game, person=game.sphere.card("A").person.id)
    clicker.click("Nearby")
    spots = {node["label"]: (node["x"], node["y"]) for node in drawn(clicker)["nodes"]}
    assert spots.keys() == {"Dillion", "A (0)", "B (0)", "C (0)"}
    assert spots["A (0)"] == (0, 0)


def test_a_merge_hands_over_everything_and_can_be_undone(game, week):
    circle(week, {"Mao": 2, "Ms. Mao": -1, "Kai": 0})
    week.describe("Ms. Mao", secret="Two passports")
    for pair in (("Ms. Mao", "Kai", "pays"), ("Mao", "Kai", "pays"), ("Ms. Mao", "Mao", "is")):
        week.link(*pair, key=pair)
    week.link("Kai", "Ms. Mao", "fears")
    week.take_job("Find the cat", employer="Ms. Mao")
    week.write("a", "@Ms. Mao waits.")
    game.sphere.write("Mao", "Tall.")
    game.sphere.write("Ms. Mao", "Armed.", private=True)
    kept = game.sphere.card("Mao").person.id
    clicker = sphere_of(game, person=kept)
    clicker.click("Merge a duplicate")
    clicker.click("Merge into this card", duplicate="Ms. Mao")

    card = game.sphere.card("Mao")
    assert names(game.sphere.graph()) == {"Dillion": None, "Mao": 2, "Kai": 0}
    assert ties(game, "Mao") == [("Mao", "pays", "Kai"), ("Kai", "fears", "Mao")]
    assert (card.person.secret, card.mentions) == ("Two passports", [(1, "Mao waits.")])
    assert open_jobs(game.session.look())[0].employer == kept
    notes = clicker.page.select(".un-notes")
    assert [(n.textarea.text.strip(), n.button["aria-pressed"]) for n in notes] == [
        ("Tall.", "false"),
        ("Armed.", "true"),
    ]
    saved = game.path.read_bytes()
    game.sphere.write("Ms. Mao", "Armed.", private=True)
    assert game.path.read_bytes() == saved

    again = week.merge("Mao", into="Kai")
    assert game.sphere.card("Kai").mentions == [(1, "Kai waits.")]
    again.undo()
    game.latest.undo()
    assert game.sphere.card("Ms. Mao").mentions == [(1, "Ms. Mao waits.")]


def test_undo_never_takes_notes_away(game, week):
    week.meet("Kai")
    week.oracle("Rain?")
    clicker = sphere_of(game)
    clicker.write("Owes me.", "Notes")
    clicker.click("Undo")
    assert "Owes me." in clicker.text


def test_the_list_filters_and_pages(game, week):
    for n in range(30):
        week.meet(f"N{n:02}", role="cook" if n % 10 else "spy")
    clicker = sphere_of(game)
    clicker.click("List")
    clicker.click("Next")
    clicker.click("Next")
    assert "25–30 of 30" in clicker.text
    clicker.fill("cast", filter="SPY")
    assert [b.text for b in clicker.page.select(".un-roster li b")] == ["N00", "N10", "N20"]
    clicker.click("N10")
    assert clicker.page.find("input", {"name": "name"})["value"] == "N10"


def test_with_a_large_cast_the_tray_takes_a_typed_name(game, week):
    for n in range(61):
        week.meet(f"N{n}", category="organization", reputation=2)
    clicker = Clicker(game)
    clicker.show(action="persuade")
    assert "N60" in clicker.page.select_one("input[name=person]")["data-suggest"]
    clicker.fill("persuade", person="n7")
    assert "reputation" in clicker.page.select_one("[data-form=persuade]").text


def test_every_field_of_every_card_rerolls(game):
    clicker = sphere_of(game)
    for button, count in (("New NPC", 11), ("New organization", 4), ("New place", 4)):
        clicker.click(button)
        labels = [b["aria-label"] for b in clicker.page.select("[aria-label^=Reroll]")]
        assert len(labels) == count
        for label in labels:
            assert not clicker.click(label).get("failed"), clicker.notice
        name = clicker.page.find("input", {"name": "name"})["value"]
        assert name in game.sphere.card(name).history[-1].text


def test_pyvis_carries_names_as_text_and_needs_no_files(game, week):
    week.meet("<img src=x onerror=alert(1)></script>")
    network = game.sphere.to_pyvis()
    assert "&lt;img" in network.nodes[1]["title"]
    assert "<img src=x" not in network.generate_html()


def test_ghosting_has_the_same_oracle_mentions_sphere_and_search(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker", ask=False)
    run.scene(1).begin()
    clicker = Clicker(run)
    clicker.send({"do": "mention_newcomer", "name": "Vex", "category": "person"})
    clicker.write("@Vex is late.")
    clicker.click("Oracle")
    for shortcut in clicker.page.select("[data-key=shortcuts] button"):
        assert not clicker.press(shortcut).get("failed"), clicker.notice
    clicker.click("Sphere")
    for label in [button["aria-label"] for button in clicker.page.select("[aria-label^=Reroll]")]:
        assert not clicker.click(label).get("failed"), clicker.notice
    clicker.edit("name", "Nyx")
    assert "Nyx" in [node["label"] for node in drawn(clicker)["nodes"]]
    clicker.show(card="story")
    assert "scene 1 Nyx is late." in clicker.text
    assert list(run.search("nyx late").title) == ["Scene 1"]


def test_labels_follow_the_penalty_for_living_below_ones_origin(start):
    game = start("Enzo", ask=False)
    game.week(1).meet("Kai", reputation=3, social_class="highborn")
    clicker, labels = sphere_of(game), []
    for lifestyle in ("murkblood", "highborn"):
        game.week(1).override(lifestyle, lifestyle=lifestyle)
        clicker.paint()
        labels.append(drawn(clicker)["nodes"][1]["label"])
    assert labels[0] != labels[1] == "Kai (+3)"


def test_a_departure_moves_nobody_else(game, week):
    def places():
        return {node["id"]: (node["x"], node["y"]) for node in drawn(sphere_of(game))["nodes"]}

    first = week.meet("Kai")
    week.meet("Rook")
    before = places()
    week.remove_npc("Kai")
    del before[first.id]
    assert places() == before
