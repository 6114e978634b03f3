"""Tables as people have them: each is read rightly, or refused with its cause."""

from collections import Counter

import pytest

from utopia_nb.api.check import check
from utopia_nb.core.content.packs import parse_pack, text_of
from utopia_nb.installed import find_game

MARKDOWN = "| d6 | Weather |\n|:--|---|\n| 1-2 | Fog |\n| 3–6 | Rain \\| hail |\n"
WEATHER = {"Fog": 2, "Rain | hail": 4}
D66 = "| `dice: 1d6;1d6` | Find |\n|---|---|\n| 1;1-2 | Key |\n| 1;3-6 | Coin |\n"
D66 += "".join(f"| {n};1-6 | Dust {n} |\n" for n in range(2, 7)) + "^finds\n"
PDF = """Things in the Gutter
d4 Find
1 A data chip with
the label burnt off
2 A wallet holding
50 credits
3 A shoe
4 A drone, its rotors
2 sizes too large
"""


def each_once(*texts):
    return dict.fromkeys(texts, 1)


@pytest.mark.parametrize(
    ("name", "text", "faces"),
    [
        ("t.md", MARKDOWN, WEATHER),
        ("t.txt", MARKDOWN, WEATHER),
        ("t.md", f"---\ntags: [a, b]\n---\n# Sky\n\nRoll daily.\n\n{MARKDOWN}\nThe end.", WEATHER),
        ("t.md", "Gang | Turf\n--- | ---\nHerons | Wharf", {"Herons, Wharf": 1}),
        ("t.md", "---\ntitle: x\n---\n# Sky\n- Fog\n- Sun\n", each_once("Fog", "Sun")),
        ("t.md", "1. Fog\n2. Sun\n", each_once("Fog", "Sun")),
        ("t.md", D66, {"Key": 2, "Coin": 4} | {f"Dust {n}": 6 for n in range(2, 7)}),
        (
            "t.txt",
            PDF,
            each_once(
                "A data chip with the label burnt off",
                "A wallet holding 50 credits",
                "A shoe",
                "A drone, its rotors 2 sizes too large",
            ),
        ),
        ("t.txt", "1 Fog\n3 Ash\n2 Sun\n4 Hail", each_once("Fog", "Ash", "Sun", "Hail")),
        ("t.txt", "- 2 stims\n- 1 pistol\n", each_once("2 stims", "1 pistol")),
        ("t.txt", "- 1 pistol\n- 2 stims\n", each_once("1 pistol", "2 stims")),
        ("t.txt", "2 stims\n1 pistol\n5 darts", each_once("2 stims", "1 pistol", "5 darts")),
        ("t.txt", "1d6 gangers\n2d4 rats\n", each_once("1d6 gangers", "2d4 rats")),
        ("t.txt", "A d20 toy\n3 knives\nRope\n", each_once("A d20 toy", "3 knives", "Rope")),
        ("t.txt", "Loot\n- Rope\n- Tape\n", each_once("Rope", "Tape")),
        ("t.csv", "Name,Cost\nKnife,1\nPistol,2\n", each_once("Knife, 1", "Pistol, 2")),
        ("t.csv", "Knife,3\nPistol,12\n", each_once("Knife, 3", "Pistol, 12")),
        ("t.csv", "Gang,Turf\nHerons,Wharf\nRats,Sump", each_once("Herons, Wharf", "Rats, Sump")),
        (
            "t.csv",
            "Crew,Patch\nThe Herons,Wharf\nRats,The Sump",
            each_once("The Herons, Wharf", "Rats, The Sump"),
        ),
        ("t.csv", "Herons,Wharf\nRats,Sump", each_once("Herons, Wharf", "Rats, Sump")),
        ("t.csv", "2d6 Roll,Mood\n2-6,Cold\n7-12,Warm", {"Cold": 15, "Warm": 21}),
        ("t.csv", "W6;Wetter\n1-2;Nebel\n3-6;Regen", {"Nebel": 2, "Regen": 4}),
        ("t.csv", "Wurf;Wetter\n1-2;Nebel\n3-6;Regen", {"Nebel": 2, "Regen": 4}),
        ("t.csv", "W6\nNebel\nRegen", each_once("Nebel", "Regen")),
        ("t.txt", "2d6 Roll\nFog\nSun", each_once("Fog", "Sun")),
        ("t.csv", "2-6,Cold\n7-12,Warm", {"Cold": 15, "Warm": 21}),
        ("t.csv", "2d6,Hit\n6 or less,No\n7-9,Half\n10+,Yes", {"No": 15, "Half": 15, "Yes": 6}),
        ("t.txt", "2d6\n6- No\n7-9 Half\n10 or more Yes", {"No": 15, "Half": 15, "Yes": 6}),
        ("t.csv", "d6,Hit\n<3,No\n3-4,Half\n>=5,Yes", {"No": 2, "Half": 2, "Yes": 2}),
        ("t.csv", "d4,Find\n1-2,Rope\n,The crown\n3-4,Tape\n—,Gold", {"Rope": 2, "Tape": 2}),
        ("t.csv", "id,result,weight\n1,Fog,3\n2,Sun,1\n3,Snow,0", {"Fog": 3, "Sun": 1}),
        ("t.csv", "result,weight\nFog,3\nSun,1\nTotal,4", {"Fog": 3, "Sun": 1}),
        ("t.csv", "id,result\n17,Fog\n42,Sun\n", each_once("Fog", "Sun")),
        ("t.csv", 'Result\n"Fixer" Joe\nA 6" knife', each_once("Fixer Joe", 'A 6" knife')),
        ("t.csv", "Date,Event\n2077-01-02,Riot\n", each_once("2077-01-02, Riot")),
        ("t.txt", "d6\tWeather\n1-2\tFog\n3-6\tRain | hail\n", WEATHER),
    ],
)
def test_a_table_is_read_as_it_was_meant(name, text, faces):
    entries, faults = parse_pack(name, text, find_game("utopia"))
    assert faults == []
    assert Counter(row.text for row in entries[0].faces) == faces


def test_a_row_with_no_range_is_kept():
    [table] = parse_pack("t.csv", "d2,Find\n1-2,Rope\n,The crown", find_game("utopia")).entries
    assert [row.text for row in table.rows] == ["Rope", "The crown"]


def test_several_tables_in_a_note_are_named_by_their_titles():
    note = f"## Sky\n{MARKDOWN}\n## Sea\n{MARKDOWN}"
    assert [t.name for t in parse_pack("t.md", note, find_game("utopia")).entries] == ["Sky", "Sea"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig", "utf-8"])
def test_text_is_read_as_excel_saves_it(encoding):
    assert text_of("1–2;Café “noir”\r\n".encode(encoding)) == "1–2;Café “noir”\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d6,Result\n2-Jan,Fog\n3-6,Sun", "line 2 has the date '2-Jan'"),
        ("01.02.2027;Fog\n03.06.2027;Sun", "line 1 has the date"),
        ("Feb-01,Fog\n3,Sun\n4/6/2027,Ash", "line 1 has the date"),
        ('1,"Fog\n2,Sun\n3,Ash\n', "line 1 opens a quote"),
        ('1,Fog\n2,"Sun\n3,"Ash, hot"\n', "line 2 opens a quote"),
        ('1,Fog\n2,"Sun', "line 2 opens a quote"),
        ("1-6,No\n7-9,Half\n10+,Yes", "needs the dice in a heading"),
        ("2d6,Mood\n2-6,Cold\n8-12,Warm", "no row covers 7"),
    ],
)
def test_what_cannot_be_read_names_its_cause(tmp_path, text, cause):
    (tmp_path / "t.csv").write_text(text, "utf-8")
    [finding] = check(tmp_path / "t.csv")
    assert (finding.fault, cause in finding.text) == (True, True), finding.text


@pytest.mark.parametrize("text", ["d4\n1 Fog\n2 Sun\n4 Ash", "1 Fog\n2 Sun\n4 Ash\n5 Hail"])
def test_a_gap_in_a_list_is_not_taken_for_a_wrapped_line(text):
    assert "no row covers 3" in parse_pack("t.txt", text, find_game("utopia")).faults[0]
