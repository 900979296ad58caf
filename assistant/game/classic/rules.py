"""Classic's rules. A team rolls only after a right guess, and wins only at Finish on its own turn."""

from dataclasses import replace

from assistant.decks.categories import Category
from assistant.decks.own_words import Entry
from assistant.game.boards import Board
from assistant.game.classic.state import (
    DIE_FACES,
    Agree,
    CallTime,
    ChooseCategory,
    DealCard,
    Game,
    GoFirst,
    GotIt,
    Guessed,
    JoinTeam,
    KeepDrawing,
    Land,
    LeaveTeam,
    Miss,
    Missed,
    Move,
    Opened,
    PlaceTeam,
    Roll,
    Rolled,
    SetFinish,
    SetPicturist,
    Setup,
    SomeoneGotIt,
    Standing,
    StartWord,
    Team,
    TurnState,
    Won,
)
from assistant.game.classic.track import standard_track
from assistant.game.ending import EndAfter, EndNow
from assistant.game.outcome import NOT_NOW, Outcome, Refusal

_BETWEEN_WORDS = (TurnState.OPENING, TurnState.ROLLING, TurnState.LANDING, TurnState.READY)


def begin(setup: Setup) -> Game:
    standings = tuple(Standing(team, setup.track[0]) for team in setup.teams)
    return Game(standings, setup.track, setup.strictness, setup.own_die, setup.own_board, setup.left_out)


def apply(game: Game, move: Move) -> Outcome[Game] | Refusal:
    outcome = _record(game, move)
    if isinstance(outcome, Refusal) or (after := outcome.game).turn_state is not TurnState.READY:
        return outcome
    won = _won_by_lead(after) if after.last_round and after.round > after.last_round else None
    return Outcome(won.game, outcome.facts + won.facts) if won else outcome


def _won_by_lead(game: Game) -> Outcome[Game] | None:
    leader, *level = game.leaders
    if level:
        return None
    over = _fresh_word(replace(game, round=max(game.round - 1, 1)), _index(game, leader), TurnState.OVER)
    return Outcome(over, (Won(leader),))


def _record(game: Game, move: Move) -> Outcome[Game] | Refusal:
    match game.turn_state, move:
        case _, EndAfter() | EndNow() if game.own_board:
            return Refusal("lead_unknown")
        case turn_state, EndAfter(number) if turn_state is not TurnState.OVER:
            return Outcome(replace(game, last_round=number))
        case turn_state, EndNow() if turn_state is not TurnState.OVER:
            return _won_by_lead(game) or Refusal("nobody_ahead")
        case _, KeepDrawing(player, number, sighting, word, result):
            board = Board(player, number, sighting, word, result)
            return Outcome(replace(game, drawings=(*game.drawings, board)))
        case _, Roll(pips) if not 1 <= pips <= DIE_FACES:
            return Refusal("no_such_roll")
        case TurnState.OPENING, Roll(pips):
            return _roll_to_start(game, pips)
        case TurnState.ROLLING, Roll(pips):
            return _roll(game, game.turn.position, pips)
        case TurnState.LANDING | TurnState.READY, Roll(pips):
            return Refusal("no_roll_due") if game.rolled_from is None else _roll(game, game.rolled_from, pips)
        case TurnState.OPENING | TurnState.READY, GoFirst(team) if game.round == 1 and game.standing(team):
            return Outcome(_fresh_word(game, _index(game, team), TurnState.READY))
        case TurnState.ROLLING | TurnState.LANDING | TurnState.READY, Land():
            return _land(game, move)
        case TurnState.READY | TurnState.DRAWING, ChooseCategory(category):
            return _choose(game, category)
        case TurnState.READY, DealCard(card):
            return _deal(game, card)
        case TurnState.READY, StartWord():
            if game.card and not game.word:
                return Refusal("category_first")
            return Outcome(replace(game, turn_state=TurnState.DRAWING, rolled_from=None))
        case TurnState.DRAWING, CallTime():
            return Outcome(replace(game, turn_state=TurnState.LAST_CALL))
        case TurnState.DRAWING | TurnState.LAST_CALL, SomeoneGotIt():
            if game.all_play:
                return Outcome(replace(game, turn_state=TurnState.CLAIMING))
            return _got_it(game, game.turn.name)
        case TurnState.DRAWING | TurnState.LAST_CALL | TurnState.CLAIMING, GotIt(team) if game.standing(team):
            return _got_it(game, team)
        case TurnState.DRAWING | TurnState.LAST_CALL, Miss():
            missed = Missed(game.word.word if game.word else None, game.all_play, game.others[0].name)
            return Outcome(_next_word(game, _index(game, missed.passes_to), TurnState.READY), (missed,))
        case turn_state, Agree() if turn_state is not TurnState.OVER:
            return Outcome(_agree(game, move))
        case turn_state, JoinTeam(player, team) if turn_state in _BETWEEN_WORDS and game.standing(team):
            return _join(game, player, team)
        case turn_state, LeaveTeam(player) if turn_state in _BETWEEN_WORDS:
            return _leave(game, player)
        case turn_state, SetPicturist(player) if turn_state in _BETWEEN_WORDS:
            return _set_picturist(game, player)
        case turn_state, SetFinish(finish) if turn_state is not TurnState.OVER:
            return _set_finish(game, finish)
        case turn_state, PlaceTeam(team, position) if turn_state in _BETWEEN_WORDS and game.standing(team):
            return Outcome(_place(game, team, min(max(position, 0), game.finish)))
    return NOT_NOW


def _index(game: Game, team: str) -> int:
    return [standing.name for standing in game.standings].index(team)


def _with(game: Game, changed: Standing) -> Game:
    standings = tuple(changed if standing.name == changed.name else standing for standing in game.standings)
    return replace(game, standings=standings)


def _fresh_word(game: Game, turn_index: int, turn_state: TurnState) -> Game:
    return replace(game, turn_index=turn_index, turn_state=turn_state, card=(), wild_choice=None)


def _next_word(game: Game, turn_index: int, turn_state: TurnState) -> Game:
    following = replace(game, round=game.round + 1)
    for standing in game.sketching:
        index = (standing.picturist_index + 1) % len(standing.team.players)
        following = _with(following, replace(standing, picturist_index=index))
    return _fresh_word(following, turn_index, turn_state)


def _roll_to_start(game: Game, pips: int) -> Outcome[Game]:
    game = _with(game, replace(game.turn, opening_roll=pips))
    if game.turn_index + 1 < len(game.standings):
        return Outcome(replace(game, turn_index=game.turn_index + 1))
    rolls = tuple(standing.opening_roll or 0 for standing in game.standings)
    game = replace(game, standings=tuple(replace(each, opening_roll=None) for each in game.standings))
    if rolls.count(max(rolls)) > 1:
        return Outcome(replace(game, turn_index=0), (Opened(rolls, None),))
    game = _fresh_word(game, rolls.index(max(rolls)), TurnState.READY)
    return Outcome(game, (Opened(rolls, game.turn.name),))


def _roll(game: Game, start: int, pips: int) -> Outcome[Game]:
    # Only the table knows where its own board ends.
    position = min(start + pips, game.finish - 1 if game.own_board else game.finish)
    moved = _with(game, replace(game.turn, position=position, square=game.track[position]))
    moved = _fresh_word(moved, game.turn_index, TurnState.LANDING if game.own_board else TurnState.READY)
    return Outcome(replace(moved, rolled_from=start), (Rolled(game.turn.name, pips, position),))


def _land(game: Game, move: Land) -> Outcome[Game] | Refusal:
    start = game.turn.position
    if move.finish:
        position, square = game.finish, replace(move.square or game.track[-1], all_play=True)
    elif move.square is None:
        return NOT_NOW
    else:
        position, square = start, move.square
        if game.turn_state is TurnState.ROLLING:
            # No roll was called, so the nearest square of that colour stands in for it.
            reach = range(start + 1, min(start + DIE_FACES, game.finish) + 1)
            position = next((at for at in reach if game.track[at].category == square.category), start + 1)
        position = min(position, game.finish - 1)
    landed = _with(game, replace(game.turn, position=position, square=square))
    if game.turn_state is TurnState.ROLLING:
        landed = replace(landed, rolled_from=start)
    if game.turn_state is TurnState.READY and square.category == game.turn.square.category:
        return Outcome(landed)
    return Outcome(_fresh_word(landed, game.turn_index, TurnState.READY))


def _choose(game: Game, category: Category) -> Outcome[Game] | Refusal:
    if not game.wild:
        return Refusal("not_wild")
    if category in game.left_out:
        return Refusal("category_left_out", {"category": category.label})
    if game.turn_state is TurnState.DRAWING and game.card:
        return NOT_NOW
    return Outcome(replace(game, wild_choice=category))


def _deal(game: Game, card: tuple[Entry, ...]) -> Outcome[Game] | Refusal:
    if card and len(card) != (len(Category) if game.wild else 1):
        return NOT_NOW
    return Outcome(replace(game, card=card, wild_choice=None))


def _got_it(game: Game, team: str) -> Outcome[Game] | Refusal:
    own_turn = team == game.turn.name
    if not own_turn and not game.all_play:
        return Refusal("not_their_word", {"team": game.turn.name})
    guessed = Guessed(team, game.word.word if game.word else None, took_the_die=not own_turn)
    if own_turn and game.for_the_game:
        return Outcome(replace(game, turn_state=TurnState.OVER), (guessed, Won(team)))
    index = _index(game, team)
    at_finish = game.standings[index].position == game.finish
    return Outcome(_next_word(game, index, TurnState.READY if at_finish else TurnState.ROLLING), (guessed,))


def _agree(game: Game, move: Agree) -> Game:
    own_board = game.own_board if move.own_board is None else move.own_board
    left_out = game.left_out if move.left_out is None else move.left_out
    agreed = replace(
        game,
        left_out=left_out,
        strictness=move.strictness or game.strictness,
        own_die=game.own_die if move.own_die is None else move.own_die,
        own_board=own_board,
        turn_state=TurnState.READY
        if game.turn_state is TurnState.LANDING and not own_board
        else game.turn_state,
    )
    swapped = agreed.category != game.category or game.wild_choice in left_out
    return replace(agreed, card=(), wild_choice=None) if swapped else agreed


def _set_finish(game: Game, finish: int) -> Outcome[Game] | Refusal:
    leader = max(game.standings, key=lambda standing: standing.position)
    if finish <= leader.position or leader.position == game.finish:
        return Refusal("track_too_short", {"name": leader.name, "space": leader.position})
    squares = (*game.track[:-1], *standard_track(finish)[game.finish :])
    return Outcome(replace(game, track=(*squares[:finish], game.track[-1]), last_round=None))


def _place(game: Game, team: str, position: int) -> Game:
    standing = game.standings[_index(game, team)]
    placed = _with(game, replace(standing, position=position, square=game.track[position]))
    if team != game.turn.name or game.turn_state is not TurnState.READY:
        return placed
    return _fresh_word(replace(placed, rolled_from=None), game.turn_index, TurnState.READY)


def _reseat(before: Game, after: Game) -> Game:
    """Drops the card if the picturist has changed, since whoever has seen it can no longer guess it."""
    same = [standing.picturist for standing in before.sketching] == [s.picturist for s in after.sketching]
    return after if same else replace(after, card=(), wild_choice=None)


def _leave(game: Game, player: str) -> Outcome[Game] | Refusal:
    standing = game.team_of(player)
    if standing is None:
        return NOT_NOW
    players = tuple(name for name in standing.team.players if name != player)
    if not players:
        return Refusal("last_of_team", {"player": player, "team": standing.name})
    index = standing.picturist_index - (standing.team.players.index(player) < standing.picturist_index)
    smaller = replace(standing, team=Team(standing.name, players), picturist_index=index % len(players))
    return Outcome(_reseat(game, _with(game, smaller)))


def _join(game: Game, player: str, team: str) -> Outcome[Game] | Refusal:
    standing = game.standings[_index(game, team)]
    if player in standing.team.players:
        return Outcome(game)
    left = _leave(game, player) if game.team_of(player) else Outcome(game)
    if isinstance(left, Refusal):
        return left
    return Outcome(_with(left.game, replace(standing, team=Team(team, (*standing.team.players, player)))))


def _set_picturist(game: Game, player: str) -> Outcome[Game] | Refusal:
    standing = game.team_of(player)
    if standing is None:
        return NOT_NOW
    chosen = replace(standing, picturist_index=standing.team.players.index(player))
    return Outcome(_reseat(game, _with(game, chosen)))
