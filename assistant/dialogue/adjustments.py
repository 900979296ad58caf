"""Commands that change how the host speaks, times, deals and looks. They work in every mode."""

from typing import Any

from assistant.dialogue.effects import AskForCode, Do
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line, plain
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.preferences import (
    RATE_WPM_RANGE,
    SECONDS_RANGE,
    STRETCH_RANGE,
    VOLUME_RANGE,
    ClueColour,
    Detail,
    Route,
)
from assistant.dialogue.roster import as_name, check_names
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action
from assistant.game.challenges import SPECIAL, Challenge
from assistant.game.outcome import Refusal

RATE_STEP_WPM = 25
VOLUME_STEP = 0.15
STRETCHES = (1.0, 1.5, 2.0, 3.0, 5.0, 10.0)
ROUTE_LABELS = {
    Route.CARDS: "cards",
    Route.SCREEN: "the screen",
    Route.PHONE: "phone",
    Route.HEADPHONES: "headphones",
    Route.CODES: "card codes",
}


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])


def _flip(is_on: bool) -> dict[str, str]:
    return {"switch": "off" if is_on else "on"}


class Adjustments:
    def __init__(self, mode: Mode[Any]) -> None:
        self._mode = mode
        self._table = mode.table
        self._now = mode.table.preferences

    def actions(self, seat: str | None) -> list[Action]:
        now, own = self._now, {"player": seat} if seat else {}
        accessible = _flip(seat in now.accessible_players if seat else now.accessible)
        actions = [
            Action("Faster", "change_rate", {"rate": "more"}, "Speech"),
            Action("Slower", "change_rate", {"rate": "less"}, "Speech"),
            Action("Louder", "change_volume", {"volume": "more"}, "Speech"),
            Action("Quieter", "change_volume", {"volume": "less"}, "Speech"),
            Action("More detail", "change_detail", {"detail": "more"}, "Speech"),
            Action("Less detail", "change_detail", {"detail": "less"}, "Speech"),
            Action(f"Accessible mode {accessible['switch']}", "set_accessible", accessible | own, "Speech"),
            Action("More time", "stretch_time", {"stretch": "more", **own}, "Time"),
            Action("Less time", "stretch_time", {"stretch": "less", **own}, "Time"),
            *(
                Action(f"Clues by {label}", "choose_route", {"route": route, **own}, "Clues")
                for route, label in ROUTE_LABELS.items()
            ),
        ]
        return actions if seat else actions + self._table_actions()

    def _table_actions(self) -> list[Action]:
        now, mode = self._now, self._mode
        other_colour = next(colour for colour in ClueColour if colour is not mode.options.clue_colour)
        actions = [
            Action(f"Timers {_flip(now.timers)['switch']}", "set_timers", _flip(now.timers), "Time"),
            Action("Seconds to draw", "set_seconds", group="Time", asks="seconds"),
            Action(
                f"Use the {other_colour} clues", "choose_clue_colour", {"clue_colour": other_colour}, "Clues"
            ),
        ]
        if self._table.open_to_phones:
            actions += [
                Action(f"Code for {name}", "join_code", {"player": name}, "Players") for name in mode.seats
            ]
        if mode.options.challenges:
            for challenge in SPECIAL:
                allowed, name = (
                    challenge not in now.left_out_challenges,
                    plain(line(f"challenge_name.{challenge}")),
                )
                label = f"{'Leave out' if allowed else 'Bring back'} {name}"
                actions.append(
                    Action(label, "allow_challenge", {"challenge": challenge, **_flip(allowed)}, "Challenges")
                )
        if "camera" in self._table.devices:
            actions.append(Action("Find the holder", "learn_holder", group="Game"))
            actions.append(Action("No holder", "forget_holder", group="Game"))
        return actions

    def on_change_rate(self, request: Request) -> Reply:
        steps = {"more": self._now.rate_wpm + RATE_STEP_WPM, "less": self._now.rate_wpm - RATE_STEP_WPM}
        rate = round(_within(steps.get(request.slots["rate"]) or int(request.slots["rate"]), RATE_WPM_RANGE))
        return self._prefer("rate", {"rate": rate}, rate_wpm=rate)

    def on_change_volume(self, request: Request) -> Reply:
        step = VOLUME_STEP if request.slots["volume"] == "more" else -VOLUME_STEP
        volume = round(_within(self._now.volume + step, VOLUME_RANGE), 2)
        return self._prefer("volume", {"percent": round(volume * 100)}, volume=volume)

    def on_change_detail(self, request: Request) -> Reply:
        levels = list(Detail)
        index = levels.index(self._now.detail) + (1 if request.slots["detail"] == "more" else -1)
        detail = levels[int(_within(index, (0, len(levels) - 1)))]
        return self._prefer(f"detail_{detail}", {}, detail=detail)

    def on_set_accessible(self, request: Request) -> Reply:
        switch, name = request.slots["switch"], request.slots.get("player", request.seat)
        if name is None:
            players = self._now.accessible_players if switch == "on" else ()
            return self._prefer(
                f"accessible_{switch}", {}, accessible=switch == "on", accessible_players=players
            )
        others = tuple(player for player in self._now.accessible_players if player != name)
        players = (*others, name) if switch == "on" else others
        return self._prefer(f"accessible_{switch}_for", {"name": name}, accessible_players=players)

    def on_stretch_time(self, request: Request) -> Reply:
        name = request.slots.get("player", request.seat)
        asked, current = request.slots["stretch"], self._now.stretch_for(name)
        if asked == "more":
            stretch = next((step for step in STRETCHES if step > current), STRETCHES[-1])
        elif asked == "less":
            stretch = next((step for step in reversed(STRETCHES) if step < current), STRETCHES[0])
        else:
            stretch = _within(float(asked), STRETCH_RANGE)
        key, values = (
            "usual_time" if stretch == 1 else "stretch",
            {"name": name or "Everyone", "stretch": stretch},
        )
        if name:
            return self._prefer(
                key, values, player_time_stretch={**self._now.player_time_stretch, name: stretch}
            )
        longer = {player: own for player, own in self._now.player_time_stretch.items() if own > stretch}
        return self._prefer(key, values, time_stretch=stretch, player_time_stretch=longer)

    def on_set_seconds(self, request: Request) -> Reply:
        asked, (fewest, most) = request.slots["seconds"].strip(), SECONDS_RANGE
        if not (asked.isdecimal() and len(asked) <= len(str(most)) and fewest <= int(asked) <= most):
            return Refusal("seconds_range", {"fewest": fewest, "most": most})
        changes = {self._mode.SECONDS_PREFERENCE: int(asked), "timers": True}
        return self._prefer("seconds", {"seconds": int(asked)}, **changes)

    def on_set_timers(self, request: Request) -> Reply:
        return self._prefer(f"timers_{request.slots['switch']}", {}, timers=request.slots["switch"] == "on")

    def on_set_challenges(self, request: Request) -> Reply:
        switch = request.slots["switch"]
        if self._mode.name == "free" and switch == "on":
            return Refusal("no_challenges_here")
        return self._mode.choose(line(f"adjusted.challenges_{switch}"), challenges=switch == "on")

    def on_allow_challenge(self, request: Request) -> Reply:
        challenge, switch = Challenge(request.slots["challenge"]), request.slots["switch"]
        others = tuple(other for other in self._now.left_out_challenges if other is not challenge)
        left_out = others if switch == "on" else (*others, challenge)
        values = {"challenge": line(f"challenge_name.{challenge}")}
        return self._prefer(f"challenge_{switch}", values, left_out_challenges=left_out)

    def on_choose_clue_colour(self, request: Request) -> Reply:
        colour = ClueColour(request.slots["clue_colour"])
        return self._mode.choose(line("adjusted.clue_colour", colour=colour), clue_colour=colour)

    def on_choose_route(self, request: Request) -> Reply:
        route, name = Route(request.slots["route"]), request.slots.get("player", request.seat)
        if route is Route.PHONE and not self._table.open_to_phones and not request.seat:

            def open_and_route() -> Reply:
                self._table.do(Do.OPEN_TO_PHONES)
                return self._route(route, name)

            self._table.ask(line("phones.check"), open_and_route, for_table=True)
            return None
        return self._route(route, name)

    def _route(self, route: Route, name: str | None) -> Reply:
        mode = self._mode
        if refusal := mode.change_route([name] if name else mode.seats, route):
            return refusal
        said = line(f"route.{route}", whose=f"{name}'s clues" if name else "Clues")
        if name:
            return mode.choose(said, player_routes={**mode.options.player_routes, name: route})
        return mode.choose(said, route=route, player_routes={})

    def on_join_code(self, request: Request) -> Reply:
        name = request.slots["player"]
        if not self._table.open_to_phones:
            return Refusal("phones_closed")
        if name not in self._table.seated:
            self._table.do(AskForCode(name))
        else:
            self._table.ask(
                line("phones.check_new_code", name=name),
                lambda: self._table.do(AskForCode(name)),
                for_table=True,
            )
        return None

    def on_pronounce(self, request: Request) -> Reply:
        name, sound = request.slots["player"], as_name(request.slots["name"])
        changed = {**self._now.pronunciations, name: sound}
        return check_names([sound]) or self._prefer("pronounced", {"name": name}, pronunciations=changed)

    def on_learn_holder(self, request: Request) -> Reply:
        if "camera" not in self._table.devices:
            return Refusal("no_camera")
        self._table.learning_holder = True
        return None

    def on_forget_holder(self, request: Request) -> Reply:
        self._table.learning_holder = self._table.has_holder = False
        self._table.say("holder.none")
        return None

    def _prefer(self, key: str, values: dict[str, Any], /, **changes: Any) -> Reply:
        self._table.prefer(**changes)
        self._table.say(f"adjusted.{key}", **values)
        return None
