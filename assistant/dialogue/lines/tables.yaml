# Ending early, sitting out, helpers and fouls.
last_round:
  versus: Round {round} is the last. Whoever leads after it wins.
  coop: Round {round} is the last. You need more cards up than down.
  practice: This word is the last.
  classic: This word is the last. Whichever team is ahead after it wins, and if you're level we play on.

ending:
  check: Stop the game here, and name the winner?
  stopped: We'll stop here.
  drawn: If you stop here, it's a draw between {names}. Race for it, or say “quit”.
  teams_level: You're level, so if you stop here it's a draw. Play on, and the first team to get ahead wins.

seats:
  who_sits_out: Who's sitting out?
  sits_out_this: "{name} sits this round out, and stays on {space}."
  sits_out_next: "{name} will sit the next round out, and won't lose any ground."
  check_back: Welcome back! Is {name} playing this round after all?
  back: "{name} is back in."
  back_later: "{name} is back in from the next round."
  needs_everyone: This game can't go on without them. Say “take a break”, or tell me who has to go.
  team_plays_on: That's fine. The team plays on, and {name} keeps a place in it.
  draws_instead: "{other} draws in place of {name}."
  all_at_once: Nobody goes first. Everyone draws at once.
  who_gives: Who's giving the clues?
  who_moves: Which player?
  host_takes_over: Bye, {name}! I'll give the clues from here, and the cards stand.
  whose_seat: Whose seat is being shared?
  who_shares: Who's playing with {name}?
  check_share: Shall {name} and {partner} play as one?
  sharing: "{name} and {partner} play as one, with one clue and one score. Either name will do."
  share_in_teams: In Classic, any two of a team may draw together.
  who_is_helped: Who needs a helper?
  who_helps: Which player is helping {name}? If it's someone who isn't playing, just say no.
  helps: "{helper} reads {name}'s clues and whispers them, and doesn't bet on {name}'s drawings."
  no_helper: "{name} has no helper now."
  reading_for: "{helper}, for {name}"
  cannot_whisper: Everyone hears my speaker, but I can use headphones or a phone, if you say “{name} uses headphones” or “{name} uses a phone”.
  how_to_help: A helper can read the clue and whisper it. Say, for example, “{helper} helps {name}”.
  helper_later: A helper can read the clue and whisper it. Tell me who helps whom once the game has begun.
  anyone_may_help: Anyone who isn't guessing it can read the clue and whisper it.

foul:
  while_drawing: Pictures only, with no letters or numbers! Anything written must be rubbed out.
  check_void: That's against the rules. Shall {name}'s drawing score for nobody?
  voided: "{name}'s drawing scores for nobody."
  check_card: Does that foul cost you the card?
  card_lost: That foul costs the card.
  time_lost: That costs {seconds:time}.
  nothing_to_lose: There's no card to lose for that. Say “fouls cost time” or “fouls cost the card” for next time.
  check_word: That's against the rules. Is the word lost?
  in_all_play: That's against the rules, so that team can't take this word. Tell me if the other team gets it.

penalty:
  none: A foul gets a warning, and costs nothing.
  time: Agreed. A foul costs {seconds:time}.
  card: Agreed. A foul turns the card face down. Say “undo” if I call one wrongly.

undo:
  EndAfter: "Undone: we play to the end."
  EndNow: "Undone: the game goes on."
  SitOut: "Undone: {player} is playing."
  Forfeit: "Undone: that was no foul."

refused:
  nobody_ahead: Nobody has scored yet, so there's no winner. You can say “new game” or “quit”.
  winner_unknown: You're keeping the score, so tell me who won when you stop.
  lead_unknown: Only you can see your board. Whichever team is further along when you stop has won.
  sitting_out_a_race: Nobody can sit out a tie-break. Say “take a break”, or tell me who has to go.
  too_few_to_draw: A round needs two players. Say “take a break” to wait.
  last_player: That would leave nobody. Say “quit”, and I'll save the game.
  helped: Not on a drawing that you helped with. {others:or}?
  own_partner: It takes someone other than {name} to share a seat.
  own_helper: The helper has to be someone other than {name}.
