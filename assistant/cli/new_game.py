"""Turns the options of `play` into a draft, or refuses them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from assistant.cli.options import names_in, refuse
from assistant.cli.seeing import guessable_entries_in
from assistant.decks import Strictness, read_deck
from assistant.decks.translations import english
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.modes.classic.teams import check_teams
from assistant.dialogue.state.draft import Draft, Settled
from assistant.dialogue.state.preferences import Options, Route
from assistant.dialogue.state.roster import alike_pair, check_names, tidy
from assistant.game.classic.track import standard_track
from assistant.storage.track_file import read_track
from assistant.terminal.screens import note
from models.sketch.vocabulary import Vocabulary, known_word

TEAMS_EXAMPLE = '"Owls=Ana,Ben;Foxes=Cy,Dee"'
NAMED_TEAMS_EXAMPLE = '"Owls;Foxes;Bears"'


@dataclass(frozen=True)
class GameFlags:
    mode: str | None
    players: str | None
    teams: str | None
    challenges: bool | None
    spaces: int | None
    clues: str | None
    deck: Path | None
    track: Path | None
    strictness: str | None


def draft_from(flags: GameFlags, guessable: list[str] | None) -> Draft:
    teams = _teams_in(flags.teams) if flags.teams is not None else {}
    players = names_in(flags.players) if flags.players is not None else ()
    mode = flags.mode or ("classic" if teams else "versus" if players else None)
    if teams:
        members = tuple(name for team in teams.values() for name in team)
        if mode != "classic" or (players and set(players) != set(members)):
            raise click.UsageError(
                "--teams names the players of Classic, so it goes with no other mode or players."
            )
        players = members
        refuse(check_names(players) or check_names([*teams]) or check_teams(teams))
    if players and mode:
        refuse(MODES[mode].check_players(players))
    if pair := alike_pair(players):
        note(f"{pair[0]} and {pair[1]} sound alike. If they are mixed up, say their colours.")
    # Own words are of no use unless the host deals them.
    route = Route(flags.clues or (Route.SCREEN if flags.deck else Route.CARDS))
    settled = {Settled.CHALLENGES} if flags.challenges is not None else set()
    settled |= {Settled.CARDS} if flags.clues or flags.deck else set()
    options = Options(
        challenges=bool(flags.challenges), route=route, words=_own_words(flags, mode, guessable)
    )
    extras = _extras(flags) | ({"guessable": tuple(guessable)} if guessable else {})
    return Draft(mode, players, teams, options, extras, frozenset(settled), complete=bool(players))


def _teams_in(text: str) -> dict[str, tuple[str, ...]]:
    parts = [part.partition("=") for part in text.split(";") if part.strip()]
    bare = [name for name, equals, _ in parts if not equals]
    if not parts or (bare and not parts[1:]) or any("," in name for name in bare):
        raise click.UsageError(
            f"Write --teams as {TEAMS_EXAMPLE}, or with no players as {NAMED_TEAMS_EXAMPLE}."
        )
    refuse(check_names([tidy(name) for name, _, _ in parts]))
    return {tidy(name): names_in(members if equals else name) for name, equals, members in parts}


def _own_words(flags: GameFlags, mode: str | None, guessable: list[str] | None) -> dict[str, str]:
    """Returns the words of --deck, each with its category in Classic."""
    if flags.deck and mode is None:
        raise click.UsageError("--deck needs --mode, since Classic and the AI's modes read it differently.")
    if flags.deck and mode == "classic":
        deck = read_deck(flags.deck)
        for remark in deck.notes:
            note(f"{flags.deck}: {remark}.")
        return {entry.word: entry.category or "" for entry in deck.entries}
    entries = guessable_entries_in(flags.deck) if flags.deck else []
    words = Vocabulary(()).joined_by(map(english, entries)).named
    if guessable and not set(words) <= set(guessable):
        raise click.UsageError(
            f"--words leaves out {min(set(words) - set(guessable))!r}, which --deck would deal."
        )
    translated = {
        known_word(english(entry)) or english(entry): entry for entry in entries if english(entry) != entry
    }
    return dict.fromkeys((translated.get(word, word) for word in words), "")


def _extras(flags: GameFlags) -> dict[str, Any]:
    extras: dict[str, Any] = {}
    if flags.spaces:
        extras |= {"spaces": flags.spaces, "track": standard_track(flags.spaces), "own_track": True}
    if flags.track:
        extras |= {"track": read_track(flags.track), "own_track": True}
    if flags.strictness:
        extras["strictness"] = Strictness(flags.strictness)
    return extras
