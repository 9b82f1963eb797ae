# English. To add a language, copy this file to its tag (such as pa.ftl) and translate it.
# Keep every id and every $variable. Commands, such as /ludo start, stay as they are.

## The language itself

language-name = English
# ltr or rtl
language-direction = ltr
# Discord's code for the language, or none
language-discord-locale = en-US
list-separator = {", "}

## Common words

colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue
colour-purple = Purple
colour-orange = Orange
level-easy = easy
level-normal = normal
level-hard = hard
computer-red = Robo
computer-green = Chip
computer-yellow = Bolt
computer-blue = Gizmo
computer-purple = Pixel
computer-orange = Turbo
on = on
off = off
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
sixes = { $sixes ->
    [one] 1 six
   *[other] { $sixes } sixes
} ({ $expected } expected)
captures = Captures: { $made } made, { $suffered } suffered

## The lobby

lobby-title = 🎲 Ludo · { $mode }
lobby-rematch = 🎲 Rematch · { $mode }
lobby-host = { $player } (host)
lobby-awaited = { $player } (not ready)
lobby-invited = 📨 Seat kept for { $friend }
lobby-waiting = 🙋 { $names } would like to play too
lobby-long = ⏱️ With six: ~{ $minutes } min. Try { $shorter }
lobby-fast-or-sprint = Fast or Sprint
lobby-not-pinged = No ping: too many invitations lately.
lobby-company = 👋 Somebody has sat down to play.
lobby-how = New to Ludo? Type `/ludo help`. If the host is idle for two minutes, any player can start. This lobby closes { $deadline }.
lobby-closed = This lobby has closed. Type `/ludo start` for a new game.
lobby-begun = 🎲 The game has begun.

## The board. A phone fits 38 characters to a line, a name taking up to 16 of them.

board-begins = 🎲 Game on: { $players }
board-moved = ⬇️ See below
board-votes = 🛑 { $voters } voted to stop. It takes { $count ->
    [1] 1 more vote
   *[other] { $count } more votes
}, under Options.
board-finish-votes = 🏁 { $voters } voted to finish now. It takes { $count ->
    [1] 1 more vote
   *[other] { $count } more votes
}.
board-away = 💤 { $players } away: the computer plays
board-left = 🚪 { $players } left: the computer plays
board-asks = 🙋 { $name } asks for { $seat }
board-plays-for = 🤝 { $player } plays for { $owner }
board-restored = Restored from a backup, so the dice could be known: unrated, no points or title.
board-turns-left = ⏱️ { $count ->
    [1] Last turn
   *[other] { $count } turns left
} · { $player } leads
board-turns-level = ⏱️ { $count ->
    [1] Last turn
   *[other] { $count } turns left
} · all level
# $deadline reads as "in 30 seconds".
prompt-roll = { $player }, **your roll**
prompt-roll-again = { $player }, **roll again**
prompt-roll-on = { $player }, **roll again** ({ $dice } to play)
prompt-move = { $player }, **pick a piece for your { $die }**
prompt-spend = { $player }, **pick pieces for your { $dice }**
prompt-automatic = { $player } is playing…
prompt-paused = ⏸️ **Paused.** Any player can press I'm back. The game expires { $deadline }.
missing-attach = ⚠️ I lack the **Attach Files** permission here, so the board is in words.
missing-send = ⚠️ I lack the **View Channel** or **Send Messages** permission here, so I cannot send reminders.
missing-send-in-threads = ⚠️ I lack the **Send Messages in Threads** permission here, so I cannot send reminders.

## What happened. $why is one of the pass- messages.

news-captured = 💥 { $player } captured { $victim }
news-placed = { $medal } { $player } is home!
news-home-absent = 💤 { $player } is home, but was absent: no win
news-missed = ⏰ { $player } ran out of time
news-back = 👋 { $player } is back
news-left = 🚪 { $player } left the game
news-took-over = 🤝 { $player } took over
news-removed = 🚪 { $player } was removed
roll-played = { $player } rolled { $die }
roll-unused = { $player } rolled { $die }: { $why }
roll-lost = { $player } rolled { $die }; no move for { $lost }
pass-needs-six = needs a 6
pass-needs-six-or-one = needs a 6 or a 1
pass-blocked = blocked by { $player }
pass-too-high = { $needs ->
    [1] needs exactly 1
   *[other] needs { $needs } or less
}
pass-third-six = third 6, turn over
pass-all-lost = three 6s, all lost
pass-home = already home

## The end, and the dice

end-won = 🏆 { $player } wins!
end-team-won = 🏆 { $player } and { $partner } win!
end-stopped = The game was stopped
end-move = The winning move: piece { $piece } home with a { $die }
end-turn-limit = Out of turns: fewest steps left wins
end-by-vote = Ended by the vote of { $voters }
end-by-moderator = Ended by { $name }, a moderator
end-by-judge = Ended by { $name }, who runs the contest and is not playing
end-replaced = It was paused, and { $name } opened a new game
end-abandoned = Nobody came back to it
end-too-long = It went on too long to keep
end-nobody-played = Nobody played it to the end
end-ranked-by-to-go = Ranked by the steps left to go
end-walkover = A walkover: no opponent played on.
end-uncontested = Points and titles need a game in which two people each choose five moves.
end-to-go = { $count ->
    [1] 1 step left
   *[other] { $count } steps left
}
end-rating = rating { $points } ({ $gain })
end-rivalry = ⚔️ So far: { $player } { $ahead } · { $rival } { $behind }
end-left = left the game
end-took-over = took over, unrated
end-removed = removed
end-absent = absent
end-never-came = did not come
dice-commitment = Dice commitment { $commitment }
dice-seal = Dice commitment { $commitment } · salt { $salt }
dice-seed = Seed { $seed }
dice-title = 🎲 Check the dice
dice-explanation = Before play I showed the commitment, which fits only this secret seed. The seed and the salt fix every roll, so none could be changed unnoticed.
dice-how-to-check = To check every roll, get the record with `/ludo export` and run `ludo-bot verify` on it.

## Alt text, and the board in words. All four colours together must fit 1,024 characters.

alt-to-roll = Ludo board. { $colour } to roll.
alt-to-roll-on = Ludo board. { $colour } to roll, with { $dice } still to play.
alt-to-move = Ludo board. { $colour } to move { $die }.
alt-over = Ludo board at the end of the game.
alt-chart = A chart of each player's estimated chance of winning through the game.
alt-highlights = An animation of the game's captures, turning points and finish.
alt-replay = An animation of the whole game.
alt-podium = A podium: { $places }
where-colour = { $colour }: { $pieces }.
where-colour-locked = { $colour } (column locked): { $pieces }.
where-base = { $piece } in base
where-ring = { $piece } on square { $square } ({ $left } to go)
where-column = { $piece } in the column ({ $left } to go)
where-home = { $piece } home

## Buttons: at most 80 characters, and the shorter the better on a phone

button-roll = 🎲 Roll
button-rolled = 🎲 Rolled { $die }
button-rolling = 🎲 Playing…
button-auto-roll = Auto-roll: { $state }
button-theme = Theme: { $theme }
button-hint = 💡 Hint
button-finish = 🏁 Finish now
button-dice = Check the dice
button-back = I'm back
button-admit = Admit { $name }
button-seat = 🙋 Ask for a seat
button-rematch = Rematch
button-review = Review
button-highlights = Highlights
button-ready = Ready
button-start = Start · ~{ $minutes } min
button-fast = ⚡ Fast game · ~{ $minutes } min
button-sprint = 🏁 Sprint · ~{ $minutes } min
button-ask-for-room = 🙋 Me too
button-make-room = Make room: 6 seats
button-seats = Change to { $count } seats
button-options = Options
button-swap-partners = Swap partners
button-leave = Leave
button-leave-game = Leave the game
button-stop-game = Stop the game
button-add-computer = Add computer
button-add-level = Add computer ({ $level })
button-remove-computer = Remove computer
button-hints = Hints: { $state }
button-hints-allowed = Hints: allowed
button-hints-forbidden = Hints: not allowed
button-thread = Play in a thread
button-replace = End it and open my game
button-forget = Delete my data
button-league-remove = Take them off
button-new-season = Start a new season
button-play = ▶️ Play
button-friends = 👥 Friends
button-solo = 🤖 Solo
button-notify = 🔔 Notify me
button-mute = 🔕 Stop these pings
button-sit = 🪑 Take a seat
button-play-again = ▶️ Play again
button-enter = Enter
button-draw = Draw
button-partner = 🤝 Partner
button-pair-with = Pair with { $player }
button-any-partner = Any partner will do
button-withdraw = Withdraw
button-manage = Manage
button-my-place = My place
button-end-night = End the night
button-cancel = Cancel for everybody
button-skip-week = Skip a week
button-unskip = Undo skip
button-ping-again = Ping again
button-no-ping = No ping
button-no-role = No champion's role
button-keep-schedule = Keep it
button-end-schedule = End the schedule
button-done = Done
button-contests-everybody = Nights and tournaments: anybody
button-contests-moderators = Nights and tournaments: moderators
# These follow a piece's number, as in "2 · capture 🍀 Ben".
label-capture = capture { $player }
label-enter = enter
label-home = home
label-column = home column
label-star = to a star
label-block = make a block
label-escape = escape
label-danger = lands in danger
label-to-go = lands { $count } from home
label-from-home = { $count } from home
# This takes the place of the number, as in "pair 1+2 · escape".
label-pair = pair { $pieces }
menu-moves = More moves
thread-name = Ludo { $number } · { $host }
thread-plain-name = Ludo table
thread-opened = 🎲 { $host } opened { $thread } · { $count ->
    [0] no free seats
    [1] 1 free seat
   *[other] { $count } free seats
}
thread-rematch = 🎲 { $host } called a rematch in { $thread } · { $count ->
    [0] no free seats
    [1] 1 free seat
   *[other] { $count } free seats
}
thread-begun = 🎲 A game began in { $thread }
thread-closed = 🎲 The lobby in { $thread } has closed

## Rules. Names, meanings and lengths appear in menus: at most 100 characters.

menu-mode = Choose a mode
menu-rules = Add house rules
menu-language = Choose a language
menu-turn = Choose the time for a turn
turn-length = Turns of { $length }
mode-classic = Classic
mode-modern = Phone-app rules
mode-quick = Quick
mode-master = Master
mode-sprint = Sprint
mode-desi = Desi
mode-custom = House rules
seats-4 = 4: the square board
seats-6 = 6: the board with six arms
theme-classic = Classic
theme-night = Night
theme-wood = Wood
theme-contrast = High contrast
mode-length = About { $minutes } min. { $meaning }
mode-classic-means = Two pieces together block the way, and no square is safe
mode-modern-means = Safe stars and bonus rolls
mode-quick-means = The first with two pieces home wins
mode-master-means = Capture before you can go home
mode-sprint-means = 30 turns each, and whoever is furthest wins
mode-desi-means = Roll your 6s first, move in pairs, capture to go home
house-safe-squares = Safe stars
house-safe-squares-means = Eight squares have a star. A piece on one cannot be captured, and blocks nobody.
house-blocks = No blocks
house-blocks-means = Pairs do not block, and landing on a pair captures both.
house-capture-bonus = Capture bonus
house-capture-bonus-means = A capture earns another roll.
house-home-bonus = Home bonus
house-home-bonus-means = Bringing a piece home earns another roll.
house-enter-on-one = Enter on 1
house-enter-on-one-means = A 1 also brings a piece out of base.
house-three-tries = Three tries
house-three-tries-means = With no piece in play, you get three tries to bring one out.
house-capture-to-enter = Capture to go home
house-capture-to-enter-means = Until you capture, your home column is locked and you go round again.
house-teams = Teams
house-teams-means = Red and Yellow against Green and Blue. The team with all eight pieces home wins.
house-first-home-ends = First home ends it
house-first-home-ends-means = The first to finish ends the game. The others are ranked by the steps they have left.
house-roll-first = Roll first
house-roll-first-means = After a 6 you roll again at once, then play the rolls in any order. Three 6s lose them all.
house-roll-first-example = Example: roll 6, 6, 3, then bring out two pieces and move one 3, or move one piece all 15.
house-pairs = Moving pairs
house-pairs-means = Two pieces on a square may move together by half of a 2, 4 or 6. Only a block of three bars them.
house-pairs-example = Example: with a roll of 4 a pair goes 2 squares, and can capture a block of two there.
house-turn-limit = { $count } turns each
house-turn-limit-means = After { $count } turns each, the player with the fewest steps left wins.
house-start-out = Start with { $count } out
house-start-out-means = { $count ->
    [one] One piece begins on the start square.
   *[other] { $count } pieces begin on the start square.
}
house-pieces-to-win = Win with { $count } home
house-pieces-to-win-means = { $count ->
    [one] One piece home is enough to finish.
   *[other] { $count } pieces home are enough to finish.
}
rules-title = Rules: { $mode }
rules-summary = **Rules: { $mode }**
rules-classic = Two pieces together block the way, no square is safe, three 6s end the turn, and home needs the exact roll.
rules-seats = { $count } seats
rules-pace = Time for each roll or choice: { $length }. Auto-roll: { $auto_roll }.
rules-dropped = ⚠️ Turned off, to fit the new choice: { $rules }
rule-enter = A 6 brings a piece out of base. Any roll moves a piece in play, and a possible move must be made.
rule-six = A 6 earns another roll, but the third 6 in a row ends the turn unplayed.
rule-capture = Landing on an opponent's piece sends it back to its base.
rule-no-stars = No square is safe, not even a start square.
rule-no-bonus = Capturing or reaching home earns no extra roll.
rule-block = Two of your pieces on one square are a block: opponents cannot land on it or pass it.
rule-exact = A piece needs the exact roll to reach home.
rule-win = The first with all four pieces home wins.
rule-six-arms = Up to six play. The arms are shorter, so the way home is as long as ever.
rule-places = The others play on for the remaining places.

## Help: at most 2,000 characters

help =
    ### How to play Ludo
    Race your four pieces once round the board, clockwise, then up your own column to the centre. A 6 brings a piece out of base. Land on an opponent to send them back!
    - `/ludo start` opens a game. Friends press a colour, and the host presses **Start**, or **Fast game** for one about a third as long. To play alone, use `/ludo start computers:3`.
    - On your turn press **Roll**, then the button with the number of the piece to move. `/roll` and `/move` do the same.
    - With only one move, or none, the turn plays itself. **Auto-roll** rolls for you too, so you are asked only when there is a choice.
    - If your time runs out, the computer plays that turn. Miss two in a row, and it plays for you until you press **I'm back**.
    - To leave a game or vote to stop it, press **Options** under the board.
    ### More commands
    - `/ludo setup` pins a panel that finds you somebody to play
    - `/ludo night` and `/ludo tournament` seat a whole server at tables in threads, and `/ludo schedule` does so every week
    - `/ludo rules` the rules in force · `/ludo hint` the best move
    - `/ludo board` brings the board to the bottom of the chat · `/ludo leave` · `/ludo stop` · `/ludo remove`
    - `/ludo review` luck and skill · `/ludo replay` the animation · `/ludo export` the record, to check the dice
    - `/ludo stats` · `/ludo leaderboard` · `/ludo league` · `/ludo settings` · `/ludo language` · `/ludo forget`

## Refusals: say why, and what to do

refuse-no-game = There is no game here. Type `/ludo start` to open one.
refuse-old-button = That button belongs to an earlier game. Use the live board, or type `/ludo board`.
refuse-over = That game is over. Type `/ludo start` for a new one.
refuse-stale = That step has already been played. Use the live board, or type `/ludo board`.
refuse-spectator = You are not in this game.
refuse-not-seated = You have no seat here yet. Press a colour, or type `/ludo join`.
refuse-not-host = Only the host can do that. Ask { $host }. If they stay idle, any seated player can do it { $when }.
refuse-full = The table is full: every seat is taken.
refuse-full-for-four = All four seats are taken. Type `/ludo join` to ask the host for a table of six.
refuse-waiting = You have asked already. You get a seat as soon as the host makes room or somebody leaves.
refuse-not-on-board = { $colour } is only on the board with 6 seats. Pick another colour, or ask the host to change the seats in **Options**.
refuse-too-many-seated = More than four seats are taken or kept. Somebody must leave first, or remove a computer.
advice-thread = Type `/ludo start` for a table in a thread.
advice-elsewhere = Wait for the next game, or type `/ludo start` in another channel.
refuse-held = The seats are being kept for the last game's players. Any who are not ready lose theirs { $when }: try again then.
refuse-kept = The last seat is kept for a friend who was invited. If they do not come, it opens { $when }.
refuse-removed-from-table = You were removed from this table, so you cannot sit at it again.
refuse-friend-removed = That person was removed from this table, so they cannot be invited to it.
refuse-friend-seated = Invite somebody other than yourself, who has no seat here yet and none kept for them.
refuse-no-seat-for-friend = No seat is left for your friend. Have fewer computers, or free a seat first.
refuse-taken = { $colour } is taken. Pick a free colour.
refuse-seated = You already have a seat. Pick a free colour to change, or wait for the host to start.
refuse-no-computer = There is no computer to remove.
refuse-nobody-to-remove = That person has no seat at this table. A computer is removed in the lobby, under **Options**.
refuse-remove-in-play = During play, only a moderator (Manage Messages) who has no seat in the game can remove somebody.
refuse-no-latecomers = This table belongs to a game night or a tournament, so nobody can join its game late.
refuse-sat-here = You have had a seat in this game, so you cannot take another.
refuse-no-open-seat = The game has begun, and no seat is open: only a computer's can be taken over, or that of somebody away for five turns.
refuse-seat-not-open = { $colour } cannot be taken over. Ask without a colour for a seat that can.
refuse-too-many-asking = Three people are asking for a seat already.
refuse-only-players-admit = Only somebody who is playing here can admit a newcomer.
refuse-nobody-to-admit = That person is no longer asking for a seat.
refuse-no-vote = You took over a seat, so you have no vote on ending the game. You can leave it under **Options**.
refuse-game-changed = The rematch has been changed. Look at the lobby, and press **Ready** there if you agree.
refuse-too-few-ready = Too few are ready. Wait for them, or free a seat with `/ludo remove` and press **Add computer**.
refuse-alone = A game needs at least two players. Wait for a friend, or press **Add computer**.
refuse-teams-need-four = Teams need all four seats filled. Wait for friends, or press **Add computer**.
refuse-teams-need-four-arms = Teams play only on the board with 4 seats. Choose teams or 6 seats.
refuse-teams-need-all-pieces = Teams need all four pieces home to win, so they do not mix with Quick or with winning on fewer pieces. Drop one of the two.
refuse-rule-twice = Pick only one of each kind: pieces to start with, pieces to win with, and turns each. Untick the other.
refuse-not-begun = The game has not begun yet. The host presses **Start**, or types `/ludo begin`.
refuse-begun = The game has already begun. Type `/ludo board` to see it.
refuse-out-of-turn = It is not your turn. Wait for { $player }.
refuse-must-move = You already rolled { $die }, and that roll stands. Choose a piece with the buttons or `/move`.
refuse-must-roll = Roll first: press **Roll**, or type `/roll`.
refuse-cannot-move = Piece { $piece } cannot move with a { $die }: { $why }. You can move { $others }.
advice-pair = For a pair, add { $option }.
refuse-no-place-won = The game can be finished early once somebody has won a place.
refuse-no-pairs = In this game pieces move one at a time.
refuse-not-a-pair = That piece is not in a pair. A pair is two of your pieces on one square of the ring.
refuse-odd-roll = A pair moves only on a 2, 4 or 6.
refuse-not-rolled = You have no { $die } to play. You have { $dice }.
refuse-which-die = Piece { $piece } can move with { $dice }. Say which, as in { $command }.
refuse-placed = Your game is done and your place stands. You are free to go, or to watch.
refuse-voted = Your vote is already counted. The game ends when enough of its players agree.
refuse-hints-off = Hints are off in this game. For the next, the host can turn them on under **Options**.
refuse-hints-forbidden = This server does not allow hints. Somebody with Manage Server can change that in `/ludo settings`.
refuse-not-in-that-game = Only that game's players can call a rematch. Type `/ludo start` for a new game.
refuse-contest-table = This is a tournament's table, so its seats and rules are fixed. Its players press **Ready**, or withdraw with `/ludo leave`.
refuse-not-organiser = Only the organiser or a moderator can do that.
refuse-removed = You were taken out of this one, so you cannot enter it again.
refuse-has-stake = You have a stake in this one, so you cannot take a rival out or end a table. Ask a moderator who is not playing.
refuse-has-judged = You took somebody out of this one or stopped a table, so you cannot play in it yourself.
refuse-sitting-out = You left your last game or were absent from it, so you sit out five minutes. Press **Play** again { $when }.
refuse-contest-full = It is full: { $most } people is the most. Another can be opened in another channel.
refuse-at-a-table = You have a table in { $thread } until its game ends.
refuse-table-to-come = You have a table. I will ping you as soon as Discord lets me open its thread.
refuse-not-entered = You are not waiting to play here, so there is nothing to leave.
refuse-night-closed = The night opens no more tables. Its champion is named after the last games.
refuse-drawn = The draw has been made, and the sign-up is closed.
refuse-too-few-entrants = A draw needs at least two people. Wait for them to press **Enter**.
refuse-no-such-entrant = That person has neither a seat nor an entry in this channel.
busy-lobby = A lobby is already open here. Take a seat with `/ludo join`.
busy-seated = You already have a seat at this channel's table. Type `/ludo board` to see it.
busy-idle-lobby = A lobby is open here, but its host is idle. You can close it and open yours.
busy-playing = A game is already being played here.
busy-paused = A paused game holds this channel. You can end it for good and open yours.

## Other private notes

note-flood = Too many presses at once, so this one was skipped. Wait a moment, then try again.
note-overloaded = I am too busy right now, so nothing was changed. Try again in a moment.
note-restarting = I am restarting, so nothing was changed. Your game is safe: try again in a moment.
note-nothing-changed = I could not save that, so nothing was changed. Try again in a moment.
note-unavailable = I cannot get that right now. Try again in a moment.
note-done = Done. The board will show it in a moment.
note-delayed = This is taking me too long. If it worked, the board will show it as soon as it can.
note-board-is-here = The board was brought down less than a minute ago. Here it is:
note-left-lobby = You have no seat in this lobby now.
note-left-game = You have left the game.
note-seat-asked = You have asked for a seat. It is yours once a player presses **Admit** under the board.
note-voted = Your vote is counted. The board shows how many more it takes.
note-table-gone = That lobby or game is over. Type `/ludo board` to see the channel's latest.
note-unknown = I do not know that button or command; it may be from another version. Type `/ludo board` for the live game, or `/ludo help`.
note-bad-option = The option `{ $option }` is missing or has a value that I cannot use. Pick one that Discord offers.
note-bot-invited = A bot cannot take a seat. Invite a person, or play against me with the option `computers`.
note-no-finished-game = No game has finished here yet. Type `/ludo start` to play one.
note-games-in-threads = The games of this night or tournament are in its threads. Type that in the thread where you played.
note-servers-only = That works only in a server.
note-bot-not-in-server = That needs a server that has added me. Somebody with Manage Server can do it with **Add App** on my profile.
note-forced-private = Here only you can see my replies, so nobody else could see the game. Ask a moderator for the **Use External Apps** permission or to add me to the server, or play in a group DM.
note-language-chosen = My private replies to you are now in English, everywhere. Each game keeps its own language.
note-language-auto = My private replies to you are back in Discord's language, or the game's.
note-managers-only = Only members with the Manage Server permission can do that.
note-moderators-only = In this server only moderators (Manage Messages) can open game nights and tournaments. `/ludo start` opens one table.
note-contest-over = That is over. Type `/ludo night` or `/ludo tournament` in a channel for a new one.
note-cannot-attach = I lack the **Attach Files** permission here. Ask a moderator to grant it.
note-cannot-open-thread = I could not open a thread; I need the **Create Public Threads** permission. Open one yourself and type `/ludo start` there.
thread-may-not-post = I opened no thread, because I lack the **Send Messages in Threads** permission and could not show a game there.
thread-too-many = I could not open a thread: this server has as many active threads as Discord allows. Close one, or play in another channel.
thread-censored = I could not open a thread: AutoMod blocked its name. Open one yourself and type `/ludo start` there.
thread-limited = Discord will not let me open another thread yet. Try again in { $seconds } s, or open one yourself and type `/ludo start` there.
thread-no-answer = Discord did not answer when I tried to open a thread. Please try again.
thread-refused = Discord refused to open a thread here. Play in another channel, or open one yourself and type `/ludo start` there.
note-opened-in-thread = Your game is in { $thread }.
note-forgotten = Done. Your figures are deleted, and your name and id are out of every finished game.
note-league-changed = Done. `/ludo leaderboard` shows the league as it is now.
note-league-usage = Choose one option: `remove` takes a member off the leaderboard, and `new_season` starts a season.
note-not-ranked = That person is not on this server's leaderboard.
forget-question = This deletes your chosen language, your wish for pings, and your Ludo figures and ratings in every server, and takes your name and id out of finished games. It cannot be undone. A game that you are in now goes on, and leaves you out when it ends.
leave-question = Leave this game? You cannot come back, and are ranked after everybody who plays on.
stop-question = Stop this game, with no winner? If others are playing too, this counts as your vote.
finish-question = Stop this game, and rank the rest by their steps left? If others are playing too, this counts as your vote.

## Hints

hint = 💡 Best move: **{ $label }**. { $reason }
hint-captures = It sends an opponent back to base.
hint-escapes = It gets a threatened piece out of danger.
hint-comes-home = It brings a piece home.
hint-reaches-column = It reaches your column, where nothing can hit it.
hint-reaches-star = It lands on a star, where nothing can hit it.
hint-makes-block = It makes a block that opponents cannot pass.
hint-enters = It brings another piece into play.
hint-keeps-block = It keeps your block together.
hint-chases = It puts an opponent within reach.
hint-avoids-risk = It leaves less at risk than the other moves.
hint-advances = It makes the most useful progress.

## Review, replay and record

# A line of the review has room for 38 characters, with a player of 16. A turning point joins one
# event to review-chance or review-won, and is small, with room for 44. The last line may take two.
review-luckiest = 🎲 Luckiest: { $player }
review-even-luck = 🎲 The dice favoured nobody
review-best = 🧠 Played best: { $player }
review-best-with-hints = 🧠 Best, with hints: { $player }
review-score = 🧠 { $player }: { $best }/{ $all } best moves
review-few-choices = 🧠 Too few choices to judge
review-captured = A capture
review-home = Piece home
review-rolled = A roll of { $die }
review-stuck = A lost roll
review-left = A rival left
review-chance = { $player } ≈{ $percent }% to win
review-won = { $player } won
review-costliest = Worst move: { $player } moved piece { $played } on roll no. { $roll }. Piece { $better } was better.
replay = 🎬 { $players }
highlights = The whole game: `/ludo replay`
export = The last game's record. To check every roll and move, run { $command }

## The welcome, the panel, the queue and its pings

welcome =
    ### 🎲 Ludo is here!
    ▶️ **Play** finds you company. **Solo** begins now.
    -# Managers: `/ludo setup` pins a panel for the club.
alt-welcome = A Ludo board, ready for four players.
club-title = Ludo club
club-nobody-waiting = Press **Play**, and I will find you somebody.
club-waiting-in = ⏳ Somebody is waiting in { $channels }
club-lobbies = 🪑 Seats free: { $channels }
club-games = 🎲 In play: { $channels }
club-contests = 🎉 On now: { $channels }
club-posted = The panel is up. Delete it if you no longer want it.
club-not-posted = Discord did not take the panel, so nothing has changed.
club-figures = 📈 The last four weeks: games **{ $games }**, players **{ $players }**.
club-lacks-posting = ⚠️ I need **{ $permission }** to post here.
club-lacks-pictures = ⚠️ Without **{ $permission }**, boards are in words.
club-lacks-threads = ⚠️ Without **{ $permission }**, games take turns in this channel.
club-lacks-pins = ⚠️ Without **{ $permission }**, I cannot pin the panel.
club-not-pinned = ⚠️ Discord did not pin it. The channel may have too many pins.
queue-wants = 🎲 { $player } wants a game
queue-wanted = Somebody wanted a game here.
queue-empty = Nobody is waiting now.
queue-alone = ⏳ I will ping you when somebody joins. Your place lapses { $when }. Meanwhile, **Solo** gives you computers, and keeps your place.
queue-matched = 🎲 You have company! I will ping you at your table in a moment.
queue-needs-room = ⏳ A table opens as soon as there is room for it.
queue-left = You have left the queue.
queue-seated = You have a seat in { $channel }
roll-call-how = Press **Ready**, or lose your seat { $when }.
roll-call-failed = Too few were ready. Whoever was is back in the queue in { $channel }
queue-thread-name = Ludo { $number }
notify-on = 🔔 I will ping you when somebody here wants a game, at most once an hour.
notify-off = 🔕 No more such pings from this server.

## Game nights and tournaments

night-name = Ludo night
night-ends = { $rules } · ends { $when }
night-closing = { $rules } · the last games are finishing
night-nobody-waiting = Press **Play**, and I will find you a table.
night-waiting = ⏳ Waiting: { $people }
night-seating = Tables open { $when }.
night-needs-another = A table opens once somebody else presses Play.
night-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
night-points-won = { $count ->
    [0] no points
    [1] **+1 point**
   *[other] **+{ $count } points**
}
night-how = Play a game to the end, and score a point for each player you beat.
night-you = You
night-unranked = You have no place yet. Play a game against somebody to the end to get one.
tie-fewer-games = wins the tie: fewer games
tie-finished-earlier = wins the tie: got there first
tie-last-game = wins the tie: ahead in their last game
night-queued = ⏳ You are in the queue, with { $points } so far. { $outlook }
night-back = ↩️ Tonight's standings: { $channel }
night-opened = The night is open. Press **Play** to take part yourself. **Manage** ends or cancels it.
night-manage = **End the night** opens no more tables, and names the champion after the last games.
night-manage-entrant = You are an entrant, so **End the night** gives everybody ten minutes' notice.
night-notice = You are an entrant, so everybody gets ten minutes' notice. The night ends { $when }.
night-notice-question = End the night? You are an entrant, so everybody gets ten minutes' notice.
night-close-question = End the night now? No more tables open, and the champion is named after the last games.
night-leave-question = Leave the game that you are in? You score nothing in it, and sit out five minutes.
tournament-name = Ludo tournament
tournament-sign-up = { $rules } · **{ $count }** of { $most } entered
tournament-how = The organiser presses Draw to begin. The top two at each table go through; at a table of two, only the winner.
tournament-draws = ⏰ The draw: { $when }
tournament-how-scheduled = The top two at each table go through; at a table of two, only the winner.
tournament-round = Round { $round } of { $rounds }
tournament-final = Final
tournament-table = Table { $number }
tournament-through = Going through: { $players }. I will ping you at the next table.
tournament-restored = This tournament gives no title: it was restored from a backup, so its draw or dice could be known.
tournament-back = ↩️ The bracket: { $channel }
tournament-opened = The sign-up is open. Press **Enter** if you play too, and **Draw** once everybody is in.
tournament-entered = You are in. I will ping you at your table after the draw.
tournament-withdraw-question = Withdraw from this tournament? You cannot come back in, and your place goes to the next at your table.
ready-title = ⚔️ Your table · { $mode }
ready-how = Press **Ready**. It begins { $when } at the latest.
ready-walkover = A walkover: all but one of this table have withdrawn, so there is no game to play.
ready-called-off = This table has closed, because its tournament was cancelled.
contest-more = and { $count } more
contest-awaits-threads = 🧵 { $count ->
    [one] 1 table is
   *[other] { $count } tables are
} waiting for a thread
contest-champion = 🏆 **{ $player }** is the champion!
contest-walkover-champion = 🏆 **{ $player }** is the champion, by a walkover!
contest-walkover = A walkover: only { $player } is left. There is no title, since that needs a game played against somebody.
contest-won = 🏆 { $player } wins { $name }!
contest-called-off = It was cancelled.
contest-never-drawn = It was cancelled: a week passed without a draw.
contest-too-few = It was cancelled: too few people entered.
contest-missed-draw = It was cancelled: I was offline at the time of the draw.
contest-made-way = It had too few people, and made way for the weekly one.
contest-nobody-played = It ended without a champion: no game was played far enough to decide it.
contest-out-of-threads = It was cancelled: Discord would give it no thread to play in.
contest-manage = **Cancel for everybody** ends it at once, with no champion.
contest-cancel-question = Cancel it for everybody? It ends at once with no champion, and cannot be brought back.
contest-how-to-remove = To take somebody out, type `/ludo remove` in this channel. After that you cannot enter yourself.
contest-running = This channel already has a game night or a tournament. Join it there, or use another channel.
contest-is-here = This channel has a game night or a tournament, and you have no table in it right now. It is here:
contest-left = Done. You have no seat here now, and will not be given one.
contest-removed = Done. They are out, their seat is freed, and they cannot enter again.
contest-done = Done. The channel's message will show it in a moment.
contest-lacks = Its tables are played in threads, and I lack the **{ $permission }** permission here. Ask a moderator to grant it.
contest-wrong-channel = Its tables are played in threads, and I cannot open any here. Use an ordinary text channel.
contest-censored = AutoMod will not let a thread have that name. Choose another `name`.

## The weekly schedule

schedule-none = This channel has no schedule. For a Ludo night every week, type:
schedule-next = Next: { $date }
schedule-every = Every { $day } at { $time }, { $zone }
schedule-sign-up = The sign-up opens half an hour before.
schedule-pings = 🔔 It pings { $role }.
schedule-quiet = 🔕 Nobody has played for four weeks, so it no longer pings { $role }.
schedule-quiet-news = 🔕 Nobody has played for four weeks, so the pings have stopped. They start again after a game here, or when a manager types `/ludo schedule` and presses Ping again.
schedule-prize = 🏆 The champion gets { $role }.
schedule-trouble-downtime = ⚠️ The last one did not open, because I was offline.
schedule-trouble-channel-taken = ⚠️ When it was last due, another contest had this channel.
schedule-trouble-cannot-post = ⚠️ The last one was called off, because I could not write here.
schedule-no-event = With the **Create Events** permission, I would also list it in the server's events.
schedule-how-to-change = To change one thing, type `/ludo schedule` with only that option.
schedule-end-question = End this schedule? No more weeks will open. One that is open now goes on, but gives no role.
schedule-ended = The schedule has ended.
schedule-night-open = This week's Ludo night is open!
schedule-tournament-open = This week's Ludo tournament is taking sign-ups!
schedule-waiting = 📅 This week's { $name } is due, but another contest has this channel. It opens if that one ends soon.
schedule-event-night = Press Play in the channel once this starts, and I will find you a table.
schedule-event-tournament = Press Enter in the channel once this starts. The draw is half an hour later.
schedule-not-set = The schedule was not set:
schedule-needs = It needs a { $option }.
schedule-minutes = `minutes` is only for a night. A tournament lasts until it has a champion.
schedule-lacks = ⚠️ In this channel I need { $permissions }.
time-ambiguous = The time { $time } is ambiguous. Write { $pm } or { $am }.
time-midnight = Midnight is ambiguous. Write { $end } for the end of that day, or { $start } for its start.
time-unreadable = “{ $text }” is not a time of day. Write it like { $one } or { $other }.
zone-nearest = “{ $text }” is not a time zone that I know. The nearest: { $zones }
zone-unknown = “{ $text }” is not a time zone that I know. Type a big city near you and pick from the list, such as { $zone }.
roles-unread = Discord would not show me the server's roles just now. Try again in a minute.
ping-everybody = I do not ping everybody. Choose a role for those who want to play.
ping-not-yours = You cannot ping { $role } yourself. It must be mentionable by anyone, or you need **Mention Everyone**.
ping-not-mine = I cannot ping { $role }. In the role's settings let anyone mention it, or grant me **Mention Everyone** here.
role-gone = The champion's role has been deleted. Choose another `champion_role`.
role-automatic = That role is managed by Discord, and cannot be given. Make one for the champion.
role-powerful = { $role } has the **{ $permission }** permission, and a champion's role may not moderate or manage, in any channel.
role-you-lack = You cannot give { $role } yourself: that needs **Manage Roles**.
role-above-you = You cannot give { $role } yourself: it is not below your highest role.
role-i-lack = To give { $role }, my own role needs the **Manage Roles** permission.
role-above-me = To give { $role }, my own role must be above it. Drag mine higher in the server's settings.
role-forbidden = I need **Manage Roles**, and a role above { $role }.
role-not-given = ⚠️ The champion's role was not given. { $cause }
day-monday = Monday
day-tuesday = Tuesday
day-wednesday = Wednesday
day-thursday = Thursday
day-friday = Friday
day-saturday = Saturday
day-sunday = Sunday
kind-night = Game night
kind-tournament = Tournament
contest-options-how = Choose the rules before the first table opens. From then on they are fixed.
contest-rules-fixed = Play has begun, so the rules are fixed.
contest-stop-menu = End a stuck table
contest-stop-question = End the game in { $thread }? Its players are ranked by the steps that they have left, and you cannot enter afterwards.
contest-stopped = Done. That game has ended, and the contest goes on from its result.
contest-champions = 🏆 **{ $player }** and **{ $partner }** are the champions!
contest-walkover-champions = 🏆 **{ $player }** and **{ $partner }** are the champions, by a walkover!
contest-won-by-pair = 🏆 { $player } and { $partner } win { $name }!
night-nobody-came = It ended without a game: nobody came to play against { $player }.
night-solo = Meanwhile, **Solo** plays computers for no points, and keeps your place.
news-nobody-came = { $people }: { $name } has ended, and nobody came to play against you. Thank you for waiting.
news-closed = { $people }: { $name } has ended before your table could open. Thank you for waiting.
news-cancelled = { $people }: { $name } was cancelled, so no table is coming.
news-round = { $tables ->
    [1] { $people } players at one table
   *[other] { $people } players at { $tables } tables
}
pairs-against = { $one } v { $other }
pairs-computer = Computer
pairs-bye = { $players }: a bye to the next round
pairs-night-how = Two against two, for a point for each opponent you beat. Without a **Partner** you are given one, or else a computer. An odd pair or person waits, and is first at the next table.
pairs-tournament-how = Pairs stay together, and the winning pair goes through. The draw pairs whoever has no **Partner**. An odd person plays with a computer, and an odd pair gets a bye.
pairs-held = Waiting for a partner: { $people }. Without one, they are paired with others { $when }.
pairs-too-few = A draw of pairs needs at least three people. Wait for them to press **Enter**.
partner-how = Pick a partner from those who have entered, or ask anybody with `/ludo join partner:`. You are a pair once they accept.
partner-menu = Ask somebody to be your partner
partner-asked = You have asked for a partner, who has yet to accept.
partner-invitation = 🤝 { $partner }, will you be the partner of { $player } in { $name }?
partner-agreed = 🤝 { $player } and { $partner } are a pair.
partner-not-in-pairs = This channel has no game night or tournament of pairs, so there is no partner to name.
partner-oneself = Your partner has to be somebody else.
partner-taken = That person has a partner already.
partner-has-one = You have a partner. To ask another, first press **Partner**, then **Any partner will do**.
partner-not-asked = That invitation is for somebody else, or no longer stands. Press **Partner** to ask somebody yourself.

## The league

stats-title = Ludo figures: { $name }
stats-none = { $name } has not finished a game in this server yet.
stats-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
stats-streak = Wins in a row: { $now } now, { $best } at best
stats-rivalry = ⚔️ Head to head: { $name } **{ $ahead }** · { $rival } **{ $behind }**
stats-no-rivalry = ⚔️ No rated game against { $rival } yet
stats-rating = Rating **{ $points }** after { $count ->
    [one] 1 rated game
   *[other] { $count } rated games
}
stats-unrated = No rating yet: that takes a game against another person.
stats-rating-to-come = The rating comes when the game ends.
stats-tournaments = 🏆 Tournaments won: { $count }
stats-nights = 🏆 Game nights won: { $count }
leaderboard-title = 🏆 Ludo leaderboard
leaderboard-row = **{ $rank }.** { $name } · **{ $points }** · { $count ->
    [one] 1 game
   *[other] { $count } games
}
leaderboard-legend = Only games between people count. Everybody starts at 1000, and goes up by finishing ahead of others.
leaderboard-empty = Nobody has a rating yet. Finish a game with at least two people.
leaderboard-last-season = Season { $season }: { $leaders }
season-ended = 🏁 Ludo season { $season } has ended
season-begins = Season { $season } begins now, and every rating starts again.
league-remove-question = Take { $name } off this server's leaderboard? Their figures stay, and their next rated game starts them again at 1000.
league-season-question = End season { $season }? Its top three and everybody's figures are kept, and every rating starts again. It cannot be undone.
settings-title = Defaults for new games in this server
settings-legend = Changes are saved at once. A host can still change a lobby's rules and pace.
settings-server-language = The server's own language
language-auto = Automatic: follow Discord and the game

## Command descriptions: at most 100 characters

command-ludo = Play Ludo
command-start = Open a game in this channel
command-night = Open a game night: game after game, with points and a champion
command-tournament = Open a knockout tournament for 2 to 64 people
command-schedule = Open a night or a tournament here every week, or see the schedule (needs Manage Server)
command-join = Take a seat or change colour; during play, ask for a computer's seat
command-begin = Start play (host only)
command-board = Bring the board to the bottom of the channel
command-leave = Leave the game
command-stop = End the game, or vote to end it
command-remove = Take somebody out of a lobby, game, night or tournament (its host, or Manage Messages)
command-export = Get the record of the last game, to check its dice
command-rules = The rules in force
command-help = How to play
command-hint = The best move, and why
command-review = Luck and skill in the last game
command-replay = The last game as an animation
command-stats = A player's figures in this server
command-leaderboard = This server's best players
command-settings = This server's defaults (needs Manage Server)
command-setup = Post the club's panel in this channel (needs Manage Server)
command-league = Take somebody off the leaderboard, or start a season (needs Manage Server)
command-language = The language of my private replies to you
command-forget = Delete your Ludo data
command-roll = Roll the die
command-move = Move a piece
option-colour = Your colour
option-with = A friend to ping, whose seat is kept for five minutes
option-computers = How many computer players
option-seats = How many can play: 4, or 6 on a larger board
option-theme = The board's colours
option-level = How well the computers play
option-mode = Which rules to play by
option-teams = Two against two: Red and Yellow play Green and Blue
option-auto-roll = Roll for everybody, and ask only when there is a choice
option-fast = Auto-roll, and the first player home ends the game
option-turn-seconds = Seconds for each roll or choice
option-language = Which language to use
option-lucky = Any text, mixed into the dice so that nobody could have picked them
option-name = What to call it and its threads
option-minutes = How many minutes the night lasts (120 unless chosen)
option-kind = What opens each week (a game night if left out)
option-day = The day of the week
option-time = The time, such as 20:00 or 8:30 PM
option-zone = Your time zone: type a city
option-ping = A role to ping when it opens
option-champion-role = A role that passes to each new champion
option-piece = The piece's number
option-die = Which roll to play, if several could move that piece
option-pair = Move it as a pair with another piece on its square
option-player = Which player
option-partner = Whom to ask to be your partner, at a night or a tournament of pairs
option-remove = The member to take off the leaderboard
option-new-season = End this season and start the next
option-hints = Whether hints are allowed in this server
option-contests = Whether anybody may open game nights and tournaments, or only moderators
