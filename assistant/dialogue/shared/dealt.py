"""Which deck a drawing's clue was dealt from. That is all that the recognizer may know of the clue."""

from assistant.decks import printed_deck
from assistant.dialogue.shared import clues, verdicts
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Talk
from assistant.game import coop, practice, versus
from assistant.game.outcome import Phase


def deck_for_next_board(talk: Talk, seat: str | None) -> tuple[str, ...] | None:
    """Returns the whole deck behind the board that is about to be shown, or None if it may be any card."""
    game = talk.game
    if isinstance(game, practice.Game):
        deck, clue = clues.deck_words(talk, talk.players), game.word
    elif isinstance(game, versus.Game | coop.Game) and (drawer := seat or _next_to_show(talk)):
        is_shared = isinstance(game, coop.Game) or game.round.tiebreak
        deck = clues.deck_words(talk, talk.players if is_shared else [drawer])
        if not is_shared and talk.options.route_for(drawer) is Route.CODES:
            deck = list(printed_deck())
        clue = verdicts.known_clue(talk, drawer)
    else:
        return None
    # The table may have changed decks since the deal.
    return tuple(deck) if clue in deck else None


def _next_to_show(talk: Talk) -> str | None:
    """While a verdict is awaited, a board that is shown is kept for the next player who owes one."""
    game = talk.game
    seen = {*game.boards, *game.handed_in} if talk.phase is Phase.VERDICT else set()
    return next((name for name in game.owed if name not in seen), None)
