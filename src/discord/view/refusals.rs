//! Why something was refused, and what its reader can do instead.

use super::notes::linked;
use super::words::{self, Wording};
use super::{Button, Lifetime, Message, Row, Tone, latecomers, move_labels, say};
use crate::discord::commands::button::Control;
use crate::game::rules::{
    Die, Game, Illegal, Impossible, Move, Moves, Piece, Rolls, RulesError, State,
};
use crate::id::UserId;
use crate::language::Language;
use crate::tables::table::{HOST_IDLE_AFTER, Lobby, Refusal, StartOptions, Table};

pub fn refusal(
    language: Language,
    refusal: Refusal,
    table: Option<&Table>,
    link: Option<&str>,
    can_open_thread: bool,
) -> Message {
    let wording = Wording::new(language, table.map(Table::players).unwrap_or_default());
    let is_open = table.is_some_and(|table| !table.is_over());
    let in_play = table.and_then(Table::game).is_some();
    let is_full = table.and_then(Table::lobby).is_some_and(is_full);
    let elsewhere = |id| {
        format!(
            "{} {}",
            say!(language, id),
            another_table(language, can_open_thread)
        )
    };
    let no_room = || held_seats(language, table).unwrap_or_else(|| elsewhere("refuse-full"));
    let state = table.and_then(Table::game).map(Game::state);
    let moves = || state.map(State::moves).unwrap_or_default();
    let unspent = || {
        words::dice(
            language,
            state.map(State::unspent).unwrap_or_default().iter(),
        )
    };
    let text = match refusal {
        Refusal::NoGame => say!(language, "refuse-no-game"),
        Refusal::NoFinishedGame => say!(language, "note-no-finished-game"),
        Refusal::ChannelTaken { .. } => say!(language, "busy-playing"),
        Refusal::EarlierGame if is_open => say!(language, "refuse-old-button"),
        Refusal::EarlierGame | Refusal::Illegal(Illegal::Over) => say!(language, "refuse-over"),
        Refusal::StaleStep => say!(language, "refuse-stale"),
        Refusal::NotSeated if in_play => elsewhere("refuse-spectator"),
        Refusal::NotSeated if table.is_some_and(could_grow) => {
            say!(language, "refuse-full-for-four")
        }
        Refusal::NotSeated if is_full => no_room(),
        Refusal::NotSeated => say!(language, "refuse-not-seated"),
        Refusal::NotHost => {
            let host = table.and_then(|table| Some(wording.person(table.lobby()?.host()?)));
            let when = table.map(|table| words::soon(language, table.since + HOST_IDLE_AFTER));
            say!(
                language,
                "refuse-not-host",
                host = host.unwrap_or_default(),
                when = when.unwrap_or_default()
            )
        }
        Refusal::TableFull => no_room(),
        Refusal::AlreadyWaiting => say!(language, "refuse-waiting"),
        Refusal::TooManySeated => say!(language, "refuse-too-many-seated"),
        Refusal::Impossible(Impossible::NotOnBoard(colour)) => {
            say!(
                language,
                "refuse-not-on-board",
                colour = words::colour(language, colour)
            )
        }
        Refusal::Impossible(Impossible::Rules(RulesError::TeamsNeedFourArms)) => {
            say!(language, "refuse-teams-need-four-arms")
        }
        Refusal::NobodyToRemove => say!(language, "refuse-nobody-to-remove"),
        Refusal::RemoveInPlay => say!(language, "refuse-remove-in-play"),
        Refusal::NoLatecomers => say!(language, "refuse-no-latecomers"),
        Refusal::SatHereBefore => elsewhere("refuse-sat-here"),
        Refusal::NoOpenSeat => elsewhere("refuse-no-open-seat"),
        Refusal::SeatNotOpen(colour) => {
            say!(
                language,
                "refuse-seat-not-open",
                colour = words::colour(language, colour)
            )
        }
        Refusal::AlreadyAsked => say!(language, "note-seat-asked"),
        Refusal::TooManyAsking => elsewhere("refuse-too-many-asking"),
        Refusal::OnlyPlayersAdmit => say!(language, "refuse-only-players-admit"),
        Refusal::NobodyToAdmit => say!(language, "refuse-nobody-to-admit"),
        Refusal::NoVote => say!(language, "refuse-no-vote"),
        Refusal::GameChanged => say!(language, "refuse-game-changed"),
        Refusal::TooFewReady => say!(language, "refuse-too-few-ready"),
        Refusal::ColourTaken(colour) => say!(
            language,
            "refuse-taken",
            colour = words::colour(language, colour)
        ),
        Refusal::AlreadySeated => say!(language, "refuse-seated"),
        Refusal::Removed => say!(language, "refuse-removed-from-table"),
        Refusal::FriendRemoved => say!(language, "refuse-friend-removed"),
        Refusal::FriendSeated => say!(language, "refuse-friend-seated"),
        Refusal::NoSeatForFriend => say!(language, "refuse-no-seat-for-friend"),
        Refusal::NoComputer => say!(language, "refuse-no-computer"),
        Refusal::Impossible(Impossible::TooFewSeats(_)) => say!(language, "refuse-alone"),
        Refusal::Impossible(Impossible::TeamsNeedFourSeats) => {
            say!(language, "refuse-teams-need-four")
        }
        Refusal::Impossible(Impossible::Rules(RulesError::TeamsNeedAllPieces)) => {
            say!(language, "refuse-teams-need-all-pieces")
        }
        Refusal::RuleTwice | Refusal::Impossible(_) => say!(language, "refuse-rule-twice"),
        Refusal::NotBegun => say!(language, "refuse-not-begun"),
        Refusal::AlreadyBegun => say!(language, "refuse-begun"),
        Refusal::Illegal(Illegal::OutOfTurn(seat)) => {
            say!(
                language,
                "refuse-out-of-turn",
                player = wording.player(seat)
            )
        }
        Refusal::Illegal(Illegal::MustMove(_)) => {
            say!(language, "refuse-must-move", die = unspent())
        }
        Refusal::Illegal(Illegal::MustRoll) => say!(language, "refuse-must-roll"),
        Refusal::Illegal(Illegal::CannotMove { piece, die, why }) => {
            let rules = table.map(|table| table.options.rules).unwrap_or_default();
            let why = wording.why_not(rules, why);
            cannot_move(language, piece, die, why, moves())
        }
        Refusal::Illegal(Illegal::NotPlaying(_)) => say!(language, "refuse-placed"),
        Refusal::Illegal(Illegal::NoPairs) => say!(language, "refuse-no-pairs"),
        Refusal::Illegal(Illegal::NotAPair(..)) => say!(language, "refuse-not-a-pair"),
        Refusal::Illegal(Illegal::OddRoll) => say!(language, "refuse-odd-roll"),
        Refusal::Illegal(Illegal::NotRolled(die)) => {
            say!(
                language,
                "refuse-not-rolled",
                die = die.pips(),
                dice = unspent()
            )
        }
        Refusal::Illegal(Illegal::WhichDie(piece)) => which_die(language, piece, false, moves()),
        Refusal::WhichDieForPair(piece) => which_die(language, piece, true, moves()),
        Refusal::Illegal(Illegal::NoPlaceWon) => say!(language, "refuse-no-place-won"),
        Refusal::AlreadyVoted => say!(language, "refuse-voted"),
        Refusal::HintsOff => say!(language, "refuse-hints-off"),
        Refusal::HintsForbidden => say!(language, "refuse-hints-forbidden"),
        Refusal::SeatsFixed => say!(language, "refuse-contest-table"),
        Refusal::NotInThatGame => say!(language, "refuse-not-in-that-game"),
    };
    let is_lost = matches!(
        refusal,
        Refusal::EarlierGame
            | Refusal::StaleStep
            | Refusal::AlreadyBegun
            | Refusal::NotBegun
            | Refusal::GameChanged
            | Refusal::Illegal(Illegal::Over)
    );
    linked(language, text, link.filter(|_| is_lost)).lasting_as(Lifetime::Refusal)
}

/// Why a piece cannot move, and what can.
fn cannot_move(language: Language, piece: Piece, die: Die, why: String, moves: Moves) -> String {
    let has_several_dice = moves.iter().any(|one| one.die != die);
    let named = |one: Move| move_labels::movers_with(one, has_several_dice);
    let mut others: Vec<_> = moves.iter().map(named).collect();
    others.dedup();
    let text = say!(
        language,
        "refuse-cannot-move",
        piece = piece.number(),
        die = die.pips(),
        why = why,
        others = words::list(language, others)
    );
    if moves.iter().any(|one| one.partner.is_some()) {
        format!(
            "{text} {}",
            say!(language, "advice-pair", option = "`pair:True`")
        )
    } else {
        text
    }
}

/// The rolls that could move a piece or its pair, and the command for the highest.
fn which_die(language: Language, piece: Piece, pair: bool, moves: Moves) -> String {
    let is_meant =
        |one: &Move| one.partner.is_some() == pair && one.pieces().any(|moved| moved == piece);
    let rolls: Rolls = moves.iter().filter(is_meant).map(|one| one.die).collect();
    let highest = rolls.faces().next().unwrap_or(Die::SIX);
    let option = if pair { " pair:True" } else { "" };
    say!(
        language,
        "refuse-which-die",
        piece = piece.number(),
        dice = words::dice(language, rolls.faces()),
        command = format!("`/move piece:{piece} die:{highest}{option}`")
    )
}

fn could_grow(table: &Table) -> bool {
    let lobby = table.lobby();
    lobby.is_some_and(|lobby| lobby.room_for_another(table.options.rules).is_some())
}

fn is_full(lobby: &Lobby) -> bool {
    lobby.free_seats() == 0
}

/// When a rematch's unready seats, or one that is kept for a friend, open to others.
fn held_seats(language: Language, table: Option<&Table>) -> Option<String> {
    // Whoever is waiting already takes the next seat that opens.
    let lobby = table?.lobby().filter(|it| it.waiting().next().is_none())?;
    let release = lobby.next_release()?;
    let id = if lobby.held_until == Some(release) {
        "refuse-held"
    } else {
        "refuse-kept"
    };
    Some(say!(language, id, when = words::soon(language, release)))
}

/// Where somebody with no seat can play, given the kind of channel that they are in.
fn another_table(language: Language, can_open_thread: bool) -> String {
    say!(
        language,
        if can_open_thread {
            "advice-thread"
        } else {
            "advice-elsewhere"
        }
    )
}

/// The answer to that person's `/ludo start` in a channel that has a table.
pub fn busy(
    language: Language,
    table: &Table,
    asker: UserId,
    link: Option<&str>,
    requested: StartOptions,
    may_replace: bool,
    offer_thread: bool,
) -> Message {
    // Where a thread can be opened, the button below is the advice.
    let shut_out = |id| match offer_thread {
        true => say!(language, id),
        false => format!("{} {}", say!(language, id), another_table(language, false)),
    };
    let text = match table.lobby() {
        Some(_) if may_replace => say!(language, "busy-idle-lobby"),
        None if may_replace => say!(language, "busy-paused"),
        _ if table.has_a_game_for(asker) => say!(language, "busy-seated"),
        Some(_) if table.removals.include(asker) => shut_out("refuse-removed-from-table"),
        Some(lobby) if lobby.waiting().any(|it| it.id == asker) => say!(language, "refuse-waiting"),
        Some(_) if could_grow(table) => say!(language, "refuse-full-for-four"),
        Some(lobby) if is_full(lobby) && !lobby.keeps_a_seat_for(asker) => {
            held_seats(language, Some(table)).unwrap_or_else(|| shut_out("refuse-full"))
        }
        Some(_) => say!(language, "busy-lobby"),
        None => shut_out("busy-playing"),
    };
    let button = |control, id, tone| Button::saying(language, control, id, tone);
    let replace = Control::Replace(table.id, requested);
    let offers = [
        may_replace.then(|| button(replace, "button-replace", Tone::Danger)),
        offer_thread.then(|| button(Control::Thread(requested), "button-thread", Tone::Main)),
        latecomers::ask_button(language, table, asker),
    ];
    linked(language, text, link)
        .lasting_as(Lifetime::Refusal)
        .with_rows([Row::Buttons(offers.into_iter().flatten().collect())])
}
