"""Both pages in a real browser, in every scene, theme and width."""

import pytest

from tests.web import scenes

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
  .filter((node) => node.checkVisibility() && !node.closest(".spoken"))
  .filter((node) => {
    const { left, right } = node.getBoundingClientRect();
    return left < -1 || right > 321 || document.documentElement.scrollWidth > 320;
  })
  .map((node) => node.outerHTML.slice(0, 80))"""
RUN_AXE = """async () => {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await axe.run(options);
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}"""


def each_scene(host, *pages):
    host.pages.open_to_lan("127.0.0.1")
    host.pages.caption("", "start timer")
    for name, (public, seat) in scenes.SCENES.items():
        host.show(public, **seat)
        host.pages.caption(None, f"Scene: {name}.")
        for page in pages:
            page.locator("#captions").get_by_text(f"Scene: {name}.").wait_for()
            if page.title().startswith("The table") and public.wants_board:
                page.locator("#camera").wait_for()
            yield name, page


def with_each_choice(page, option, measure):
    """Measures the page under each choice of an option, in one go, so that none has to be painted."""
    script = f"""(select) => Object.fromEntries([...select.options].reverse().map(({{ value }}) => {{
      select.value = value;
      select.dispatchEvent(new Event("change", {{ bubbles: true }}));
      return [value, ({measure})()];
    }}))"""
    return page.eval_on_selector(f"#option-{option}", script)


def test_axe_finds_no_violation(host, table, phone, devices):
    axe = pytest.importorskip("axe_playwright_python.base").AXE_SCRIPT
    for page in (table, phone):
        page.evaluate(axe)
    for name, page in each_scene(host, table, phone):
        assert page.evaluate(RUN_AXE) == [], (name, page.title())
    host.pages.join_code("Ana")
    phone.locator("#join").wait_for()
    assert phone.evaluate(RUN_AXE) == []
    table.goto(f"{host.origin}/table#wrong")
    table.locator("#locked").wait_for()
    assert table.evaluate(RUN_AXE) == []


def test_all_text_has_a_contrast_of_seven_to_one_in_each_theme(host, table, phone):
    for name, page in each_scene(host, table, phone):
        backgrounds = with_each_choice(page, "theme", "() => getComputedStyle(document.body).backgroundColor")
        assert len(set(backgrounds.values())) == 3
        for theme, (ratio, where) in with_each_choice(page, "theme", WORST_CONTRAST).items():
            assert ratio >= 7, (name, theme, where)


def test_nothing_needs_sideways_scrolling_at_320_pixels_or_400_percent_zoom(host, table, phone):
    # A browser zooms by shrinking the layout: 1280 by 720 at 400% is 320 by 180.
    table.set_viewport_size({"width": 320, "height": 180})
    phone.set_viewport_size({"width": 320, "height": 568})
    for name, page in each_scene(host, table, phone):
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        overflowing = with_each_choice(page, "size", OVERFLOWING)
        assert overflowing == {"usual": [], "large": [], "huge": []}, (name, page.title())


def test_every_scene_fits_a_tv_without_scrolling(host, table):
    for name, page in each_scene(host, table):
        assert page.locator("#screen").bounding_box()["height"] <= 721, name


def announced(page):
    return page.locator("#announcer p").all_text_contents()


def say(host, page, who, text):
    host.pages.caption(who, text)
    page.locator("#captions").get_by_text(text).wait_for()


def test_the_hosts_lines_are_announced_only_when_its_voice_is_silent_or_on_request(host, table):
    say(host, table, None, "Read me.")
    say(host, table, "Ben", "start timer")
    host.pages.host_speaks(True)
    say(host, table, None, "Said aloud.")
    table.get_by_label("Screen reader reads").select_option("always")
    say(host, table, None, "Both ways.")
    assert announced(table) == ["Read me.", "Both ways."]
    live = table.locator("[aria-live], [role=status], [role=alert], [role=log], output")
    assert live.evaluate_all("(all) => all.map(({ id }) => id)") == ["announcer", "connection", "problem"]


def test_a_clue_and_a_whisper_are_announced_once_and_a_hidden_clue_never(host, phone):
    host.pages.host_speaks(True)
    host.show(scenes.versus(), clue=scenes.CLUE, whisper="Try a basket.")
    say(host, phone, None, "Check your phones.")
    say(host, phone, None, "Ready?")
    assert announced(phone) == ["Your clue. hot air balloon", "Try a basket."]
    phone.get_by_role("button", name="Hide clue").click()
    assert "balloon" not in phone.content()
    phone.reload()
    phone.get_by_role("button", name="Show clue").wait_for()
    assert "balloon" not in phone.content()
    phone.get_by_role("button", name="Show clue").click()
    assert announced(phone)[-1] == "Your clue. hot air balloon"


def test_movers_tokens_and_squares_are_told_apart_without_colour(host, table):
    host.show(scenes.SCENES["tokens"][0])
    table.get_by_text("Ana, where does").wait_for()
    assert len(set(table.locator(".mover").all_text_contents())) == 8
    assert "plus from Hal" in table.locator(".side").first.aria_snapshot()
    host.show(scenes.SCENES["classic"][0])
    table.get_by_text("On All Play, Object").wait_for()
    for square, text in zip(scenes.BOARD, table.locator(".square").all_text_contents(), strict=True):
        assert ("Wild" if square.kind == "wild" else square.label) in text
