"""The page in a browser. Every visit also fails on a request or a console message."""

import pytest

from report.samples import NAMES, edited, repeated

UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
# The widest font that a reader is likely to have, and nothing left out of the layout.
WORST_CASE = (
    "body { font-family: Verdana, 'DejaVu Sans' } * { content-visibility: visible !important }"
)
STICKING_OUT = """() => {
  const outside = (one, frame) => {
    const [inner, outer] = [one, frame].map(part => part.getBoundingClientRect());
    return inner.width && (inner.left < outer.left - 1 || inner.right > outer.right + 1);
  };
  const frames = {
    "table, dd, bdi, li": ".columns > *, .tiles > *, .card, .season",
    ".meter": "td",
    "text": "svg",
  };
  return Object.entries(frames).flatMap(([parts, frame]) =>
    [...document.querySelectorAll(parts)]
      .filter(one => outside(one, one.parentElement.closest(frame)))
      .map(one => one.outerHTML.slice(0, 80)));
}"""
OVERLAPPING_LABELS = """() => [...document.querySelectorAll("figure[role] svg")].flatMap(chart => {
  const labels = [...chart.querySelectorAll("text")].map(one => [one.textContent, one.getBBox()]);
  return labels.flatMap(([text, a], at) => labels.slice(0, at)
    .filter(([, b]) => a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < 10)
    .map(([other]) => [text, other]));
})"""


def colour(page, selector, name):
    return page.locator(selector).first.evaluate(f"one => getComputedStyle(one).{name}")


@pytest.mark.parametrize("sample", ["worked", "awkward"])
def test_nothing_sticks_out_or_overlaps_on_a_phone_or_a_desktop(visit, request, sample):
    with visit(request.getfixturevalue(sample)) as page:
        page.add_style_tag(content=WORST_CASE)
        page.evaluate(UNFOLD)
        for width in (320, 375, 680, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") == width
            assert page.evaluate(STICKING_OUT) == [], width
            assert page.evaluate(OVERLAPPING_LABELS) == [], width


def test_names_stay_text_in_tables_and_charts(visit, awkward):
    with visit(awkward, width=375) as page:
        for place in ("#ultimate .players bdi", "#lines bdi", ".marks bdi", "svg .who"):
            assert set(NAMES) <= set(page.locator(place).all_text_contents()), place
        assert page.locator("bdi *, text *, body script").count() == 0
        label = page.locator("#game-4 .leg figure").get_attribute("aria-label")
        assert all(name in label for name in NAMES)


def test_games_with_no_date_every_cap_and_a_shared_win(visit, awkward):
    with visit(awkward) as page:
        assert page.locator(".batch > h3").all_text_contents() == ["Date unknown"]
        assert page.title() == "Season report"
        flags = page.locator("#game-1 .flag").all_text_contents()
        assert flags == ["Half cap", "Half", "Soft cap", "Hard cap"]
        assert f"Zoë and {NAMES[4]} tied" in page.locator("#game-5 > summary").inner_text()
        assert page.locator("#game-6 .body").text_content() == "No goals yet."


def test_dark_follows_the_reader_and_paper_stays_light(visit, worked):
    with visit(worked, color_scheme="light") as page:
        light = colour(page, "body", "color"), colour(page, ".card", "backgroundColor")
        page.emulate_media(color_scheme="dark")
        assert colour(page, "body", "color") != light[0]
        assert colour(page, ".card", "backgroundColor") != light[1]
        page.emulate_media(media="print")
        assert (colour(page, "body", "color"), colour(page, ".card", "backgroundColor")) == light
        assert not page.locator("button").first.is_visible()
        assert colour(page, ".run.a", "strokeDasharray") != colour(
            page, ".run.b", "strokeDasharray"
        )


def test_old_games_cost_little_until_they_are_unfolded(visit, awkward, tmp_path):
    elements = {}
    for count in (72, 144):
        with visit(repeated(awkward, tmp_path / f"{count}.json", count), width=375) as page:
            elements[count] = page.evaluate("document.querySelectorAll('*').length")
            assert page.locator("#game-4 .marks").count() == 0
            page.locator("#game-4 > summary").click()
            page.locator("#game-4 .marks").wait_for()
            assert set(NAMES) <= set(page.locator("#game-4 .who").all_text_contents())
    assert elements[144] - elements[72] < 20 * 72


def test_the_buttons_and_a_link_unfold_games(visit, worked, tmp_path):
    with visit(repeated(worked, tmp_path / "dump.json", 70)) as page:
        page.get_by_role("button", name="Fold all", exact=True).click()
        assert page.locator(".card[open]").count() == 0
        page.goto(page.url + "#game-2")
        page.locator("#game-2 .players").wait_for()
        page.get_by_role("button", name="Unfold all").click()
        page.locator("#game-1 .players").wait_for()
        assert page.locator(".card[open]").count() == 60


def test_with_scripts_off_the_oldest_game_still_unfolds(visit, worked, tmp_path):
    dump = repeated(worked, tmp_path / "dump.json", 70)
    with visit(dump, java_script_enabled=False) as page:
        page.locator("#game-1 > summary").press("Enter")
        assert page.locator("#game-1 .players").is_visible()
        assert not page.locator("button").first.is_visible()


def test_an_empty_dump_and_a_damaged_watch_say_so(visit, worked, tmp_path):
    dump = edited(worked, tmp_path / "dump.json", lambda it: it.update(games=[], damaged=["x"]))
    with visit(dump, width=375) as page:
        damage, empty = page.locator(".notice").all_inner_texts()
        assert "1 damaged file" in damage and empty.startswith("No games yet")
