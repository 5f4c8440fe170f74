"""What the page says of the games in `play_worked`, against figures worked out from the rules."""

import re

import pytest

from report.samples import edited


@pytest.fixture(scope="module")
def page(visit, worked):
    with visit(worked) as page:
        yield page


def rows(page, table):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"
    found = page.locator(f"{table} tr").evaluate_all(cells)
    return ["|".join(row).replace("\xa0", " ") for row in found]


def words(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def numbers(page, path):
    steps = page.locator(path).get_attribute("d")
    return [float(number) for number in re.findall(r"-?[\d.]+", steps)]


def test_the_summary_comes_first_and_then_the_newest_game(page):
    assert words(page, "h2") == ["Ultimate", "Line caller", "Cricket", "Games"]
    assert words(page, ".batch > h3") == ["Sunday 7 June 2026"]
    assert words(page, ".result") == [
        *("ann 0, Cy 0", "Bob 8, Ann 8", "3 points called"),
        *("Blues 0–2 Reds", "Reds 2–2 Greens", "Reds 5–3 Blues"),
    ]
    assert words(page, ".card > summary em") == ["In progress", "Unfinished", "Draw"]
    assert words(page, "#game-1 > summary small") == ["Reds won · Ultimate · 01:30 · 5 min"]


def test_a_season_follows_a_team_on_either_side_and_gives_no_result_to_unfinished_games(page):
    assert words(page, "#ultimate dd") == ["1–1–0", "9–5", "83%", "50%"]
    assert words(page, "#ultimate .margin") == ["+2", "0"]
    assert rows(page, ".teams")[1:] == ["Reds|1|1|0|9–5", "Blues|0|0|1|3–7", "Greens|0|1|0|2–2"]
    assert rows(page, "#ultimate .ratios")[1:] == [
        "Open majority|2/3|67%|2/3|67%",
        "FMP majority|2/2|100%|1/4|25%",
        "Single-gender|1/1|100%|1/1|100%",
        "All points|5/6|83%|4/8|50%",
    ]


def test_holds_and_breaks_by_ratio(page):
    assert rows(page, "#game-1 .ratios") == [
        "Reds|Holds on O|Breaks on D",
        "Open majority|1/1|100%|2/3|67%",
        "FMP majority|2/2|100%|0/2|0%",
        "All points|3/3|100%|2/5|40%",
        "Blues|Holds on O|Breaks on D",
        "Open majority|1/3|33%|0/1|0%",
        "FMP majority|2/2|100%|0/2|0%",
        "All points|3/5|60%|0/3|0%",
    ]


def test_the_chart_marks_breaks_half_and_caps_where_they_came(page):
    run = numbers(page, "#game-1 .run.a")
    across, down = run[::2], run[1::2]
    goal = (down[0] - down[-1]) / 5
    assert [round((down[0] - y) / goal) for y in down] == [0, 1, 1, 2, 3, 3, 4, 4, 5]
    spots = page.locator("#game-1 .breaks.a").get_attribute("d")
    centres = [(int(x) + 4, int(y)) for x, y in re.findall(r"M(\d+),(\d+)", spots)]
    assert centres == [(across[1], down[1]), (across[4], down[4])]
    assert not page.locator("#game-1 .breaks.b").get_attribute("d")
    assert words(page, "#game-1 .flag") == ["Half", "Soft cap"]
    poles = [numbers(page, f"#game-1 .pole >> nth={index}")[0] for index in range(2)]
    assert poles == [across[5], across[6]]


def test_point_by_point(page):
    found = rows(page, "#game-1 .points")
    assert found[4].startswith("Reds|3–1|Break|O1|4:")
    assert found[6:9] == ["Half", "Reds|4–2|Hold|F1|12:05", "Soft cap"]


def test_rolling_lines_are_counted_by_number(page):
    found = rows(page, "#game-1 .players")
    assert len(found) == 15
    assert [found[at] for at in (0, 1, 4, 5, 11)] == [
        "Player|Points|O|D|+/−",
        *("Open 1|4|1|3|0", "Open 4|4|1|3|+2", "Open 5|4|2|2|+2", "FMP 4|4|2|2|0"),
    ]
    assert not rows(page, "#game-3 .players")


def test_only_roster_lines_add_up_to_a_season(page):
    expected = ["Open 1|2|1|1|+2", "FMP 1|2|1|1|0", "Open 2|3|1|2|−1", "FMP 2|1|1|0|−1"]
    assert rows(page, "#game-2 .players")[1:] == expected
    assert rows(page, "#ultimate .players")[1:] == expected


def test_playing_time_includes_whoever_never_played(page):
    found = [row for row in rows(page, "#game-4 .time") if not row.startswith("Player")]
    assert found[:3] == ["Open 1|3|1|2|100%", "FMP 1|2|1|1|67%", "Open 2|1|0|1|33%"]
    assert [row.split("|", 1)[1] for row in found[3:]] == ["0|0|0|0%"] * 6
    assert words(page, "#lines dd") == ["1", "3", "3"]


def test_a_match_has_its_table_boards_and_marks(page):
    assert rows(page, "#game-5 .match")[1:] == ["1 Bob|2 1|8", "1 Ann|1 2|8"]
    assert rows(page, "#game-5 .marks")[:3] == [
        "Player|20|19|18|17|16|15|B|Pts|MPR",
        "Ann|⊗|⊗|⊗|⊗|⊗|⊗|⊗|60|6.55",
        "Bob|/|/||||||0|0.67",
    ]
    chart = words(page, "#game-5 .leg svg >> nth=0 >> text")
    assert " ".join(chart) == "Ann 9 9 3 3 Bob 1 0 1 1 2 3 4 Round"


def test_a_season_of_cricket_leaves_out_wiped_marks(page):
    assert rows(page, ".throwers")[1:] == ["Ann|1|2|20|4.35", "Bob|1|2|17|4.06", "Cy|0|0|0|0.00"]
    assert words(page, "#cricket dd") == ["2", "3", "37", "4.35"]


def test_the_heat_map_has_each_count_on_its_shaded_bed(page):
    page.locator("#game-5 .board").evaluate("board => board.scrollIntoView()")
    found = page.locator("#game-5 .board > text").evaluate_all(
        """counts => counts.map(count => {
          const box = count.getBoundingClientRect();
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          const bed = document.elementsFromPoint(x, y).find(one => one.matches("use, circle"));
          const turn = bed.getAttribute("transform");
          const place = turn ? bed.href.baseVal + turn : bed.getAttribute("r");
          return `${place} ${bed.classList} ${count.textContent}`;
        })"""
    )
    # Clockwise from the 20, at 18 degrees each, 18 is 2nd, 15 7th, 17 9th, 19 11th, 16 13th.
    assert sorted(found) == sorted(
        [
            *(f"#bed-Trotate({18 * place}) h4 2" for place in (2, 7, 9, 11, 13)),
            *(f"#bed-Srotate({18 * place}) h2 1" for place in (0, 11, 19)),
            *("#bed-Trotate(0) h5 3", "#bed-Drotate(0) h2 1", "14 h4 2", "32 h4 2"),
        ]
    )
    assert "34 darts, 13 missed" in words(page, "#game-5 figcaption")[0]


def test_a_match_whose_first_game_was_deleted_shows_the_points_carried(visit, worked, tmp_path):
    dump = edited(worked, tmp_path / "dump.json", lambda content: content["games"].pop(4))
    with visit(dump) as page:
        assert rows(page, "#game-5 .match")[1:] == ["1 Bob|3|1|8", "1 Ann|5|2|8"]
