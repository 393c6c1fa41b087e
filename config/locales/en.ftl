# Everything that a player reads, in English. Many players are children: keep it warm, short and plain.
# Commands, their options and the values in `backticks` are typed, so they stay in English in every language.
# $player, $host, $guest and the like are mentions; $mark is an emoji; $when reads like "in 3 minutes".
# Fluent does not let a continuation line begin with * [ or . so bold begins there with {"**"}.

# The language's own name for itself.
language = English

## Small words

on = on
off = off
seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
# $weekday is 1 for Monday. $hour reads like 20:00, and $zone like Europe/Berlin.
local-time = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} { $hour } ({ $zone })
computer = Computer ({ $level })
former-player = a former player
whoever-accepts = whoever accepts
# Where one of Ultimate's small boards is. It follows the board's number in brackets: "5 (centre)".
board-place = { $board ->
    [1] top left
    [2] top middle
    [3] top right
    [4] middle left
    [5] centre
    [6] middle right
    [7] bottom left
    [8] bottom middle
   *[9] bottom right
}
# A cell in Ultimate, such as "53 (centre board, cell 3)". $board is the board's number.
cell-on-board = { $number } ({ board-place } board, cell { $cell })

level-easy = easy
level-medium = medium
level-hard = hard
level-perfect = perfect
level-adaptive = adaptive
controls-buttons = Buttons
controls-reactions = Reactions
pace-live = live (minutes for a move)
pace-slow = slow (a day for a move)
first-random = random
first-me = me
first-opponent = my opponent
format-arena = Arena
format-knockout = Knockout
period-ratings = ratings
period-month = this month
period-last-month = last month
layout-phone = phone (1 2 3 on top)
layout-numpad = numpad (7 8 9 on top)

variant-classic = Classic
variant-misere = Misère
variant-vanishing = Vanishing
variant-4x4 = 4×4
variant-5x5 = 5×5
variant-ultimate = Ultimate
# A rule has at most 100 characters, as a menu shows it.
rules-classic = Three in a row wins.
rules-misere = Three in a row loses!
rules-vanishing = Three in a row wins, but your fourth mark removes your oldest.
rules-4x4 = Four in a row wins.
rules-5x5 = Four in a row wins.
rules-ultimate = Win three small boards in a row. Your cell sends the other player to that board.

## Buttons: a word or two, as three must fit across a phone.

button-accept = Accept
button-decline = Decline
button-resign = Resign
button-yes-resign = Yes, resign
button-offer-draw = Offer draw
button-accept-draw = Accept draw
button-rematch = Rematch
button-review = Review
button-hint = Hint
button-undo = Undo
button-board = Board { $board }
button-other-board = Other board
button-solo = Play the computer
button-find-game = Find a game
button-challenge-friend = Challenge a friend
button-my-games = My games
button-leaderboard = Leaderboard
button-change-game = Change game
button-how-to-play = How to play
button-words = Use a screen reader
# $name is a preference's English name, such as "sounds".
button-turn-on = Turn on: { $name }
button-turn-off = Turn off: { $name }
# Start and End go to the first and the last position of a review.
button-start = Start
button-previous = Previous
button-next = Next
button-end = End
button-key-move = Key move
button-other-side = Other side
button-try-again = Try again
button-show-me = Show me
button-next-level = Next level
button-next-lesson = Next lesson
button-lessons = All lessons
button-puzzle = Daily puzzle
button-share = Share
button-join = Join
button-leave = Leave
button-start-now = Start now
button-cancel = Cancel
button-yes-cancel = Yes, cancel
button-skip-week = Skip this week
button-yes-leave = Yes, leave
button-lift-ban = Lift the ban
button-standings = Standings
button-use-role = Use this role
button-forget = Delete my data
button-reset = Clear all records

## The home card, which players know as the main menu

home =
    ❌⭕ **Tic-tac-toe**
    Play someone here, or the computer. One press and you're in!
whom = Who would you like to play? It will be **{ $variant }**, { $pace }.
whom-pick = Pick a friend
change-game = **Your usual game.** The buttons below and on the main menu will start it, in every server.
choice-pace = With people: { $pace }
how-to-play =
    {"**"}How to play**
    Take turns to put your mark in a free cell. Lines go across, down or corner to corner. Press **Change game** on the main menu to pick one of these:
# Each of these is below a small board.
example-classic = X has won, on 1, 5 and 9.
example-misere = X has lost, by filling the top row.
example-vanishing = X has three marks, so the oldest, on 1, is fading.
example-4x4 = X has won, from corner to corner.
example-5x5 = X has won, with four in the middle row.
example-ultimate = X has won the centre board. O has just played a bottom right cell, so X must play on the bottom right board.
# With the rules and their boards above it, this must stay under 4,000 characters.
help =
    {"**"}Commands**, if you like to type
    `/ttt help` shows the main menu
    `/ttt play` challenges a friend, or anyone, on your own terms
    `/ttt solo` plays the computer, with `/ttt hint` and `/ttt undo`
    `/ttt together` is for two people on one phone
    `/ttt move` plays a cell, and `/ttt board` brings your board back down
    `/ttt draw` offers a draw, and `/ttt resign` leaves your game
    `/ttt tournament` runs a game night
    `/ttt learn`, `/ttt puzzle`, `/ttt games` and `/ttt leaderboard` do as their buttons do
    `/ttt profile`, `/ttt history`, `/ttt preferences` and `/ttt forget-me` are about you

## Challenges

challenge = { $guest }, { $host } challenges you to tic-tac-toe!
challenge-open = { $host } wants to play tic-tac-toe. Who's in?
challenge-rematch = { $guest }, { $host } would like a rematch!
challenge-expires = This challenge expires { $when }.
challenges-met = You both asked for the same game, so it's on! { $link }
waiting = I'll mention you when someone accepts. You can play the computer while you wait.
waiting-others = These players are waiting for a game too:
terms-first-random = First move: picked at random
terms-first = First move: { $player }
terms-match = A match of up to { $games } games, taking turns to start
terms-mark = { $player } plays { $mark }
terms-time = Time for each move: { $time }
terms-reactions = Move with number reactions
terms-numpad = Numbered like a numpad, 7 8 9 on top
note-no-reactions-in-variant = Reactions work only in classic and misère, so this game uses buttons.
note-no-reactions-here = I can't see reactions here, so this game uses buttons.
note-reactions-failed = This game uses buttons, as I can't add reactions here. That needs Add Reactions and Read Message History.
note-no-reactions-in-private = A private board can't have reactions, so this game uses buttons.
note-no-slow-pace-here = Slow games need me to be in the server, so this one is live.

## The board

players-together = { $player } is sharing a screen: take turns as { $x } and { $o }.
score = Score: { $host } { $left } – { $right } { $guest }{ $draws ->
    [0] {""}
    [one] , with { $draws } draw
   *[other] , with { $draws } draws
}
last-move = Last move: { $mark } on { $cell }.
boards-won = { $fill } Boards won by { $mark }: { $boards }
fading = { $face } on { $cell } is a fading { $mark }: it goes with that player's next move.
# $board reads like "5 (centre)", as do the $boards above.
play-on-board = Play on board { $board }.
choose-board = Free choice: pick a board, then a cell.
how-to-react = React with a cell's number to play it. Taking a reaction off counts as pressing it.
reaction-too-early = ✋ { $player }, it isn't your turn yet. When it is, press { $cell } again.
reaction-taken = ✋ { $player }, { $cell } is taken. Pick a free cell.
draw-offered = 🤝 { $player } offers a draw. Accept it, or play on to say no.
deadline = Time runs out { $when }.
# These two end with the player and then the mark, in every language.
turn = **Your turn:** { $player } { $mark }
turn-computer = Thinking: { $player } { $mark }
board-moved = This game has moved to a newer message: { $link }
board-renewed = This board had buttons from an older version of me. It has new ones now, so please press again.
posted-below = Done! It's just below.

start = 🎲 { $starter } starts as { $mark }, against { $other }. Have fun! { $link }
reminder = ⏰ { $player }, it's your turn! Time runs out { $when }. { $link }
opponent-moved = { $player }, { $mark } played { $cell }.
tune = 🎵 Good game!

## A board in words, for screen readers. The terminal shows these too, so they have no emoji or markup.
## $mark is X or O, $cells reads like "1, 5, 9", and $board like "5 (centre)".

position-top-row = The top row is numbered { $cells }.
position-marks = { $mark } has { $cells }.
position-free = Free: { $cells }.
position-empty = No marks yet.
position-fading = { $mark } on { $cell } goes with that player's next move.
# One of these two begins each small board's line.
position-board = Board { $board }.
position-board-in-play = Board { $board } is in play.
position-won = Won by { $mark }.
position-full = Full, with no winner.

## Endings

line = { $mark } made a line: { $cells }.
line-of-boards = { $mark } won a line of boards: { $cells }.
congratulations = 🎉 **Congratulations**, { $player }, you win!
computer-wins = The computer wins this one. Press Review to see what would have stopped it!
draw = 🤝 **It's a draw!** Well played, both of you.
# The terminal shows this one too.
draw-dead = No one can make a line any more.
draw-agreed = Both players agreed to stop here.
resigned = { $player } resigned.
timed-out = { $player } ran out of time.
called-off-declined = { $guest } declined the challenge from { $host }. Maybe another time!
called-off-withdrawn = { $host } has taken the challenge back.
called-off-expired = The challenge from { $host } has expired.
called-off-left = Called off with no result: a player left before each had made a move.
called-off-no-move = Called off with no result: time ran out before each player had made a move.
called-off-idle = Called off with no result, after a day without a move.
called-off-replaced = Called off with no result, to make way for a newer game.
called-off-admin = Called off by an admin, with no result.
called-off-unreachable = Called off with no result, as I couldn't show the game here.
ratings = Rating: { $host } · { $guest }
# $change reads like "@ada 1500 → 1662 (+162)".
rating-settling = { $change }, still settling
unrated-outside-server = Not rated: ratings are kept only in servers that I have joined.
unrated-starter-chosen = Not rated: the first player was chosen.
unrated-daily-limit = Not rated: you two have had your { $limit } rated games for today.
unrated-tie-break = Not rated: it was a tie-break.
unrated-erased = Not rated: a player who deletes their data has no rated games for a day.
unrated-forfeit = It counts as a win in the tournament. It isn't rated or recorded, as it ended before each player had made a move.
unrated-computer = Not rated: it was against the computer.
unrated-helped = Not rated: it was against the computer, and you had a hint or took a move back.
unrated-retry = Not rated or recorded: it was a second try.
unrated-together = Not rated or recorded: it was played on one account.

## Matches and tournaments. $hall is the tournament's channel.

match-game = **Game { $number }** of a match of { $games }
match-goes-on = The next game is just below.
match-won = 🏆 { $player } wins the match!
match-drawn = The match ends level.
match-called-off = The match ends here.
match-left = { $player } left the match.
tournament-game = **Game { $number } of { $games }** in the tournament in { $hall }
tie-break-game = **Tie-break { $number } of { $games }** in the tournament in { $hall }
pairing-next = If you have another game, I'll call you to it. The standings are in { $hall }.
pairing-withdrawn = { $player } is out for now, and can press **Join** in { $hall } to get back in while the arena lasts.
pairing-out = { $player } is out of the tournament. The standings are in { $hall }.
pairing-level = You are still level, so the pairing goes to the higher seed: { $player }.
# The name of a thread.
table = Table { $number }

tournament = 🏆 **{ $format } tournament** · { $variant }
tournament-starts = Starts { $when }: { $time }
terms-arena = For { $time }, play two games against each new opponent. A win is 2 points, and a draw 1.
terms-knockout = Play two games against each opponent. Win to go on to the next round!
terms-prize = Prize: { $role }
terms-weekly = Every week
tournament-entries = { $count ->
    [0] No one is in yet. Press **Join** to play!
   *[other] **In so far ({ $count } of { $most }):** { $names }
}
tournament-call = It starts { $when }! Not in yet? Press **Join** here: { $link }
# $players can be one player or several.
started-without = { $players }, this tournament has started without you, as you are playing in another: { $link }
join-later = Once you are free, you can press **Join** there.
dropped-gone = Left out, as they are no longer in the server: { $names }
dropped-busy = Left out, as they were playing in another tournament: { $names }
arena-running = It's on, and you can still join! It ends { $when }.
arena-playing-out = Time is up! The last games are being played.
knockout-running = It's on!
# $left is 1 in the final. $players is how many the round has room for.
round = { $left ->
    [1] Final
    [2] Semi-final
    [3] Quarter-final
   *[other] Round of { $players }
}
waits = { $player } waits for an opponent
withdrawn = out
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
no-more-tables = I couldn't make or use threads, so new games are played in this channel. An admin can see why with `/ttt-admin check`.
finish-won = **Final standings**
finish-unplayed = It ended with no winner. A winner must be in the lead, and must have made a move.
finish-abandoned = It ended with no winner, as no one was left in it.
finish-too-few = It ended with no winner, as there were too few players.
finish-missed = It didn't take place: Discord or I was away at its start, and for more than ten minutes after.
finish-skipped = It was skipped this week.
finish-cancelled = It was cancelled, with no winner.
finish-unreachable = It ended with no winner, as I couldn't show its games here.
series-goes-on = It comes back every week, and the next one is below.
series-ends = It won't come back next week. `/ttt tournament` starts a new one.
# These say why two players with the same points have different places.
decided-wins = On equal points, more wins come first.
decided-games-between = On equal points and wins, the games between those players decide.
decided-moved = Only someone who has made a move can be first.
decided-level-final = The final was level, so the higher seed won. Seeds go by rating, and then by who joined first.
decided-round = Whoever got further comes first, whatever the points.
decided-seed = On equal points in the same round, the higher seed comes first.
decided-earlier = On equal points and wins, whoever got there first comes first.
tournament-congratulations = 🎉 **Congratulations**, { $player }, you win the tournament!
tournament-shared = 🎉 **Congratulations**, { $players }, you win the tournament together!
tournament-thanks = Thank you all for playing. The standings: { $link }
tournament-moved = This tournament has moved to a newer message: { $link }
prize-not-given = I couldn't hand over the prize. { $why }
joined = You're in! It starts { $when }, and I'll mention you when your board is ready.
joined-early = You're in! It starts { $when }. I'll mention you ten minutes before, and again when your board is ready.
joined-late = You're in! I'll mention you as soon as you have an opponent.
left = You have left the tournament.
started = It's starting!
cancelled = The tournament is cancelled.
skipped = This week is skipped. I'll post the next one now.
confirm-cancel = Cancel this tournament? It ends with no winner, and that can't be undone.
confirm-cancel-weekly = **Skip this week** ends only this tournament, with no winner. **Yes, cancel** ends it for every week to come, too.
confirm-leave = Leave this knockout? Your opponent goes on, and you can't join again.
weekly-by-utc = This server has no time zone, so the tournament repeats by UTC, and will move by an hour when your clocks change. To keep its hour, cancel it, choose a `timezone` in `/ttt-admin settings`, and open it again.
# These four are suggested while a time is typed. They have no markup, and at most 100 characters.
suggest-wait = in { $time }
suggest-start = Type a wait or a time within 31 days, like 20m, 1h 30m or fri 20:00
suggest-zone = Add your time zone, like Europe/Berlin, or pick one below
suggest-duration = Type a time from { $least } to { $most }, like 90s or 5m
no-threads-here = This kind of channel has no threads, so the games will be played right here.
no-threads-allowed = The games will be played in this channel, as I lack **Create Public Threads** or **Send Messages in Threads** here. With both, each pair gets a thread in your next tournament.
unfit-special = Pick an ordinary role: not everyone's, an app's, or one that has been deleted.
unfit-powerful = A winner's role must be only a badge: no permission that everyone doesn't have, and none from any channel.
unfit-beyond-asker = You can pick only a role that you could give by hand: that takes **Manage Roles**, and a role of your own above it.
unfit-beyond-bot = I need **Manage Roles** for it, and my own role must be above it in the server's list.

## Months, and the results channel. $month reads like 2027-01.

month = 🏆 **Points in { $month }: { $variant }** · page { $page }
all-variants = All variants
# This is the month that is shown, which can be a past one.
month-empty = No one has played a rated game in this month.
month-rules = In rated games a win is 2 points and a draw 1. Only a pair's first { $games } count, and the winner needs { $rivals } different opponents.
month-ties = On equal points, more wins come first, and then whoever got there first.
opponents = { $count ->
    [one] { $count } opponent
   *[other] { $count } opponents
}
month-over = 🏆 **The best of { $month }**
month-champion = 👑 { $player } is the champion of the month!
month-no-champion = There is no champion, as no one had { $rivals } different opponents.
result-won = **{ $winner }** beat { $loser }
result-drawn = { $one } and { $other } drew
result-stopped = { $one } and { $other } stopped early
result-match = match, { $left } – { $right }
result-timed-out = { $player } ran out of time
result-left = { $player } left
result-tournament = **{ $winner }** won, of { $players } players
result-shared = **{ $winners }** shared first place, of { $players } players

## Private answers

confirm-resign = Resign this game? It counts as a loss.
confirm-resign-unrecorded = Resign this game? The other side wins, and nothing is recorded.
confirm-call-off = Leave this game? It has only just begun, so it's called off with no result.
confirm-forfeit = Resign this game? If you leave before you have both moved, your opponent wins it and you are taken out of the tournament.
confirm-leave-match = Leave this game? If you leave before you have both moved, you lose the whole match.
which-game = Which of your games do you mean?
which-tournament = in the tournament in { $hall }
which-private = only you see it
board-at-table = Your game is at its table: { $table }
done-move = You played { $cell }. { $link }
done-reply = The computer played { $cell }.
done-won = You win! 🎉
done-drawn = It's a draw!
done-lost = You lost this one. Better luck next time!
done-undo = Your move is taken back. { $link }
done-resign = You resigned. Better luck next time!
done-call-off = It's called off, with no result.
done-forfeit = You resigned before each had made a move, so you are out of the tournament.
done-leave-match = You left the match, so your opponent wins it.
done-offer-draw = You offered a draw. { $link }
done-accept-draw = You agreed to a draw. { $link }
games = **Your games**
games-none = You have no games or challenges here. Would you like one?
games-your-turn = **Your turn**
games-challenged = **Challenges you**
games-their-turn = Their turn
games-challenging = Not accepted yet

## The coach. The terminal shows these too, so they have no emoji or markup. A child of seven should know every word.
## $you and $them are the two marks.

hint = Try { $cell }. { $reason }
hint-lost = This is a hard spot: the computer can win if it makes no mistake. That happens to everyone!
hint-mistake = It went wrong at move { $ply }, when you played { $cell }.
hint-undo = You can take your moves back with Undo, or play on.
hint-again = Ask for a hint again, and I'll show you.
idea-wins = You can win right now! Can you see where?
idea-blocks = Look out: the computer can win next move. Can you see where?
idea-only-move = There's just one cell left to play. Can you find it?
idea-two-threats = One move gives you two ways to win. Can you find it?
idea-leads-to-win = You can win this game, whatever the computer does! Which move would start it?
idea-takes-board = You can win a small board. Can you see where?
idea-saves-board = The computer has nearly won a small board. Can you block it?
idea-stops-fork = The computer wants to get two ways to win. How can you stop that?
idea-threatens = Can you get ready to win on your next move?
idea-avoids-line = Careful: a line of yours would lose. Which cells make one?
idea-most-lines = Which free cell is on the most lines that you can still make?
idea-spoils-line = The computer has started a line. Can you get in its way?
idea-sends-well = Your cell sends the computer to a small board. Find one that it can't win yet.
idea-only-safe = Only one move is safe here. For each cell, think what the computer would do next.
idea-safe = No one is ahead. Pick a cell, and think what the computer would do next.
idea-holds-out = Look for the move that keeps the game going the longest.
idea-promising = Before you move, look at the board that your cell sends the computer to.
reason-wins = It wins the game!
reason-blocks = It blocks a line that { $them } had nearly made.
reason-only-move = It's the only cell to play.
reason-two-threats = It gives you two ways to win, and { $them } can only stop one.
reason-leads-to-win = It starts a win that { $them } can't stop.
reason-takes-board = It wins that small board.
reason-saves-board = It blocks { $them } on that small board.
reason-stops-fork = It stops { $them } from getting two ways to win.
reason-threatens = It gets you ready to win on your next move.
reason-avoids-line = It makes no line of yours.
reason-most-lines = No free cell is on more lines that you can make.
reason-spoils-line = It gets in the way of a line that { $them } has started.
reason-sends-well = It sends { $them } to a board that { $them } can't win yet.
reason-only-safe = It's the only safe move: after any other, { $them } can win.
reason-safe = It's a safe move: you can still get a draw.
reason-holds-out = It keeps the game going the longest.
reason-promising = It looks like the best move.

# A review. $cell was played, $better is a better move, and $dangers are the other side's cells.
review-side = You are { $you }.
review-start = The board before the first move.
review-step = Move { $ply } of { $plies }: { $mark } on { $cell }.
point-missed-win = You played { $cell }, but { $better } would have won at once!
point-missed-block = { $them } was ready to win on { $dangers }, and you didn't block it.
point-made-line = { $cell } made a line of yours, and a line loses.
point-missed-fork = You missed a way to get two ways to win.
point-gave-away = Playing { $cell } was a mistake.
point-lost-sooner = { $them } was already winning, and playing { $cell } made it easier.
point-doubtful = I think { $cell } was a mistake.
point-gave-choice = I think { $cell } was a mistake: it let { $them } pick any board.
point-forked = This beat you: { $them } got two ways to win, on { $dangers }. You could only block one.
point-beaten = This beat you: { $them } was ready to win on { $dangers }, and nothing could stop it.
point-cornered = This beat you: every cell that was left made a line of yours.
would-win = { $better } was better: it starts a win that { $them } can't stop.
would-draw = { $better } was better: with it, you can still get a draw.
would-lose = { $better } was a better try, even though { $them } could still win.
would-maybe = I think { $better } was better.
review-praise = Your best move was playing { $cell }, at move { $ply }. { $reason }
review-faultless = You made no mistakes. Well played!
review-no-fault-found = I found no big mistake of yours.
review-lost-from-start = You did all that you could! { $them } went first, and in this game the first player can always win.
review-stopped-early = This game stopped early, and I have no mistake to show you.
review-key-moves = Key moves: { $plies }
# Say "proven" only where the English does.
review-proven = I checked every move, so I'm sure: this is proven.
review-estimate = This is an estimate: my best guess.
review-empty = This game had no moves.
chart-chances = Your chances (an estimate)
chart-chances-line = Higher is better for you

# What a move does. $them plays $reply, and $other is the other mark. In "Show me", $them can be the player's own mark.
# $board reads like "5 (centre)".
punishment-wins = Then { $them } plays { $reply } and wins.
punishment-forks = Then { $them } plays { $reply }, and has two ways to win.
punishment-traps = Then { $them } plays { $reply }, and { $other } can't stop { $them } from winning next.
punishment-outlasts = Then { $them } plays { $reply }. The fading { $other } in the way is about to vanish, so { $them } wins next.
punishment-corners = Then { $them } plays { $reply }, and every cell that is left makes a line for { $other }.
punishment-takes-board = Then { $them } plays { $reply } and wins a small board.
punishment-blocks-and-threatens = Then { $them } blocks on { $reply }, and is ready to win.
punishment-blocks = Then { $them } blocks on { $reply }.
punishment-threatens = Then { $them } plays { $reply }, and is ready to win.
punishment-saves-board = Then { $them } plays { $reply }, and blocks { $other } on that small board.
punishment-threatens-board = Then { $them } plays { $reply }, and is ready to win that small board.
punishment-sends = Then { $them } plays { $reply }, which sends { $other } to board { $board }.
punishment-frees = Then { $them } plays { $reply }, and { $other } may pick any board.
punishment-plays = Then { $them } plays { $reply }.
punishment-makes-line = Then { $them } has to play { $reply }. That makes a line, so { $other } wins.
# One of these follows, where the board does not show it yet. Here $them is always the opponent.
outlook-fork = You have to block, and then { $them } gets two ways to win.
outlook-loss = { $moves ->
    [one] After that, { $them } can win in { $moves } more move, whatever you do.
   *[other] After that, { $them } can win in { $moves } more moves, whatever you do.
}
outlook-own-line = After that, { $them } can keep going until you have to make a line.
outlook-late-loss = After that, { $them } can win, whatever you do.
outlook-no-win = Now { $them } can stop you from winning.
outlook-slower-win = You can still win, but it takes longer.
outlook-lost-board = I think { $them } can win a small board soon after.
outlook-free-choice = I think you will soon have to let { $them } pick any board.
outlook-harder = I think that makes the game harder for you.
show-start = Let's see what can happen after this move.
show-step = What can happen: step { $step } of { $steps }

# The `adaptive` computer plays on a ladder, which has $count rungs.
rung = Ladder: rung { $number } of { $count }
rung-up = You climb to rung { $number } of { $count }!
rung-next = Your next game is on rung { $number } of { $count }.
rung-draws = Three draws in a row, with no help, also take you up the ladder.

lessons = Lessons
lessons-about = Each one teaches one idea. Get { $count } right in a row to earn its star!
lessons-done = You have every star! Now play the computer, and see how high you can climb its ladder.
lesson = Lesson { $number }: { $name }
lesson-win = Win
lesson-block = Block
lesson-win-first = Win before you block
lesson-fork = Make a fork
lesson-stop-fork = Stop a fork
lesson-first-move = Your first move
lesson-small-board = Small boards, in Ultimate
lesson-sending = Sending, in Ultimate
lesson-closed-board = Finished boards, in Ultimate
lesson-big-line = The big line, in Ultimate
lesson-whole-rule = Three in a row wins a small board, and three small boards in a row win the game. The cell that you pick sends the other player to the board in the same place. If that board is won or full, they may pick any board.
your-move = You are { $you }, and it's your move.
goal-win = Make three in a row to win!
goal-block = { $them } is about to get three in a row. Block it!
goal-win-first = You both have two in a row. Is it better to block, or to win?
goal-fork = A fork is two ways to win at once. Make one!
goal-stop-fork = { $them } wants a fork: two ways to win at once. Stop it! It can help to make { $them } block you.
goal-first-move = { $them } has started. Find a safe answer: the middle if it's free, or else a corner.
goal-small-board = Win the small board that you were sent to!
goal-sending = A top left cell sends { $them } to the top left board, and so on. Send { $them } to a board that { $them } can't win yet.
goal-closed-board = If you send { $them } to a board that is won or full, { $them } may pick any board. Send { $them } somewhere else!
goal-big-line = You may pick any board. Win the one that gives you three small boards in a row!
lesson-right = That's right!
lesson-wrong = Not quite. You played { $cell }. { $punishment } A right move was { $right }.
lesson-run = Right in a row: { $run } of { $count }
lesson-star = { $count } in a row: you have earned a star!
punishment-ends = That ends the game.

practice = Practice
practice-run = Solve { $count } more without a hint, and you get harder puzzles, with { $moves } moves.
practice-hardest = You have reached my hardest puzzles!

# $day reads like 2027-01-31.
puzzle = Daily puzzle { $day }
puzzle-goal = { $moves ->
    [one] Win with this move!
   *[other] Win in { $moves } moves, whatever { $them } does.
}
puzzle-goal-misere = { $moves ->
    [one] Play so that { $them } has to make a line next!
   *[other] You have { $moves } moves to make sure that { $them } has to make a line.
}
puzzle-right = Good move! { $them } answers on { $reply }.
puzzle-slower = Well spotted: { $cell } wins too! But there's a faster way, so I took it back. It doesn't count as a mistake.
puzzle-wrong = { $cell } doesn't win. { $punishment }
puzzle-tries = { $count ->
    [one] I took it back. You have { $count } try left.
   *[other] I took it back. You have { $count } tries left.
}
puzzle-tries-left = { $count ->
    [one] You have { $count } try left.
   *[other] You have { $count } tries left.
}
puzzle-solved = Solved! Well done.
puzzle-streak = { $days ->
    [one] Your streak: { $days } day.
   *[other] Your streak: { $days } days.
}
puzzle-failed = That was the last try. Here is the solution: { $solution }.
# In a terminal, $when comes from `suggest-wait`.
puzzle-next = The next puzzle comes { $when }.
puzzle-ready = A new puzzle is already waiting for you!

## The coach, in Discord alone.

exercise-stopped = This one has stopped. Would you like another?
practice-about = **Practice** has as many puzzles as you like, in your usual game: { $variant }.
next-level = You're ready for the next level!
share-solved = 🧩 { $player } solved the puzzle of { $day } on try { $number } of { $tries }! { $days ->
    [one] Streak: { $days } day.
   *[other] Streak: { $days } days.
}
share-failed = 🧩 { $player } used all { $tries } tries on the puzzle of { $day }. Can you solve it?
puzzle-posted = 🧩 **Daily puzzle { $day }** · { $variant }: win in { $moves } moves. Only you see your board.
puzzle-sharers = Yesterday's was shared by: { $names }

## Refusals say why, and what to do. The terminal shows the first eight too.

refused-no-such-cell = There's no such cell. Pick a number from 1 to { $cells }.
refused-no-such-cell-ultimate = There's no such cell. Give two digits, the board and then the cell, like 53.
refused-taken = That cell is taken. Pick a free one.
refused-wrong-board = You can't play on that board now. Pick from: { $boards }.
refused-only-against-computer = Hints and undo are only for games against the computer.
refused-nothing-to-undo = You haven't moved yet, so there's nothing to undo.
refused-no-help-in-exercise = Lessons and puzzles have no undo, and only Practice has hints. Just try a move!
refused-already-answered = You have answered this one. Press Next for another.
refused-nothing-to-share = Finish the puzzle first. Then you can share it.
refused-nothing-to-retry = That game was already lost there, so there's no move to try again. Press Rematch for a new one!
refused-draw-needs-two-people = A draw can be offered only in a game between two people. Play on, or press **Resign** to leave.
refused-draw-too-early = You can offer a draw once you have both made a move.
refused-own-draw-offer = That's your own offer of a draw. Only the other player can accept it.
refused-draw-offered-lately = You can offer a draw only once in { $moves } of your moves. Play on for now!
refused-draw-offer-lapsed = That offer of a draw is over, as the game has moved on.
refused-not-your-turn = It's not your turn yet. Wait for the other player's move.
refused-not-your-game = This is not your game. Start your own!
refused-not-your-challenge = This challenge isn't yours to answer. Start your own!
refused-own-challenge = That's your own challenge. Wait for someone else to accept it, or press Decline to take it back.
refused-already-accepted = This challenge has already been accepted. Start another!
refused-challenge-over = This challenge is over. Start a new one!
refused-not-started = Your game hasn't started: the challenge must be accepted first.
refused-not-accepted = You have no game yet, but you have been challenged! Press **Accept** here: { $link }
refused-outdated = The board had changed before that click, so it played nothing. Have a look at it now.
refused-game-over = This game is over. Press Rematch, or start another!
refused-not-over = That game isn't over yet. Finish it first!
refused-opponent-gone = That player isn't here any more. Find another!
refused-tournament-over = This tournament is over, or down to its last games. You can still have a game of your own!
refused-tournament-started = This tournament has already started.
refused-tournament-full = This tournament is full: it has room for { $limit } players.
refused-too-few-players = It needs at least two players. Making a tournament doesn't put you in it: press **Join** to play too.
refused-already-in = You're already in. I'll mention you when your next board is ready.
refused-not-in = You aren't in this tournament.
refused-withdrawn-too-often = You have come back twice already, so you can't join again. Your points still count.
refused-erased-lately = You deleted your data lately, so you can't join a tournament for a day. You can again { $when }.
refused-in-other-tournament = You're playing in the tournament in { $hall }. Leave that one first.
refused-channel-has-tournament = This channel already has a tournament: { $link }
    Cancel that one, or use another channel.
refused-not-organiser = That needs the Manage Events or Manage Server permission. Ask someone who has one.
refused-cannot-host = For a tournament I need **View Channel** and **Send Messages** here, or **Send Messages in Threads** in a thread. An admin can give me those.
refused-no-match-here = A match is for two people, in a server that I have joined. Leave out `games` to play one game.
refused-bad-start = `starts` takes a wait like `20m` or `1h 30m`, or a time like `20:00`, `friday 8pm` or `2027-01-15 20:00 Europe/Berlin`. It must be from 5 seconds to 31 days away.
refused-no-zone = I need a time zone for that. Put one at the end, like `fri 20:00 Europe/Berlin`, or have an admin choose this server's `timezone` in `/ttt-admin settings`.
refused-bad-length = `length` takes a time from 5 seconds to 3 hours, like `30m` or `1h 15m`.
refused-bad-clock = `clock` takes a time from 2 seconds to 10 minutes, like `30s` or `2m`.
refused-bad-role = I can't give that role to winners. { $why }
refused-bad-zone = I don't know that time zone. Type a big city near you and pick from the list, or give a name like `Europe/Berlin`.
refused-bad-results = I can't post in { $channel }. Give me **View Channel** and **Send Messages** there, or pick another channel.
refused-notify-everyone = I won't notify everyone. Make a role that members can take if they want to be called, and pick that.
refused-cannot-mention = I can't mention { $role }. Turn on **Allow anyone to mention this role** in its settings, or give me the permission to mention all roles.
refused-vetoed = You can't play this here right now.
refused-no-answer = Sorry, Discord didn't answer me just now. Please try again in a moment.
refused-busy = You already have a game or a challenge in this channel: { $link }
    Finish it first, or leave it there with **Resign** or **Decline**.
refused-too-many-slow = You already have three slow games in this channel. Finish one first: { $link }
refused-channel-full = This channel is full of games: its limit is { $limit } at once. Try again when a game ends, or in another channel.
refused-too-fast = That's a lot of challenges! Try again { $when }.
refused-unwanted = Your last two challenges to { $player } didn't become games. You can ask again { $when }.
refused-left-too-often = You left your last two games just after accepting them. You can accept an open challenge again { $when }.
refused-challenges-off = { $player } has turned challenges off. You can find a game with someone else.
refused-unknown-game = I can't find that game any more. Start a new one!
refused-store-failed = Sorry, I couldn't save or read that just now. Please try again in a moment; you won't lose on time for it.
refused-bug = Sorry, something went wrong on my side. Please try again.
refused-yourself = You can't challenge yourself. To share your screen with someone, use `/ttt together`.
refused-other-bot = Other bots can't play. Challenge a person, or play me!
refused-cannot-play-here = { $player } can't play in this channel. Try another channel, or another opponent.
refused-cannot-play-now = { $player } can't play in this server right now. Try another opponent.
refused-banned = This server's moderators have banned you from games with other people here. You can still play the computer.
refused-no-audience = No one else could see a challenge from me here. Would you like to play the computer?
refused-no-game = You have no game in this channel. Would you like one?
refused-repost-too-soon = You've only just done that. Try again { $when }.
refused-too-much = That's a lot at once! Take a breath, and try again { $when }.
refused-being-erased = Your data is still being deleted. You can accept this challenge once that is done, or start a new one now.
refused-unreadable = I don't know that button or command any more. If your board is missing, `/ttt board` shows it afresh.
refused-wrong-channel = Games aren't allowed in this channel. You can play in: { $channels }
refused-wrong-role = To play in this server, you need one of these roles: { $roles }
refused-nothing-allowed = No one can start a game here, as the channels or roles that were chosen for it have been deleted. An admin can choose again with `/ttt-admin settings`.
refused-would-be-private = Discord would show a new board to you alone here, so the game stays on the board that everyone can see.
refused-not-shown = Discord didn't let me show that here. Any move you made still counts. If this is an archived thread, send a message in it; then try `/ttt board`.
refused-not-admin = That needs the Manage Server permission. Ask one of the server's admins.
refused-not-moderator = That needs the Manage Server or Moderate Members (Timeout Members) permission. Ask one of the server's admins.
refused-only-in-server = That works only in a server that I have joined.
refused-private-records = Outside a server, you can see only your own games.
refused-bad-emoji = That can't be a mark. Use one standard emoji or one of this server's, but none that the board itself uses, such as numbers.
refused-same-marks = The two marks need different emoji, and neither can be one that the board uses for the other side.

## Records. The terminal shows `tally`, `record-…`, `progress-…` and `past-…` too, so those have no emoji or markup.

tally = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}, { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
}, { $losses ->
    [one] { $losses } loss
   *[other] { $losses } losses
}
record-people = Against people: { $tally }
record-rival = Against { $name }: { $tally }
record-streaks = Winning streak: { $now } now, { $best } at best
record-computer = Against the computer ({ $level }): { $tally }
record-computer-helped = Against the computer ({ $level }), with help: { $tally }
progress-stars = Stars: { $stars } of { $count }
progress-rung = Ladder in { $variant }: rung { $number } of { $count }
progress-streak = { $days ->
    [one] Puzzle streak: { $days } day
   *[other] Puzzle streak: { $days } days
}
past-won = Won
past-won-by-resignation = Won (opponent resigned)
past-won-on-time = Won on time
past-lost = Lost
past-resigned = Lost (resigned)
past-lost-on-time = Lost on time
past-draw = Draw
past-called-off = Called off
past-helped = with help

no-games = No games yet for { $player }.
profile = **Profile of** { $player }
profile-rating = Rating in { $variant }: { $standing }
tournaments-won = 🏆 Tournaments won: { $count }
chart-ratings = Rating, game by game
head-to-head = Head-to-head against { $rival }: { $tally }
standing = **{ $rating }** after { $games ->
    [one] { $games } game
   *[other] { $games } games
}
standing-provisional = { standing } (provisional)
history = **Games of** { $player } · page { $page }
leaderboard = 🏆 **Leaderboard: { $variant }** · page { $page }
leaderboard-empty = No one is here yet. Be the first!
# "One of them" is one of the games.
provisional = A player gets a place after rated games against { $rivals } different opponents, one of them in the last { $days } days.
# Here $standing is a rating, or a month's points such as "5 points".
own-place = { $player }, your place is **{ $place }**, with { $standing }.
own-place-provisional = { $player }, you have { $standing }.
own-place-unlisted = You aren't listed here. If you chose not to be listed, `/ttt preferences` changes that.
own-place-none = Play a game with someone to join in!

preferences = **Your preferences**
preference-challenges = others can challenge you
preference-challenges-off = no one can challenge you
preference-listed = you show on leaderboards
preference-listed-off = you are left off leaderboards
preference-reminders = a nudge when your time is running out
preference-reminders-off = no nudge when your time is running out
preference-sounds = a tune at the end of a game
preference-sounds-off = you haven't asked for a tune at the end of a game
preference-words = your boards are in sentences, for a screen reader
preference-words-off = your boards are pictures made of emoji
preferences-how = To change the layout, use the `layout` option of `/ttt preferences`.
confirm-forget =
    This resigns your games, takes you out of your tournaments, takes back any role that I gave you, and erases your name, results, ratings, stars, streaks and preferences in every server. It can't be undone.

    What stays: messages already posted, files already exported, results already sent, and a server's note that it has unlisted or banned you. Your opponents keep their results, against “a former player”.

    For the next 24 hours, your games are not rated and you can't join a tournament.
forget-under-way = Your data is being deleted. That takes a while, and will finish by itself, even if I am restarted. What you play from now on is kept.
forgotten = Done: your data is erased. You're welcome back any time.

## For a server's admins

admin-settings = **Settings for this server**
admin-pick = Pick a setting to change
admin-pick-mark = Pick the emoji for { $mark }
all-channels = Every channel
all-roles = Everyone
all-deleted = None: all that were chosen have been deleted
usual-time = { $time } (default)
usual-language = The server's own
no-zone = None
topic-channels = Channels
topic-roles = Roles
topic-variant = Variant
topic-private = Private by default
topic-controls = Controls
topic-layout = Layout
topic-challenge-time = Time to accept
topic-move-time = Time for each move
topic-games = Games per channel
topic-language = Language
topic-marks = Marks
topic-sounds = Sounds
topic-results = Results channel
topic-game-lines = Results of games
topic-champion = Champion's role
topic-timezone = Time zone
topic-notify = Role to call
about-results = This channel gets a line for each finished game, match and tournament, each month's top three, and the daily puzzle. Pick none to turn it off.
about-game-lines = Whether the results channel gets a line for each game and match. Tournaments, months and the daily puzzle are posted either way.
about-champion = This role moves to each month's winner. It must give no permission. Pick none to turn it off.
about-timezone = A new tournament's time is read in this zone, and a weekly one keeps its hour there. For any other zone, use the `timezone` option of `/ttt-admin settings`.
about-notify = This role is mentioned ten minutes before a tournament starts, and when someone looks for a game, at most once in 15 minutes. Pick none to turn it off.
about-channels = Games can start in these channels and their threads. Pick none to allow them all.
about-roles = Members with any of these roles can play. Pick none to allow everyone.
about-variant = The kind of tic-tac-toe that is played, unless players choose another.
about-private = Whether games against the computer, profiles and leaderboards are shown only to whoever asks. `/ttt solo` can still choose, with `private`.
about-controls = How players move, unless they choose otherwise. Reactions work in classic and misère.
about-layout = How a 3×3 board is numbered, unless players choose otherwise.
about-challenge-time = How long a new live challenge waits to be accepted. A slow one waits a day.
about-move-time = How long each move may take in a new live game.
about-games = How many live games and challenges a channel holds at once.
about-language = The language of public messages. Private answers follow each player's own.
about-marks = For any other emoji, use the `x` and `o` options of `/ttt-admin settings`. Ultimate can't show this server's own emoji.
about-sounds = Whether a game may end with a short tune, when one of its players has asked for sounds.
admin-ended = { $count ->
    [0] { $player } has no game going on in this server.
   *[other] Games of { $player } called off, with no result: { $count }.
}
admin-unlisted = { $player } is off this server's leaderboards. The same command puts them back.
admin-posted = Pin the main menu, so that everyone can find it. Its buttons never stop working.
admin-listed = { $player } is back on this server's leaderboards, unless they have chosen not to be listed.
admin-banned = { $player } is banned from games with other people in this server, and is off its leaderboards and out of its tournaments.
admin-ban-lifted = { $player } can play with others in this server again.
admin-exported = Here are this server's results, newest first. Games: { $count }.
admin-exported-newest = There are too many results to attach, so the file is cut to the newest. Games: { $count }.
admin-export-needs-files = I need **Attach Files** in this channel for that.
admin-check-fine = ✅ I have every permission that I need in this channel.
admin-check-language = This server has no language of its own, so public messages are in English, unless a board's players all use another. You can choose one in `/ttt-admin settings`.
admin-check-month-post = I could not post last month's top three in the results channel. Check that I can see it and post there. I try again every hour until this month ends.
admin-check-month-role = I could not give last month's winner the champion's role. It must be only a badge, and below my own role. I try again every hour until this month ends.
admin-check-missing = These permissions are missing in this channel. Give them to my role in the channel's settings:
# Use the names that Discord's own settings show in this language.
permission-view = **View Channel**, to see reactions and to update a board later on
permission-send = **Send Messages**, for reminders and slow games
permission-threads = **Send Messages in Threads**, for reminders and slow games in threads
permission-tables = **Create Public Threads**, to give each pair in a tournament a table
permission-roles = **Manage Roles**, in the server's settings and with my role above theirs, to give the champion's role and prizes
permission-reactions = **Add Reactions**, to put the numbers on a board played by reactions
permission-history = **Read Message History**, which Discord requires for adding reactions
permission-files = **Attach Files**, for rating charts, tunes and exports
permission-connect = **Connect**, without which I cannot post in a voice channel's chat
permission-private-thread = A place in this private thread: mention me here to add me
confirm-role = Some of this server's channels may be hidden from me, so I can't check whether { $role } opens any of them. Whoever wins gets this role. Use it only if you are sure that no channel gives it a permission.
confirm-reset = This erases every result, rating and finished game in this server, and cancels its tournaments. Settings and other games in play stay. It can't be undone.
admin-reset-done = Done: this server's records are cleared.
admin-reset-under-way = The records are being cleared. That will finish by itself, even if I am restarted.

## Command descriptions: at most 100 characters each.

command-ttt = Play tic-tac-toe
command-play = Challenge a friend, or anyone, to a game
command-solo = Play against the computer
command-together = Play with someone beside you, on one account
command-tournament = Run an arena or a knockout in this channel
command-learn = Learn to play well, in short lessons
command-puzzle = Solve today's puzzle
command-move = Play a cell by its number
command-resign = Leave your game, or take back your challenge
command-draw = Offer a draw, or accept one
command-games = List your games and challenges here
command-board = Post your game afresh at the bottom of the channel
command-hint = Get a hint against the computer
command-undo = Take back your last move against the computer
command-profile = See a player's results and ratings
command-history = See past games, and review them
command-leaderboard = See the best players in this server
command-preferences = See and change your preferences
command-forget-me = Erase everything that the bot knows about you
command-help = Show the main menu, with a button for everything
command-ttt-admin = Manage tic-tac-toe in this server
command-settings = See and change this server's settings
command-post = Post the main menu here for everyone, to be pinned
command-end = Call off a player's game
command-check = Check the bot's permissions in this channel
command-unlist = Take a player off the leaderboards, or put them back
command-ban = Keep a player from games with other people here, or lift that ban
command-export = Get this server's results as a file for a spreadsheet
command-reset = Clear this server's records
option-opponent = Whom to challenge. Leave it out to find a game with anyone
option-player = Whose games. Leave it out for your own
option-whose-game = The player whose game to call off
option-mark = Your mark. Leave it out, and whoever starts is X
option-first = Who moves first
option-first-unrated = Who moves first. If you choose, the game is not rated
option-controls = Move by buttons or by number reactions
option-layout = How the cells are numbered: phone has 1 2 3 on top, numpad has 7 8 9
option-variant = Which kind of tic-tac-toe
option-pace = live gives minutes for a move, slow gives a day
option-games = Play a match of up to this many games
option-format = In an arena everyone plays on until the end. In a knockout the winners go on
option-starts = When it starts, like 20m, 20:00 or fri 20:00. Left out: in 10 minutes
option-length = How long an arena lasts, like 45m. Left out: 30 minutes
option-clock = The time for each move, like 30s. Left out: 1 minute
option-weekly = Whether it comes back every week
option-prize = A role for the winner
option-period = Ratings, or the points of this month or the last
option-results = A channel for results
option-champion = A role for each month's winner
option-timezone = The time zone for tournaments. Type a big city near you
option-notify = A role to mention when someone looks for a game, and before a tournament
option-whom-to-unlist = The player to take off, or to put back
option-whom-to-ban = The player to ban, or whose ban to lift
option-private = Whether only you see the game
option-level = How well the computer plays
option-cell = The cell's number. If Ultimate lets you pick the board, give that first, like 53
option-challenges = Whether others can challenge you
option-listed = Whether you show on leaderboards
option-reminders = Whether you get a nudge when your time is running out
option-sounds = Whether your games end with a tune
option-words = Whether your boards are in sentences, for a screen reader
option-x = An emoji to use for X
option-o = An emoji to use for O

## The terminal: no emoji or markup.

terminal-welcome = Welcome to tic-tac-toe! { $variant }: { $rules }
terminal-name = Player { $number }, what's your name?
terminal-name-empty = Please type a name.
terminal-name-long = That name is too long. Please use { $limit } letters or fewer.
terminal-name-taken = That's the first player's name. Please pick a different one.
terminal-welcome-back = Welcome back, { $name }! So far: { $tally }.
terminal-mark = { $name }, would you like to be X or O?
terminal-x-or-o = Please type X or O.
terminal-starts = { $name } starts, as { $mark }.
terminal-ready = Ready? (y/n)
terminal-again = Play again? (y/n)
terminal-yes-or-no = Please type y for yes or n for no.
terminal-unreadable = I couldn't read that. Please type a short answer.
terminal-help-words = Type "hint" for a hint, or "undo" to take back your move.
terminal-help = Type the number of a cell to play there, "board" to see the board again, or "quit" to stop.
terminal-help-ultimate = Give the board and then the cell, like 53. When only one board can be played, the cell is enough.
terminal-puzzle-turn = Your move:
terminal-turn = { $name } ({ $mark }), pick a cell:
terminal-plays = { $name } plays { $cell }.
terminal-fading = A mark in ( ) is fading: it goes with that player's next move.
terminal-congratulations = Congratulations, { $name }, you win!
terminal-computer-wins = The computer wins this one. You'll get it next time!
terminal-draw = It's a draw! Well played.
terminal-thanks = Thank you for playing!
terminal-unrecorded = Scores can't be saved this time, but you can still play ({ $reason }).
terminal-no-scores = No games yet. Play the first with: tictactoe play
terminal-unknown-name = No games yet for { $name }. To see everyone who has played: tictactoe scores
terminal-only-computer = No games against people yet: { $names }
terminal-last-games = Last games:

# What a player may type: lower case, with spaces between. Every language keeps the English words and adds its own.
words-yes = y yes yeah yep ok okay sure ready
words-no = n no nope
words-x = x
words-o = o 0
words-hint = hint
words-undo = undo
words-board = board
words-quit = quit q exit
words-help = help ?

## The full-screen game: no emoji or markup. A line of keys must fit in 80 columns.

screen-title = Tic-tac-toe
screen-needs-terminal = the full-screen game needs a terminal. In a pipe or with a screen reader, use: tictactoe play
screen-too-small = This window is too small. Make it at least { $columns } by { $rows }, or press q to quit.
menu-two-players = Two players
menu-computer = Play the computer
menu-puzzle = Daily puzzle
menu-scores = Scores
menu-players = Players
menu-welcome-back = Welcome back, { $name }!
menu-welcome-back-both = Welcome back, { $one } and { $other }!
# DISCORD_TOKEN and the words in quotes are typed, so they stay as they are.
menu-discord = To run the Discord bot, put its token in DISCORD_TOKEN and start "tictactoe run".
menu-start = Start
menu-player = Player { $number }
menu-name = Name of player { $number }
menu-game = Game
menu-level = Level
menu-mark = Mark of player 1
menu-numbers = Numbers
who = Who is playing?
who-pick = Player { $number }, type your name or pick it from the list.
who-keeps = Or just press Enter to play as { $name }.
player-rename = Rename
player-delete = Delete
player-older-games = Older games
player-new-name = Type a new name for { $name }.
player-or-merge = If this player is here twice, pick their other name. The two then become one player.
# $name is the player's name now, and $other is the new one.
confirm-rename = Change the name { $name } to { $other }?
confirm-merge = Are { $name } and { $other } the same person? Then { $other } gets all the games, stars and rungs of both. That can't be undone.
confirm-merge-rivals = Careful: these two have played each other. Those games would count for no one.
confirm-delete = Delete { $name }, with their results, stars and rungs? The other players keep their own results. That can't be undone.
answer-no = No, go back
answer-rename = Yes, rename
answer-merge = Yes, make them one player
answer-delete = Yes, delete
scores-about = Only games between people count here. Each player has a page of their own under Players.
screen-no-scores = No games yet. Play the first from the menu!
screen-turn = { $name } ({ $mark }), it's your turn.
screen-thinking = The computer is thinking...
screen-typed = Cell: { $digits }_
screen-next-level = You're ready for the next level! Press n.
screen-show-me = Show me: press m.
keys-menu = Up/Down choose   Enter go   s sound   q quit
keys-list = Up/Down choose   Enter go   Esc back   q quit
keys-setup = Up/Down choose   Left/Right change   Enter go   Esc back   q quit
keys-name = Type a name   Up/Down choose   Enter done   Esc cancel
keys-back = Up/Down scroll   Esc back   q quit
keys-play = Arrows+Enter, number or click: play   s sound   Esc menu   q quit
keys-play-helped = Arrows+Enter, number or click: play  h hint  u undo  s sound  Esc menu  q quit
keys-practice = Arrows+Enter, number or click: play   h hint   s sound   Esc menu   q quit
keys-over = Enter play again   r review   Esc menu   q quit
keys-next = Enter next   Esc menu   q quit
keys-review = Left/Right step   Enter key move   t try again   o other side   Esc back  q quit
keys-show-me = Enter next   Left/Right step   Esc back   q quit
