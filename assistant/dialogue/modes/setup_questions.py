"""The questions that open every game: which one, and who is playing."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from assistant.dialogue.draft import YES_NO, Draft, SetupQuestion
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.roster import COLOURS, alike_pair, as_name, check_names, with_colours
from assistant.dialogue.table import Table
from assistant.dialogue.view import Action
from assistant.game.outcome import Refusal
from intents.names import spelt_name, split_names

# Past this, it is a sentence that was overheard, not a name.
MAX_NAME_WORDS = 3
INTRODUCTION = re.compile(
    r"\b(hi|hello|my name(\Ws| is)|i\Wm|i am|(this|that|it|here|there)(\Ws| is)|we\Wve got|we have)\b",
    re.IGNORECASE,
)


def with_players(draft: Draft, names: Sequence[str]) -> Draft | Refusal:
    if any(len(name.split()) > MAX_NAME_WORDS for name in names):
        return Refusal("names_unclear")
    if {"me", "myself", "i"} & {name.lower() for name in names}:
        return Refusal("name_is_me")
    unsettled = {ReadBack.name, SoundAlike.name}
    return check_names(names) or replace(
        draft, players=tuple(names), teams={}, settled=draft.settled - unsettled
    )


def by_colour(draft: Draft, names: Collection[str]) -> Draft | Refusal:
    colours = with_colours(draft.players, draft.options.colours)
    return with_players(
        draft, [colours[name].title() or name if name in names else name for name in draft.players]
    )


class WhichMode(SetupQuestion):
    """Answered by `choose_mode`, which works throughout."""

    name = "mode"
    topics = ("mode",)

    def __init__(self, modes: Collection[str]) -> None:
        self._modes = modes

    def actions(self, draft: Draft) -> Collection[Action]:
        return [
            Action(plain(line(f"mode_name.{mode}")), "choose_mode", {"mode": mode}) for mode in self._modes
        ]

    def answer(self, request: Request, draft: Draft, table: Table) -> None:
        return None


class WhoPlays(SetupQuestion):
    name = "names"
    topics = ("names",)

    def is_open(self, draft: Draft, table: Table) -> bool:
        return not draft.players

    def prompt(self, draft: Draft) -> Line:
        return line("setup.one_name" if draft.mode == "practice" else "setup.names")

    def actions(self, draft: Draft) -> Collection[Action]:
        counts = [
            Action(f"{n} players, by colour", "count_players", {"count": str(n)}, "Players")
            for n in (2, 3, 4)
        ]
        return [Action("Names, with commas", "name_players", key="Space", asks="names"), *counts]

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | Refusal | None:
        match request.intent:
            case "name_players":
                return with_players(
                    draft,
                    [as_name(name) for name in split_names(INTRODUCTION.sub(",", request.slots["names"]))],
                )
            case "count_players":
                return with_players(
                    draft, [colour.title() for colour in COLOURS[: int(request.slots["count"])]]
                )
            case "use_colours":
                return Refusal("how_many")
        return None


class ReadBack(SetupQuestion):
    name = "read_back"
    topics = ("yes_no", "read_back", "roster")

    def prompt(self, draft: Draft) -> Line:
        colours = draft.options.colours if draft.mode in ("versus", "free") else {}
        seats = [
            line("setup.seat", name=name, colour=colours[name])
            if colours.get(name, "") not in ("", name.lower())
            else name
            for name in draft.players
        ]
        return line("setup.read_back", seats=seats, first=draft.players[0])

    def actions(self, draft: Draft) -> Collection[Action]:
        actions = [*YES_NO, Action("Add a player", "join", group="Players", asks="name")]
        for name in draft.players:
            player = {"player": name}
            actions += [
                Action(f"Rename {name}", "rename", player, "Players", asks="name"),
                Action(f"Pronounce {name} as", "pronounce", player, "Players", asks="name"),
                Action(f"{name}'s colour", "choose_colour", player, "Players", asks="colour"),
                Action(f"Remove {name}", "leave", player, "Players"),
            ]
        return [*actions, Action("Use colours as names", "use_colours", group="Players")]

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | Refusal | None:
        player, players = request.slots.get("player"), draft.players
        match request.intent:
            case "yes":
                return draft.with_answer(self.name)
            case "no":
                table.say("setup.names_again")
                return with_players(draft, ())
            case "rename" | "spell_name":
                name = (
                    as_name(request.slots["name"])
                    if "name" in request.slots
                    else spelt_name(request.slots["letters"])
                )
                if name is None:
                    return Refusal("names_unclear")
                return with_players(draft, [name if old == player else old for old in players])
            case "join":
                return with_players(draft, [*players, as_name(request.slots["name"])])
            case "leave":
                return with_players(draft, [name for name in players if name != player])
            case "use_colours":
                return by_colour(draft, players)
            case "choose_colour" if player:
                return self._recolour(draft, player, request.slots["colour"].strip().lower())
        return None

    def _recolour(self, draft: Draft, player: str, colour: str) -> Draft | Refusal:
        if colour not in COLOURS:
            return Refusal("no_such_colour", {"colours": COLOURS})
        colours = with_colours(draft.players, draft.options.colours)
        swapped = {name: colours[player] if old == colour else old for name, old in colours.items()}
        return replace(draft, options=replace(draft.options, colours={**swapped, player: colour}))


class SoundAlike(SetupQuestion):
    name = "alike"
    topics = ("yes_no", "read_back")

    def is_open(self, draft: Draft, table: Table) -> bool:
        return super().is_open(draft, table) and alike_pair(draft.players) is not None

    def prompt(self, draft: Draft) -> Line:
        pair = alike_pair(draft.players) or ()
        return line("setup.alike", names=pair, colours=[draft.options.colours[name] or name for name in pair])

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | Refusal | None:
        if request.intent == "no":
            return draft.with_answer(self.name)
        if request.intent != "yes":
            return ReadBack().answer(request, draft, table)
        renamed = by_colour(draft, alike_pair(draft.players) or ())
        return renamed if isinstance(renamed, Refusal) else renamed.with_answer(ReadBack.name)


class WrongNumber(SetupQuestion):
    name = "number"
    topics = ("yes_no", "roster", "mode")

    def __init__(self, refusal: Refusal | None) -> None:
        self._refusal = refusal

    @property
    def _offer(self) -> str | None:
        offer = self._refusal and self._refusal.details.get("offer")
        return str(offer) if offer else None

    def is_open(self, draft: Draft, table: Table) -> bool:
        return self._refusal is not None

    def prompt(self, draft: Draft) -> Line:
        assert self._refusal
        why = Line(f"refused.{self._refusal.reason}", self._refusal.details)
        if self._offer:
            return line("setup.offer_mode", why=why, mode=line(f"mode_name.{self._offer}"))
        return line("setup.offer_again", why=why)

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | Refusal | None:
        match request.intent:
            case "yes" if self._offer:
                return replace(draft, mode=self._offer)
            case "yes":
                return with_players(draft, ())
            case "no":
                return with_players(draft, ()) if self._offer else replace(draft, mode=None)
        return ReadBack().answer(request, draft, table) if request.intent in ("join", "leave") else None
