from collections import Counter

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check
from utopia_nb.core.content.entries import built_in, sections_of
from utopia_nb.core.content.pack_checks import flaws
from utopia_nb.core.content.packs import parse_pack
from utopia_nb.core.content.tables import Table
from utopia_nb.installed import find_game

PACK = """
[[items]]
name = "Ghost Boots"
category = "tech"
cost = 6
effects = [{ does = "dice", d6 = 2, on = ["science"] }]

[[origins]]
name = "Orbital Exile"
social_class = "riser"
knowledge = ["risers", "orbits"]

[[pregens]]
name = "Nova"
origin = "Orbital Exile"
specialization = "Runner"
"""


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "neon.toml"
    path.write_text(PACK, "utf-8")
    return path


def science_dice(game, task):
    roll = game.week(1).use_skill(task, skill="science", difficulty=1)
    while game.prompt:
        game.latest.choose(game.prompt.suggested)
    return len(roll.d6)


def test_a_pack_adds_content_with_working_effects(start, pack):
    game = start("Nova", packs=[pack.name])
    game.week(1).acquire("ghost boots")
    assert ("orbits" in game.character.knowledge, science_dice(game, "a")) == (True, 2)


def test_a_pack_applies_only_to_campaigns_that_switch_it_on(game, pack):
    with pytest.raises(PlayError, match="no item called"):
        game.week(1).acquire("Ghost Boots")
    ui = Clicker(game)
    ui.show(tab="sheet")
    ui.click("Use neon.toml")
    assert game.week(1).acquire("Ghost Boots").name == "Ghost Boots"


def test_edits_apply_at_once_and_outlive_the_file(start, pack):
    game = start(packs=[pack.name])
    game.week(1).acquire("Ghost Boots")
    pack.write_text(PACK.replace("d6 = 2", "d6 = 3 "), "utf-8")
    assert science_dice(game, "a") == 3
    pack.unlink()
    game = Campaign.open(game.path)
    assert "neon.toml has gone" in Clicker(game).text
    assert science_dice(game, "b") == 3
    assert list(game.rolls.d6.map(len)) == [3, 3]


def test_a_pack_that_breaks_is_named_before_any_roll(start, pack):
    game = start(packs=[pack.name])
    pack.write_text(PACK.replace("cost = 6", 'cost = "dear"'), "utf-8")
    with pytest.raises(PlayError, match=r"neon\.toml, item 'Ghost Boots': cost"):
        Campaign.open(game.path).week(1).sneak()


def test_a_pack_replaces_an_entry_by_name(start, tmp_path):
    (tmp_path / "traits.txt").write_text("- sly\n- shy\n")
    assert set(start(packs="traits.txt").week(1).meet().traits) == {"sly", "shy"}


def test_a_pack_cannot_lie_outside_the_campaigns_folder(tmp_path, pack):
    (tmp_path / "inner").mkdir()
    with pytest.raises(PlayError, match="beside the notebook"):
        Campaign.start(tmp_path / "inner/x.campaign", packs=["../neon.toml"])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("cost = 6", "", "item 'Ghost Boots': cost is missing"),
        ("cost = 6", "cost = 6\nprize = 1", "item 'Ghost Boots': prize is not a known field"),
        ('"dice"', '"dyce"', "Did you mean 'dice'"),
        ("d6 = 2", 'd6 = "two"', "d6 cannot be 'two'"),
        ("[[origins]]", "[[orgins]]", "Did you mean 'origins'"),
        ("[[origins]]", "[origins]", "double brackets"),
        ("cost = 6", "cost = ", "line 5"),
        ("cost = 6", "a" + ".a" * 50 + " = 1", "at most 20 parts"),
        ('name = "Nova"', 'name = "Nova"\nreplaces = "Elle"', "replaces: There is no"),
    ],
)
def test_check_names_the_file_entry_and_field(pack, old, new, fault):
    pack.write_text(PACK.replace(old, new), "utf-8")
    text, is_fault = check(pack)[0]
    assert (is_fault, text[:9]) == (True, "neon.toml")
    assert fault in text


RANGED = {
    "plain.csv": 'roll,text\n1-2,"Rain, hard"\n3-6,Café\n',
    "no-head.csv": '1-2,"Rain, hard"\n3-6,Café',
    "excel.csv": "\ufeffWeather;\r\n;\r\nd6;Result\r\n1 – 2;Rain, hard\r\n\r\n3 – 6;Café\r\n;\r\n",
    "swapped.tsv": "TEXT\tROLL\nRain, hard\t01-02\nCafé\t03-06\n",
    "list.txt": "My weather\n\n1-2. Rain, hard\n3-6 Café\n",
}
LISTS = {
    "bare.txt": "Rain, hard\r\n\r\nCafé\r\n",
    "titled.txt": "Weather:\n* Rain, hard\n* Café\n",
    "column.csv": 'Result\n"Rain, hard"\nCafé\n',
    "unquoted.csv": "Rain, hard\nCafé\n",
}


@pytest.mark.parametrize(("name", "text"), [*RANGED.items(), *LISTS.items()])
def test_tables_read_as_people_save_them(start, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    table = start(packs=[name]).session.content.find(Table, name.split(".")[0])
    rain, cafe = (2, 4) if name in RANGED else (1, 1)
    assert [row.text for row in table.faces] == ["Rain, hard"] * rain + ["Café"] * cafe


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"d8,text\n1-3,a\n3-4,b\n7,c\n", "no row covers 5-6, 8; rows overlap on 3"),
        (b"roll,text\n3-Jan,a\n4-6,b\n", "line 2 has the date"),
        (b"1,a\n2,\n3,c\n", "line 2 has no text"),
        ("1,a\n".encode("utf-16-le"), "not UTF-8"),
        (b"\n\n", "no rows"),
        (b"a\n" * 10_001, "at most 10,000 lines"),
        (b"a\n" * 600_000, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_table_names_its_fault(tmp_path, content, fault):
    (tmp_path / "t.csv").write_bytes(content)
    assert fault in check(tmp_path / "t.csv")[0].text


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("d6 = 2", 'd6 = 2, handler = "boom"', "no handler called 'boom'"),
        ("cost = 6", 'cost = 6\nuse = { handler = "toxyn" }', "Did you mean 'toxin'"),
        ("d6 = 2", "d6 = 2000000", "from 0 to 50"),
        ("d6 = 2", "d6 = -1", "from 0 to 50"),
        ('"science"', '"Science"', "write 'Science' as 'science'"),
        ('"tech"', '"Melee Weapon"', "as 'melee weapon'"),
        ('"dice", d6 = 2', '"fate bonus"', "no effect called 'fate bonus'"),
        ("[{", "[" + '{ does = "advantage" },' * 20 + "{", "at most 20"),
    ],
)
def test_an_entry_that_would_break_play_or_do_nothing_is_refused(week, pack, old, new, fault):
    pack.write_text(PACK.replace(old, new), "utf-8")
    assert check(pack)[0].fault
    with pytest.raises(PlayError, match=fault):
        week.use_pack(pack.name)


def test_checking_a_folder_passes_over_files_that_are_not_packs(tmp_path):
    (tmp_path / "homebrew").mkdir()
    for name in (".DS_Store", "README.md", "weather.txt"):
        (tmp_path / "homebrew" / name).write_text("Fog\nSun\n")
    assert [finding.fault for finding in check(tmp_path)] == [False]


def test_a_table_that_rules_read_needs_their_tags(week, tmp_path):
    table = tmp_path / "wastes complications.csv"
    table.write_text("Dust\nAsh\n")
    with pytest.raises(PlayError, match=r"'Dust' needs a tag.*acid rain"):
        week.use_pack(table.name)
    table.write_text("text,tag\nDust,windstorm\n")
    week.use_pack(table.name)
    assert week.inspire("wastes complications").answer == "Dust"


@pytest.mark.parametrize("game_name", ["utopia", "ghosting"])
def test_the_kits_own_content_passes_as_homebrew(game_name):
    content = built_in(find_game(game_name))
    entries = [
        entry
        for model in sections_of(find_game(game_name)).values()
        for entry in content.all(model)
    ]
    assert [flaw for entry in entries for flaw in flaws(entry, content.game)] == []


@pytest.mark.parametrize(
    ("name", "text", "faces"),
    [
        ("verbs.txt", "Attack\nDie\nName\nFlee", {"Attack": 1, "Die": 1, "Name": 1, "Flee": 1}),
        ("verbs.csv", "Roll\nResult\n", {"Roll": 1, "Result": 1}),
        (
            "bribes.csv",
            "1,000\nA hat, red\nA\nB\n",
            dict.fromkeys(["1,000", "A hat, red", *"AB"], 1),
        ),
        ("pasted.csv", "```csv\nname\nMao\n```\n", {"Mao": 1}),
        ("weights.csv", "Result,Weight\nFog,3\nSun,1\n", {"Fog": 3, "Sun": 1}),
        ("bell.csv", "2d6,Mood\n2-6,Cold\n7,Wary\n8-12,Warm", {"Cold": 15, "Wary": 6, "Warm": 15}),
        ("digits.csv", "d66,Find\n11-26,Scrap\n31-66,Dust\n", {"Scrap": 12, "Dust": 24}),
        ("titled.txt", "d4\nMy table\n1-2 Fog\n3 Ash\n4 Sun", {"Fog": 2, "Ash": 1, "Sun": 1}),
    ],
)
def test_a_table_keeps_its_rows_and_their_odds(name, text, faces):
    [table] = parse_pack(name, text, find_game("utopia")).entries
    assert Counter(row.text for row in table.faces) == faces
