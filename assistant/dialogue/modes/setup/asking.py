"""The questions of set-up, in order: when each is open, and how it is put."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.modes.classic.teams import line_up, teams_of
from assistant.dialogue.state.draft import Draft, Settled
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.state.roster import alike_pair
from assistant.dialogue.talk import Talk
from assistant.game.coop import PAIR
from assistant.game.outcome import Refusal


def asked(talk: Talk) -> str | None:
    draft: Draft = talk.game
    holds_secrets = draft.mode != "practice" and (
        draft.mode != "coop" or (len(draft.players) == PAIR and not draft.extras.get("host_gives"))
    )
    own_cards = draft.mode == "classic" and talk.options.route is Route.CARDS
    is_open = {
        "same_players": talk.last_table and not draft.players and Settled.SAME_PLAYERS not in draft.settled,
        "mode": not draft.mode and not draft.guided,
        "names": not draft.players,
        "read_back": Settled.NAMES not in draft.settled,
        "alike": Settled.ALIKE not in draft.settled and alike_pair(draft.players),
        "number": wrong_number(draft),
        "teams": draft.mode == "classic" and Settled.TEAMS not in draft.settled,
        "challenges": draft.mode == "versus" and not draft.guided and Settled.CHALLENGES not in draft.settled,
        "cards": holds_secrets and Settled.CARDS not in draft.settled,
        "own_die": own_cards and not draft.guided and "own_die" not in draft.extras,
    }
    return None if draft.complete else next((question for question, holds in is_open.items() if holds), None)


def asking(*questions: str) -> Callable[[Talk], bool]:
    return lambda talk: not talk.question and asked(talk) in questions


def wrong_number(draft: Draft) -> Refusal | None:
    return MODES[draft.mode].check_players(draft.players) if draft.mode else None


def drafting(talk: Talk, *settled: Settled, said: Line | None = None, **changes: Any) -> Talk:
    draft = replace(talk.game, **changes)
    return talk.play(replace(draft, settled=draft.settled | set(settled)), said)


def with_extras(talk: Talk, said: Line | None = None, **extras: object) -> Talk:
    return drafting(talk, said=said, extras={**talk.game.extras, **extras})


def settling(question: Settled, act: Callable[[Talk, Request], Talk]) -> Callable[[Talk, Request], Talk]:
    def answer(talk: Talk, request: Request) -> Talk:
        talk = act(talk, request)
        return talk if talk.question else drafting(talk, question)

    return answer


def prompt(talk: Talk) -> Line:
    draft: Draft = talk.game
    match question := asked(talk):
        case "same_players" if talk.last_table:
            names = talk.last_table.players
            many = line(f"number.{len(names)}") if len(names) < 10 else len(names)
            return line("setup.same_players" if names[1:] else "setup.same_player", many=many, names=names)
        case "names" if draft.mode == "classic":
            return line("classic.who_plays")
        case "names" if draft.mode == "practice":
            return line("setup.one_name")
        # A name that was typed on its own phone can't have been misheard.
        case "read_back" if draft.players[1:] and talk.connections.seated >= set(draft.players[:-1]):
            return line("setup.joining", count=len(draft.players))
        case "read_back":
            colours = talk.colours if draft.mode in ("versus", "free") else {}
            named = {name: colours.get(name, "") not in ("", name.lower()) for name in draft.players}
            seats = [
                line("setup.seat", name=name, colour=colours[name]) if named[name] else name for name in named
            ]
            return line("setup.read_back", seats=seats, first=draft.players[0])
        case "alike":
            pair = alike_pair(draft.players) or ()
            return line("setup.alike", names=pair, colours=[talk.colours[name] or name for name in pair])
        case "number" if refusal := wrong_number(draft):
            why, offer = Line(f"refused.{refusal.reason}", refusal.details), refusal.details.get("offer")
            return line(
                "setup.offer_mode" if offer else "setup.offer_again", why=why, mode=line(f"mode_name.{offer}")
            )
        case "teams":
            first, second = (players[0] for players in teams_of(draft).values())
            return line("classic.ask_teams", teams=line_up(teams_of(draft)), first=first, second=second)
        case "own_die":
            return line("classic.ask_die" if "own_track" in draft.extras else "classic.ask_die_and_board")
    return line(f"setup.{question}" if question else "game.okay")
