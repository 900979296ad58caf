"""Both pages in a real browser, in every scene, theme and width."""

import pytest

from fixtures.recipes import marks
from tests.assistant.web import scenes
from tests.assistant.web.host import choose_option, faults_of_fit, from_menu, press, scene_is

expect = pytest.importorskip("playwright.sync_api").expect

# The least contrast of any visible text against the nearest plain background behind it, large text included.
WORST_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const luminance = (colour) => channels(colour).slice(0, 3)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
    .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0);
  const behind = (node) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    if (backgroundImage !== "none") throw new Error(`Text on a pattern: ${node.className}`);
    return channels(backgroundColor)[3] === 0 ? behind(node.parentElement) : backgroundColor;
  };
  const hasText = (node) => node.matches("input, select")
    || [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  return [...document.querySelectorAll("main *")]
    .filter((node) => hasText(node) && node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => !node.closest(".spoken"))
    .map((node) => {
      const pair = [getComputedStyle(node).color, behind(node)].map((colour) => luminance(colour) + 0.05);
      return [Math.max(...pair) / Math.min(...pair), node.outerHTML];
    })
    .sort(([first], [second]) => first - second)[0];
}"""
OVERFLOWING = """() => [...document.querySelectorAll("main *")]
  .filter((node) => node.checkVisibility() && !node.closest(".spoken, .confetti, .name, .pill, h1, .token"))
  .filter((node) => {
    const { left, right } = node.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1;
  })
  .map((node) => node.outerHTML.slice(0, 80))"""
RUN_AXE = """async () => {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await axe.run(options);
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}"""


# Between them, these hold every kind of element. A run of axe is too slow for all.
AXE_SCENES = (
    *("full lobby", "draw", "bets", "guess", "why", "result", "won", "gallery", "cards", "classic", "menu"),
    *("live all play", "dictation", "lesson"),
)  # fmt: skip


def each_scene(host, *pages):
    host.pages.open_to_lan("127.0.0.1")
    for sheet, word in zip(scenes.SHEETS, scenes.WORDS, strict=True):
        host.pages.ink.add(sheet.name, marks(word))
    for name, (public, seat) in scenes.SCENES.items():
        host.show(public, **seat)
        host.say(f"Ana moves one, to five. Cy moves four, and leads on nine! Scene: {name}.")
        for page in pages:
            page.locator("#announcer").get_by_text(f"Scene: {name}.").wait_for()
            if page.title().startswith("The table") and public.wants_board:
                page.locator(".camera").wait_for()
            page.locator(".sheet:empty").first.wait_for(state="detached")
            yield name, page
    for page in pages:
        from_menu(page, "This screen")
        yield "menu", page
        press(page, "Close")


def with_each(page, option, choices, measure):
    """Measures the page under each choice of an option, in one go, so that none has to be painted."""
    script = f"""([option, choices]) => Object.fromEntries(choices.reverse().map((choice) => {{
      document.documentElement.dataset[option] = choice;
      return [choice, ({measure})()];
    }}))"""
    return page.evaluate(script, [option, choices])


def test_every_scene_is_one_screenful_of_readable_text_that_axe_accepts(host, table, phone):
    axe = pytest.importorskip("axe_playwright_python.base").AXE_SCRIPT
    faults = []
    for name, page in each_scene(host, table, phone):
        contrasts = with_each(page, "theme", ["night", "day", "contrast"], WORST_CONTRAST)
        found = [(theme, *worst) for theme, worst in contrasts.items() if worst[0] < 7]
        found += faults_of_fit(page)
        if name in AXE_SCENES:
            if not page.evaluate("'axe' in window"):
                page.evaluate(axe)
            found += page.evaluate(RUN_AXE)
        faults += [(name, page.title(), fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))
    host.pages.join_code("Ana")
    phone.locator("#join").wait_for()
    assert phone.evaluate(RUN_AXE) == []


def test_nothing_needs_sideways_scrolling_at_320_pixels_or_400_percent_zoom(host, table, phone):
    # A browser zooms by shrinking the layout: 1280 by 720 at 400% is 320 by 180.
    table.set_viewport_size({"width": 320, "height": 180})
    faults = [
        (name, page.title(), size, wide[:3])
        for name, page in each_scene(host, table, phone)
        for size, wide in with_each(page, "size", ["usual", "large", "huge"], OVERFLOWING).items()
        if wide
    ]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize(("name", "wanted"), [("guess", ".guess .word"), ("result", "#clue p")])
def test_with_huge_text_on_a_small_phone_what_is_wanted_is_in_view(host, phone, name, wanted):
    choose_option(phone, "Text size", "huge")
    host.show(scenes.SCENES[name][0], **scenes.SCENES[name][1])
    expect(phone.locator(wanted)).to_be_in_viewport(ratio=1)


def test_a_screen_keeps_its_own_colours(host, table):
    background = "getComputedStyle(document.body).backgroundColor"
    choose_option(table, "Colours", "contrast")
    table.reload()
    scene_is(table, "race")
    assert table.evaluate(background) == "rgb(0, 0, 0)"


def announced(page):
    return page.locator("#announcer p").all_text_contents()


def say(host, page, text, aloud):
    host.say(text, aloud=aloud)
    page.locator("#captions").get_by_text(text).wait_for()
    if aloud:
        host.finish_line()


def test_the_hosts_lines_are_announced_only_when_its_voice_is_silent_or_on_request(host, table):
    say(host, table, "Read me.", aloud=False)
    host.hear("start timer")
    say(host, table, "Said aloud.", aloud=True)
    choose_option(table, "Screen reader reads", "always")
    say(host, table, "Both ways.", aloud=True)
    assert announced(table) == ["Read me.", "Both ways."]
    live = table.locator("[aria-live], [role=status], [role=alert], [role=log], output")
    assert live.evaluate_all("(all) => all.map(({ id }) => id)") == ["announcer", "connection", "problem"]


def test_a_clue_and_a_whisper_are_announced_once_and_a_hidden_clue_never(host, phone):
    host.show(scenes.versus(), clue=scenes.CLUE, whisper="Try a basket.")
    say(host, phone, "Check your phones.", aloud=True)
    say(host, phone, "Ready?", aloud=True)
    assert announced(phone) == ["Your clue. hot air balloon", "Try a basket."]
    host.show(scenes.versus(), clue=scenes.CLUE, whisper="Your clue: hot air balloon.")
    expect(phone.locator("#whisper")).to_contain_text("balloon")
    phone.get_by_role("button", name="Hide clue").click()
    assert "balloon" not in phone.content()
    phone.reload()
    phone.get_by_role("button", name="Show clue").wait_for()
    assert "balloon" not in phone.content()
    phone.get_by_role("button", name="Show clue").click()
    assert announced(phone)[-1] == "Your clue. hot air balloon"


def test_movers_tokens_and_squares_are_told_apart_without_colour(host, table):
    host.show(scenes.bets(8))
    scene_is(table, "bets")
    assert len(set(table.locator("h2 .mover").all_text_contents())) == 8
    assert "plus from Muhammad" in table.locator(".entry").nth(1).aria_snapshot()
    host.show(scenes.SCENES["classic"][0])
    scene_is(table, "board")
    for square, text in zip(scenes.BOARD, table.locator(".square").all_text_contents(), strict=True):
        assert ("Wild" if square.kind == "wild" else square.label) in text
