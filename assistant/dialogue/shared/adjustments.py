"""Commands that change how the host speaks, times and deals. They work in every mode."""

from assistant.dialogue.effects import Do
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import refuse, whole_number
from assistant.dialogue.rows import ALWAYS, READY, each, flip, table_button
from assistant.dialogue.state.preferences import (
    RATE_WPM_RANGE,
    SECONDS_RANGE,
    STRETCH_RANGE,
    VOLUME_RANGE,
    ClueColour,
    Detail,
    Route,
)
from assistant.dialogue.state.roster import as_name, check_names
from assistant.dialogue.talk import Row, Slots, Talk

RATE_STEP_WPM = 25
VOLUME_STEP = 0.15
STRETCHES = (1.0, 1.5, 2.0, 3.0, 5.0, 10.0)
SIGNS = {"more": 1, "less": -1}


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])


def _change_rate(talk: Talk, request: Request) -> Talk:
    if (asked := request.slots["rate"]) in SIGNS:
        rate = round(_within(talk.preferences.rate_wpm + SIGNS[asked] * RATE_STEP_WPM, RATE_WPM_RANGE))
    else:
        rate = whole_number(asked, *RATE_WPM_RANGE, of="rate")
    return talk.prefer(rate_wpm=rate).say("adjusted.rate", rate=rate)


def _change_volume(talk: Talk, request: Request) -> Talk:
    if (asked := request.slots["volume"]) in SIGNS:
        volume = talk.preferences.volume + SIGNS[asked] * VOLUME_STEP
    elif asked in ("least", "most"):
        volume = VOLUME_RANGE[asked == "most"]
    else:
        # A small number is a level out of ten, and a large one a percentage.
        level = whole_number(asked, 1, 100, of="volume")
        volume = level / (10 if level <= 10 else 100)
    volume = round(_within(volume, VOLUME_RANGE), 2)
    return talk.prefer(volume=volume).say("adjusted.volume", percent=round(volume * 100))


def _change_detail(talk: Talk, request: Request) -> Talk:
    levels = list(Detail)
    index = levels.index(talk.preferences.detail) + SIGNS[request.slots["detail"]]
    detail = levels[int(_within(index, (0, len(levels) - 1)))]
    return talk.prefer(detail=detail).say(f"adjusted.detail_{detail}")


def _set_music(talk: Talk, request: Request) -> Talk:
    return talk.prefer(music=request.on).say(f"adjusted.music_{request.slots['switch']}")


def set_accessible(talk: Talk, request: Request) -> Talk:
    switch, name, now = request.slots["switch"], request.player, talk.preferences.accessible_players
    if name is None:
        talk = talk.prefer(accessible=request.on, accessible_players=now if request.on else ())
        return talk.say(f"adjusted.accessible_{switch}")
    players = (*(player for player in now if player != name), *[name] * request.on)
    return talk.prefer(accessible_players=players).say(f"adjusted.accessible_{switch}_for", name=name)


def _stretch_time(talk: Talk, request: Request) -> Talk:
    name, asked, now = request.player, request.slots["stretch"], talk.preferences
    if asked == "more":
        stretch = next((step for step in STRETCHES if step > now.stretch_for(name)), STRETCHES[-1])
    elif asked == "less":
        stretch = next((step for step in reversed(STRETCHES) if step < now.stretch_for(name)), STRETCHES[0])
    else:
        stretch = _within(float(asked), STRETCH_RANGE)
    if name:
        talk = talk.prefer(player_time_stretch={**now.player_time_stretch, name: stretch})
    else:
        longer = {player: own for player, own in now.player_time_stretch.items() if own > stretch}
        talk = talk.prefer(time_stretch=stretch, player_time_stretch=longer)
    key = "adjusted.usual_time" if stretch == 1 else "adjusted.stretch"
    return talk.say(key, name=name or line("game.everyone"), stretch=stretch)


def _set_seconds(talk: Talk, request: Request) -> Talk:
    seconds = whole_number(request.slots["seconds"], *SECONDS_RANGE, of="seconds")
    return talk.prefer(timers=True, **{talk.mode.seconds_preference: seconds}).say(
        "adjusted.seconds", seconds=seconds
    )


def _set_timers(talk: Talk, request: Request) -> Talk:
    return talk.prefer(timers=request.on).say(f"adjusted.timers_{request.slots['switch']}")


def _choose_clue_colour(talk: Talk, request: Request) -> Talk:
    colour = ClueColour(request.slots["clue_colour"])
    return talk.choose(line("adjusted.clue_colour", colour=colour), clue_colour=colour)


def choose_route(talk: Talk, request: Request) -> Talk:
    route, name = Route(request.slots["route"]), request.player
    if route is Route.PHONE and not talk.connections.open_to_phones and not request.seat:
        if not request.confirmed:
            return talk.ask(line("phones.check"), request, for_table=True)
        talk = talk.do(Do.OPEN_TO_PHONES)
    moving = [
        seat for seat in talk.seats if name in (None, seat) and talk.options.route_for(seat) is not route
    ]
    talk = talk.mode.take_back_secrets(talk, moving)
    said = line(f"route.{route}", whose=line("route.of_one", name=name) if name else line("route.of_all"))
    if name:
        return talk.choose(said, player_routes={**talk.options.player_routes, name: route})
    return talk.choose(said, route=route, player_routes={})


def pronounce(talk: Talk, request: Request) -> Talk:
    name, sound = request.slots["player"], as_name(request.slots["name"])
    refuse(check_names([sound]))
    return talk.prefer(pronunciations={**talk.preferences.pronunciations, name: sound}).say(
        "adjusted.pronounced", name=name
    )


def _accessible_switch(talk: Talk, seat: str | None) -> list[Slots]:
    now = talk.preferences
    return [{"switch": "off" if (seat in now.accessible_players if seat else now.accessible) else "on"}]


def _other_colour(talk: Talk, seat: str | None) -> list[Slots]:
    return [
        {"clue_colour": colour}
        for colour in ClueColour
        if colour is not talk.options.clue_colour and not seat
    ]


def _just_set_up(talk: Talk) -> bool:
    """Whether the host has just said what it chose, so that a bare "blue" chooses otherwise."""
    return talk.notes.just_set_up


ROWS = (
    Row("change_rate", ALWAYS, _change_rate, each("rate", *SIGNS)),
    Row("change_volume", ALWAYS, _change_volume, each("volume", *SIGNS)),
    Row("change_detail", ALWAYS, _change_detail, each("detail", *SIGNS)),
    Row("set_music", ALWAYS, _set_music, flip(lambda talk: talk.preferences.music)),
    Row("set_accessible", ALWAYS, set_accessible, _accessible_switch),
    Row("stretch_time", ALWAYS, _stretch_time, each("stretch", *SIGNS)),
    Row("set_seconds", ALWAYS, _set_seconds, table_button),
    Row("set_timers", ALWAYS, _set_timers, flip(lambda talk: talk.preferences.timers)),
    Row("choose_route", ALWAYS, choose_route, each("route", *Route)),
    Row("choose_route", READY, choose_route, when=_just_set_up, topic="route"),
    Row("pronounce", ALWAYS, pronounce),
)
COLOUR_ROWS = (
    Row("choose_clue_colour", ALWAYS, _choose_clue_colour, _other_colour),
    Row("choose_clue_colour", READY, _choose_clue_colour, when=_just_set_up, topic="clue_colour"),
)
