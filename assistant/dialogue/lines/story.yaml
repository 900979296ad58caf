# The colour in a game: assistant/story decides what is worth saying, and these are the words for it.
# The host is the AI: a little vain about its eyesight, quick to own up, and never rude about a drawing.
# `many` is `count` in words, and `thing` is `guess` with no article.
# A round has about 30 words to spare, so every line here is short.
story:
  # Before a guess
  stakes_all_against:
    - Everyone bet against this one.
    - Not one believer. How exciting.
    - Every minus is on this one.
    - You all doubt this one.
    - "It's {name} against the world."
    - All the minuses, on one board.
    - Everybody says I'll miss this.
    - "{name} has collected every minus."
    - A full set of minuses here.
    - The whole table expects a miss.
  stakes_all_for:
    - Everyone's backing this one. No pressure.
    - Every plus is on this one.
    - You all think this one's easy.
    - "The whole table believes in {name}."
    - A full set of pluses. Gulp.
    - Everybody says I'll get this.
    - "{name} has collected every plus."
    - The hot favourite. Deep breath.
  stakes_against:
    - "{many:cap} of you bet against this."
    - "{many:cap} minuses here. Rude."
    - "{many:cap} expect a miss."
    - I count {many} doubters.
    - "{many:cap} minuses. I'll show you."
    - "{many:cap} expect a flop."
    - This one has {many} minuses.
    - "{many:cap} votes of no confidence."
    - "{many:cap} minuses. Challenge accepted."
    - "{many:cap} hope I fail."
    - "{many:cap} bets on a miss."
    - "{many:cap} doubters. Noted."
  stakes_for:
    - "{many:cap} of you backed this."
    - "{many:cap} pluses. No pressure."
    - "{many:cap} expect a hit."
    - I count {many} believers.
    - "{many:cap} pluses. Gulp."
    - This one has {many} fans.
    - "{many:cap} votes of confidence."
    - "{many:cap} are counting on me."
    - "{many:cap} bets on a hit."
    - "{many:cap} pluses. I'm touched."
    - "{many:cap} pluses ride on this."
    - "{many:cap} backers. Fingers crossed."
  stakes_split:
    - "{many:cap} for, {many} against."
    - This one splits the table.
    - The bets are even here.
    - Opinions are divided.
    - Half of these bets are wrong.
    - The critics can't agree.
    - "{many:cap} pluses, {many} minuses. Awkward."
    - A controversial piece, this.
  stakes_finish:
    - "{name} could finish here."
    - This could take {name} home.
    - Hold your breath, {name}.
    - This could be it, {name}.
    - Big moment for {name}.
    - "{name}'s finish rides on this."
    - Don't watch, {name}.
    - "{name} needs just this."
  stakes_tiebreak:
    - If I get this, {name} wins.
    - This is for the game, {name}.
    - One right guess, and it's {name}'s game.
    - It all hangs on this, {name}.
    - No pressure, {name}. Only the whole game.
    - For the win, {name}.

  # After it
  right:
    - "{names} called it."
    - Good bet, {names}.
    - "{names} saw that coming."
    - That pays {names}.
    - Well judged, {names}.
    - "{names} knew it."
    - Shrewd, {names}.
    - "{names} bet right."
    - Spot on, {names}.
    - "{names} read me perfectly."
    - Nicely predicted, {names}.
    - "{names} may look smug."
  many_right:
    - "{many:cap} of you called it."
    - "{many:cap} good bets there."
    - "{many:cap} of you saw that coming."
    - That pays {many} of you.
    - "{many:cap} of you may look smug."
    - "{many:cap} winning bets."
  all_right:
    - You all called it.
    - Every bet pays.
    - You all bet right.
    - The crowd was right.
    - Good bets all round.
    - You all saw that coming.
    - Smug bettors all round.
    - Everybody predicted that.
  nobody_right_got:
    - So much for those minuses.
    - Sorry, doubters.
    - Those minuses look silly now.
    - The doubters get nothing.
    - Never doubt {name}.
    - "{name} will accept apologies later."
    - Bad day for minuses.
    - Have some faith next time.
  nobody_right_missed:
    - Sorry about your pluses.
    - And you believed in me.
    - There go the pluses.
    - No refunds, I'm afraid.
    - I've let the fans down.
    - Nobody saw that coming.
    - Apologies to the backers.
    - Those poor pluses.
  upset:
    - You were all wrong! Bonus space, {name}.
    - "{name} beats every minus! Bonus space."
    - What an upset! An extra space, {name}.
    - Take that, everyone! Bonus for {name}.
    - Against all odds! One extra, {name}.
    - "{name} has the last laugh, and a bonus."
    - The underdog bites! Bonus space, {name}.

  # The AI, about itself
  blunder:
    - Oh no. I was so sure.
    - Let's never mention this.
    - And I sounded so confident.
    - Oops. Strike that from the record.
    - Oh dear. I'm blushing inside.
  lucky:
    - Phew! That was a total guess.
    - Really? I mean, of course!
    - Pure skill. Mostly luck.
    - Phew! I meant that.
  streak:
    - That's {many} in a row, {name}!
    - "{many:cap} straight! I love your work, {name}."
    - "{many:cap} running. We understand each other, {name}."
    - "{name} is on fire: {many} in a row."
    - "{many:cap} on the trot for {name}!"
  streak_over:
    - And we'd had {many} in a row, {name}.
    - There goes our streak, {name}.
    - We were doing so well, {name}.
    - All good streaks must end, {name}.
  at_last:
    - At last, {name}! I understand your art.
    - Finally, {name}! It was me, not you.
    - "{name}, we've done it! Frame that one."
    - Worth the wait, {name}!
  same_wrong_word:
    - I said that in round {round}, too.
    - "{guess:A} again. One day I'll be right."
  blunder_word_right:
    - See? In round {round} I was just early.
    - I knew there'd be {guess:a} eventually.
  amends:
    - Forgive me round {round}'s {thing}, {name}?
    - That makes up for the {thing}, {name}.
    - Now forget round {round}'s {thing}, {name}.
  still_sore:
    - At least I didn't say {thing} again.
    - Still beats round {round}'s {thing}.
    - Not as bad as round {round}'s {thing}.

  # After a round
  match_point:
    - Match point! {names} needs {many} more.
    - "{names} is {many} from home. Match point!"
    - Somebody do something! {names} needs just {many}.
    - "{names} can smell the finish."
  match_point_shared:
    - Match point for {names}!
    - "{names} could both win next round!"
    - "{names} are both in reach!"
  match_point_open:
    - Next round could go to almost anyone!
    - It's a crowd at the finish!
    - Photo finish coming up!
  comeback:
    - From {many} behind, {name} leads!
    - What a comeback! {name} was {many} down.
    - "{name} leads, from {many} back! Who knew?"
    - Never write off {name}. Now in front!
  first_lead: ["{name} sets the pace.", "First into the lead: {name}.", "{name} is off to a flyer."]
  lead:
    - "{name} takes the lead!"
    - "{name} breaks clear!"
    - "New leader: {name}!"
    - "{name} edges in front!"
    - Look who's on top. {name}!
  lead_again:
    - "{name} is back in front!"
    - "{name} leads again!"
    - "{name} has the lead back!"
    - Back on top, {name}!
    - It's {name} in front once more!
  overtakes:
    - "{name} overtakes {other}!"
    - "{name} snatches the lead from {other}!"
    - Move over, {other}. {name} leads!
    - "{name} sails past {other}!"
    - It was nice while it lasted, {other}.
    - "{name} pinches top spot from {other}!"
  level:
    - "{name} catches {other}!"
    - "{name} and {other} are neck and neck."
    - You have company, {other}. It's {name}.
    - "{name} draws level with {other}."
    - Nothing between {name} and {other}.
  perfect:
    - A perfect round for {name}!
    - Four out of four, {name}!
    - "{name} gets the maximum!"
    - You can't do better than that, {name}.
  runaway:
    - "{name} is {many} clear. Anyone?"
    - Somebody catch {name}!
    - "{name} is a dot on the horizon."
  closing:
    - "{name} is closing in."
    - Here comes {name}!
    - "{name} is only {many} behind now."
  sweep:
    - I got every one. Hold your applause.
    - A clean sweep! I'm rather good.
    - Full marks for me. And you helped.
  whitewash:
    - I didn't get one. I blame the lighting.
    - Not a single one. I need glasses.
    - None at all. Please don't unplug me.
  all_level: [You're all level!, Dead level. All that work!, Everyone's tied again!]
  close: [It's anyone's game., This is getting tense., There's hardly anything in it.]

  # Co-Op and Practice
  coop_level: ["From {many} down, you're level!", "Level again! You were {many} behind."]
  coop_streak:
    - That's {many} in a row!
    - "{many:cap} straight. Are you telepathic?"
    - "{many:cap} running! What a team."
  coop_slump: ["Three misses running. It's me, not you.", "I'm in a slump. Big, simple shapes help me.", "I'm due a good one."]
  practice_streak: ["That's {many} in a row!", "{many:cap} straight! You're making me look good.", "{many:cap} running. Show-off."]

  # Classic
  team_streak:
    - That's {many} in a row!
    - "{many:cap} straight! Will anyone else get a turn?"
    - "{many:cap} running for {team}!"
    - "{team} are on fire: {many} in a row."
    - "{many:cap} on the trot!"
    - "{many:cap} in a row. Have you been practising?"
  team_at_last: ["The drought is over!", "Back in business, {team}!", "Worth the wait!", "I never doubted you."]
  difficult_done:
    - And that was a Difficult one, {name}!
    - Difficult? Not for {name}.
    - "{name} makes Difficult look easy."
    - They should rename that category.
  team_lead:
    - "{team} take the lead!"
    - That puts {team} in front!
    - "New leaders: {team}!"
    - "{team} nose ahead!"
    - And {team} go past!
    - Look who's on top!
  team_comeback: ["From {many} behind, {team} lead!", "What a comeback, {team}!", "Never write off {team}!"]
  team_level: [Neck and neck!, Dead level!, "Budge up, you're sharing.", Nothing between you!]
  team_in_reach: ["The finish is one good roll away.", "{team} can see the finish!", "Nearly home, {team}!"]

  # The end
  recap_comeback: "{name} was {many} behind in round {round}, and look at that."
  recap_tiebreak: After {rounds:#round}, it took a tie-break.
  recap_never_behind: "{rounds:#round}, and {name} was never behind."
  recap_seesaw: The lead changed hands {many} times in {rounds:#round}.
  recap_narrow: "{rounds:#round}, and just one space in it."
  recap_margin: "{rounds:#round}, and {many} spaces clear."
  recap_perfect: I got {got} out of {seen}. I shall be unbearable.
  recap_proud: ["I got {got} of your {seen} drawings, thank you very much.", "I got {got} out of {seen}. Not that I was counting."]
  recap_humbled: ["I got {got} of your {seen} drawings. I'm going to practise.", "I got {got} out of {seen}. You're ahead of your time."]
  recap_blunder:
    - And {name}, I'm sorry I called your {word} {guess:a}.
    - I'll be lying awake about calling {name}'s {word} {guess:a}.
  recap_blunder_unknown:
    - And {name}, I'm sorry about round {round}. It did look like {guess:a}.
    - I still say {name} drew {guess:a} in round {round}.
  recap_best: My finest moment was {name}'s {word}.
  recap_words: Between you, you guessed {got} of {seen:#word}.
  recap_team_comeback: "{team} were {many} squares behind at one point."
  recap_team_margin: "{other} were {count:#square} from home."
  recap_team_both_home: Both teams were on the finish. It doesn't get closer.
  awards: And now, the awards.
  award: "{title}: {name}. {why}"
  wins_running: By the way, that's {many} wins in a row for {name}. Somebody should do something.
  first_win: By the way, that was {name}'s first win ever!

  # Past games
  no_past: We haven't finished a game yet. History starts here.
  last_race: "{name} won the last game of {mode}, in {rounds:#round}."
  last_run: That made {many} wins in a row.
  last_team: "{team} won the last game of Classic, with {names}."
  last_coop_won: "{names} won the last game of Co-Op, with {score:#card} face up."
  last_coop_lost: I did, at Co-Op. {names} got {score:#card} face up.
  last_practice: So far there's only been Practice. Last time, {names} scored {score}.
  games_played: We've finished {count:#game}.
  most_wins: "{names} has the most wins, with {count}."
  most_wins_shared: "{names} share the most wins, with {count} each."
  quickest_win: "The quickest race to {spaces} was {name}'s, in {rounds:#round}."
  best_coop: The Co-Op record is {score:#card} face up, by {names}.
  best_practice: The Practice record is {score}, by {names}.
  old_blunder: And I once mistook {word:a} for {guess:a}, but nobody keeps records of that.
  never_met: Neither {name} nor {other} has beaten the other yet.
  rivals: "{name} leads {other}, {count:#win} to {lost}."
  rivals_level: "{name} and {other} are level, on {count:#win} each. Somebody should settle that."
  recalled: "{text}"

award_title:
  old_master: The Old Master
  mind_reader: The Mind Reader
  underdog: The Underdog
  favourite: The People's Favourite
  loyal_fan: The Loyal Fan
  on_a_roll: The Hot Streak
  masterpiece: The Masterpiece
  modern_art: The Modern Art Prize
  mystery: The Enigma
  good_sport: The Good Sport
  explainer: The Great Explainer
  golden_pencil: The Golden Pencil
  quick_draw: The Quickest Draw
  fearless: The Daredevil
  worth_framing: The Gallery Prize
  steady_hand: The Steady Hand
  team_player: The Team Player
  misunderstood: The Misunderstood Genius

# Each is read aloud after the name, and printed under it.
award:
  old_master: "{got} drawings guessed out of {seen}."
  mind_reader: "{count} bets right out of {bets}."
  underdog: Beat every minus at the table, {times}.
  favourite: Collected {count} pluses.
  loyal_fan: Backed {other} {times}.
  on_a_roll: "{many:cap} drawings guessed in a row."
  masterpiece: For the {word} in round {round}.
  modern_art: Made me see {guess:a} in round {round}.
  mystery: Left me baffled {times}.
  good_sport: Was there to the very end.
  explainer: Talked {count:#drawing} onto the board.
  golden_pencil: "{got} drawings guessed out of {seen}."
  quick_draw: Won {count:#All Play}.
  fearless: Got {count:#Difficult word} across.
  worth_framing: For drawing “{word}”.
  steady_hand: Got {count:#word} across.
  team_player: Part of a run of {many}.
  misunderstood: Drew {count:#word} that the world wasn't ready for.

keepsake:
  won: "{name} wins!"
  team_won: "{name} win!"
  coop_won: "{names} did it!"
  coop_lost: "{names} gave it a go"
  practice: The art of {names}
  unfinished: The story so far
  occasion: "{mode}, on {day}"
  out_of: "{score} out of {rounds}"
  drawing: "{name}'s {word}"
  untitled: Untitled, by {name}
  got: “Got it!”
  missed: “Is it {guess}?”
  no_idea: “No idea!”
  empty_frame: Draw the winners here
  more_pages: This page has {shown} of the {total} drawings. The rest follow in the PDF.
  lost: "Drawings that are no longer kept: {lost}."
  saved: One for the fridge! It's in the keepsakes folder, as a PDF and a picture.
  unsaved: "I couldn't save that page: {fault}."

gallery:
  shown:
    - "The gallery is open on the game's page: {count:#drawing}. Please don't touch the art."
    - "{count:#drawing}, on the game's page. Priceless, every one."
  no_screen: "I have {count:#drawing}, and no screen to hang them on. Say “save this game” for a page to print."

easy:
  on_for: Easy words for {name}.
  off_for: The usual words for {name}.
  offer_pictures: Or shall I give {name} easy clues, with pictures?
  for_whom: For which player?
  everyone: everyone
  kids_on: A kids' game! Easy words for everyone, and longer to draw.
  kids_off: Back to the usual words and timers.
  check_screen: They'll have to come from me, and not from cards. Shall I show them on the screen?
  check_phone: They'll have to come from me, and not from cards. Shall I send them by phone?

refused:
  no_drawings: There are no drawings to show yet.
  nothing_to_keep: There's no game to save yet.

# News that is told even when the round has no words to spare.
in_short:
  match_point:
    - Match point!
    - Match point, {names}!
    - "{names}'s close!"
  match_point_shared:
    - Match point!
    - Two can win!
    - Nearly there!
  match_point_open:
    - Match point!
    - Photo finish!
    - Anyone's game!
  lead: &lead
    - "{name} leads!"
    - "{name}'s ahead!"
    - "{name}'s top!"
    - "{name} in front!"
  lead_again: *lead
  overtakes: *lead
  comeback:
    - What a comeback!
    - "{name} leads!"
