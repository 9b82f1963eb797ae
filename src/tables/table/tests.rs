//! The lobby, the clock and authority, step by step, and builders that other modules' tests share.

use std::ops::DerefMut;
use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::computer::Level;
use crate::game::rules::Colour::{Blue, Green, Red, Yellow};
use crate::game::rules::{Event, Illegal, Impossible, Mode, Outcome, RulesError, Switch};
use crate::id::{ChannelId, GuildId};

pub const START: Moment = Moment(1_800_000_000_000);
const READY: Action = Action::Ready { seen: None };
const BEGIN: Action = Action::Begin {
    lucky: None,
    fast: false,
};
const ROLL: Action = Action::Roll { step: None };

pub fn person(id: u64) -> Person {
    Person {
        id: UserId(id),
        name: format!("Player {id}"),
        username: format!("player{id}"),
    }
}

pub fn opening(game: u64, host: u64) -> Opening {
    Opening {
        request: RequestId(game),
        id: GameId(game),
        host: person(host),
        guests: Vec::new(),
        salt: None,
        fallback_language: None,
    }
}

pub fn surroundings(game: u64) -> Surroundings {
    Surroundings {
        venue: Venue {
            guild: Some(GuildId(1)),
            channel: ChannelId(1),
        },
        defaults: Options::default(),
        seed: [game as u8; 32].into(),
        now: START,
    }
}

/// A table that person 1 has just opened.
pub fn opened(game: u64, requested: StartOptions) -> SeededTable {
    SeededTable::open(&opening(game, 1), requested, &surroundings(game)).unwrap()
}

/// A game between people 1 to `people`, in colour order, and the computers asked for.
pub fn begun(game: u64, people: u64, requested: StartOptions) -> SeededTable {
    let mut table = opened(game, requested);
    for user in 2..=people {
        table.ask(user, Action::Join(None)).unwrap();
    }
    if table.play().is_none() {
        table
            .ask(
                1,
                Action::Begin {
                    lucky: None,
                    fast: false,
                },
            )
            .unwrap();
    }
    table
}

impl DerefMut for SeededTable {
    fn deref_mut(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.table)
    }
}

impl SeededTable {
    /// Makes a request a second into the present wait.
    pub fn ask(&mut self, user: u64, action: Action) -> Result<Answer, Refusal> {
        let request = Request {
            id: RequestId(self.version << 32),
            person: self
                .players()
                .people()
                .map(|(_, person)| person.clone())
                .find(|person| person.id.0 == user)
                .unwrap_or(person(user)),
            moderator: user == 0,
            game: None,
            action,
        };
        let (next, answer) = self.decide(&request, self.since + Duration::from_secs(1));
        if let Some(next) = next {
            *self = next;
        }
        answer
    }

    /// Does the next thing that the table waits for: the first legal action, or the next deadline.
    pub fn advance(&mut self) {
        let Some(user) = self.awaited() else {
            return self.wake();
        };
        let first = self.played().state().moves().iter().next();
        self.ask(
            user,
            first.map_or(ROLL, |first| Action::Move {
                piece: first.piece,
                step: None,
            }),
        )
        .unwrap();
    }

    pub fn awaited(&self) -> Option<u64> {
        Some(self.players().person(self.play()?.wait.seat()?)?.id.0)
    }

    pub fn played(&self) -> &Game {
        self.game().unwrap()
    }

    pub fn in_play(&mut self) -> &mut Play {
        let Phase::Play(play) = &mut self.phase else {
            panic!("the table is not in play")
        };
        play
    }

    pub fn rename(&mut self, person: &Person) {
        match &mut self.phase {
            Phase::Lobby(lobby) => lobby.seats.rename(person),
            Phase::Play(play) => play.seats.rename(person),
            Phase::Ended(ended) => ended.finished.seats.rename(person),
            Phase::Closed => {}
        }
    }

    /// Plays until the game has gone far enough to count in the league.
    pub fn advance_until_it_counts(&mut self) {
        self.advance_until(|table| crate::tables::league::counts(table.played()));
    }

    /// Puts other people in the seats, in colour order.
    pub fn seat_instead(&mut self, people: impl IntoIterator<Item = Person>) {
        let players: Vec<_> = match &mut self.phase {
            Phase::Lobby(lobby) => lobby.seats.players_mut().collect(),
            Phase::Play(play) => play.seats.players_mut().collect(),
            Phase::Ended(ended) => ended.finished.seats.players_mut().collect(),
            Phase::Closed => Vec::new(),
        };
        for (player, person) in players.into_iter().zip(people) {
            *player = Player::Person(person);
        }
    }

    pub fn wake(&mut self) {
        *self = self.woken(self.wake_at()).unwrap();
    }

    pub fn advance_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self) {
            self.advance();
        }
    }

    pub fn time_out(&mut self) {
        *self = self.woken(self.deadline()).unwrap();
    }

    fn refusal(&self, user: u64, action: Action) -> Refusal {
        let mut copy = self.clone();
        let refusal = copy.ask(user, action).unwrap_err();
        assert_eq!(&copy, self, "a refusal changes nothing");
        refusal
    }

    fn colour_of(&self, user: u64) -> Colour {
        self.players().colour_of(UserId(user)).unwrap()
    }
}

fn lobby() -> SeededTable {
    opened(1, StartOptions::default())
}

fn plain(people: u64) -> SeededTable {
    begun(1, people, StartOptions::default())
}

#[test]
fn players_who_do_not_choose_sit_as_far_apart_as_possible() {
    assert_eq!(
        [1, 2, 3].map(|user| plain(3).colour_of(user)),
        [Red, Yellow, Green]
    );
    let mut table = lobby();
    table.ask(2, Action::Join(None)).unwrap();
    table.ask(1, Action::Join(Some(Green))).unwrap();
    table
        .ask(
            1,
            Action::Begin {
                lucky: None,
                fast: false,
            },
        )
        .unwrap();
    assert_eq!([1, 2].map(|user| table.colour_of(user)), [Green, Blue]);
}

#[test]
fn a_lobby_refuses_what_cannot_be() {
    let mut table = lobby();
    let begin = || Action::Begin {
        lucky: None,
        fast: false,
    };
    assert_eq!(table.refusal(1, begin()), Impossible::TooFewSeats(1).into());
    assert_eq!(
        table.refusal(2, Action::Join(Some(Red))),
        Refusal::ColourTaken(Red)
    );
    assert_eq!(table.refusal(1, ROLL), Refusal::NotBegun);
    table.ask(2, Action::Join(None)).unwrap();
    for action in [
        begin(),
        Action::Stop,
        Action::AddComputer(Level::Easy),
        Action::Change(Change::Hints(true)),
    ] {
        assert_eq!(table.refusal(2, action), Refusal::NotHost);
    }
    table.ask(1, Action::Change(Change::Teams(true))).unwrap();
    assert_eq!(
        table.refusal(1, begin()),
        Impossible::TeamsNeedFourSeats.into()
    );
    let clash = Change::HouseRules(vec![
        HouseRule::Switch(Switch::Teams),
        HouseRule::PiecesToWin(2),
    ]);
    assert_eq!(
        table.refusal(1, Action::Change(clash)),
        Impossible::Rules(RulesError::TeamsNeedAllPieces).into()
    );
    let twice = Change::HouseRules(vec![HouseRule::StartOut(1), HouseRule::StartOut(2)]);
    assert_eq!(table.refusal(1, Action::Change(twice)), Refusal::RuleTwice);
    for _ in 0..2 {
        table.ask(1, Action::AddComputer(Level::Easy)).unwrap();
    }
    assert_eq!(table.refusal(3, Action::Join(None)), Refusal::TableFull);
}

#[test]
fn the_host_s_role_passes_on_and_the_last_to_leave_closes_the_lobby() {
    let mut table = opened(
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    table.ask(2, Action::Join(None)).unwrap();
    table.ask(1, Action::Leave).unwrap();
    assert_eq!(table.lobby().unwrap().host, UserId(2));
    table.ask(2, Action::Leave).unwrap();
    assert_eq!(table.phase, Phase::Closed);
}

#[test]
fn an_idle_lobby_closes_after_fifteen_minutes_or_one_turn() {
    let mut table = lobby();
    assert_eq!(table.wake_at() - START, Duration::from_mins(15));
    table
        .ask(
            1,
            Action::Change(Change::Turn(TurnLength::from_seconds(86_400).unwrap())),
        )
        .unwrap();
    assert_eq!(table.wake_at() - table.since, Duration::from_hours(24));
    table.wake();
    assert_eq!(
        (&table.phase, table.woken(table.wake_at())),
        (&Phase::Closed, None)
    );
}

#[test]
fn the_salt_is_the_lucky_text_or_else_the_interaction() {
    let at_once = opened(
        77,
        StartOptions {
            computers: Some(3),
            ..StartOptions::default()
        },
    );
    assert_eq!(at_once.play().unwrap().salt, "77");
    let mut table = opened(
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    table
        .ask(
            1,
            Action::Begin {
                lucky: Some(" چھکا ".into()),
                fast: false,
            },
        )
        .unwrap();
    assert_eq!(table.play().unwrap().salt, " چھکا ");
}

#[test]
fn play_refuses_what_cannot_be() {
    let mut table = plain(2);
    let (player, piece) = (table.awaited().unwrap(), crate::game::rules::Piece::ALL[0]);
    assert_eq!(
        table.refusal(3 - player, ROLL),
        Illegal::OutOfTurn(table.colour_of(player)).into()
    );
    assert_eq!(table.refusal(9, ROLL), Refusal::NotSeated);
    assert_eq!(table.refusal(9, Action::Join(None)), Refusal::AlreadyBegun);
    assert_eq!(
        table.refusal(player, Action::Move { piece, step: None }),
        Illegal::MustRoll.into()
    );
    assert_eq!(
        table.refusal(player, Action::Roll { step: Some(7) }),
        Refusal::StaleStep
    );
    table.advance_until(|table| table.played().state().pending_roll().is_some());
    assert!(matches!(
        table.refusal(table.awaited().unwrap(), ROLL),
        Refusal::Illegal(Illegal::MustMove(_))
    ));
}

#[test]
fn with_auto_roll_a_person_is_asked_only_for_real_choices() {
    let mut table = begun(
        2,
        4,
        StartOptions {
            auto_roll: Some(true),
            ..StartOptions::default()
        },
    );
    while !table.is_over() {
        assert!(table.awaited().is_none() || table.played().state().moves().distinct().count() > 1);
        table.advance();
    }
    assert_eq!(
        table
            .finished()
            .unwrap()
            .record()
            .verify()
            .unwrap()
            .places()
            .len(),
        4
    );
}

#[test]
fn one_picture_never_holds_two_moving_turns_of_one_colour() {
    let mut table = begun(
        3,
        1,
        StartOptions {
            computers: Some(3),
            auto_roll: Some(true),
            ..StartOptions::default()
        },
    );
    while !table.is_over() {
        let play = table.play().unwrap();
        let mut turns: Vec<_> = play
            .game
            .since(play.milestones.news_from)
            .filter_map(|outcome| match outcome {
                Outcome::Moved { seat, .. } => Some((seat, true)),
                Outcome::Passed { seat, .. } => Some((seat, false)),
                _ => None,
            })
            .collect();
        turns.dedup();
        let moving = |colour| {
            turns
                .split(|turn| turn.0 != colour)
                .filter(|turn| turn.contains(&(colour, true)))
                .count()
        };
        assert!(
            Colour::ALL.into_iter().all(|colour| moving(colour) <= 1),
            "{turns:?}"
        );
        table.advance();
    }
}

#[test]
fn two_missed_turns_make_a_seat_away_and_even_a_refused_request_brings_it_back() {
    let mut table = plain(2);
    for _ in 0..2 {
        table.advance_until(|table| table.awaited() == Some(1));
        assert!(!table.in_play().seats[0].is_away());
        table.time_out();
    }
    for _ in 0..20 {
        assert_ne!(table.awaited(), Some(1), "an away seat is not waited for");
        table.advance();
    }
    assert_eq!(
        table.ask(1, Action::Join(None)).unwrap_err(),
        Refusal::AlreadyBegun
    );
    assert!(!table.in_play().seats[0].is_away());
}

#[test]
fn playing_a_turn_forgives_the_one_missed_before() {
    let mut table = plain(2);
    for _ in 0..3 {
        table.advance_until(|table| table.awaited() == Some(1));
        table.time_out();
        table.advance_until(|table| table.awaited() == Some(1));
        table.advance();
    }
    assert_eq!(table.in_play().seats[0].status.missed, 0);
}

#[test]
fn with_everybody_away_a_game_pauses_silently_and_expires_in_a_week() {
    let mut table = plain(2);
    (0..4).for_each(|_| table.time_out());
    assert!(table.is_paused() && table.ping.is_none());
    assert_eq!(table.wake_at() - table.since, Duration::from_hours(7 * 24));
    table.wake();
    assert!(
        table
            .finished()
            .unwrap()
            .record()
            .verify()
            .unwrap()
            .was_stopped()
    );
}

#[test]
fn a_lone_person_s_game_pauses_and_their_old_button_still_plays() {
    let mut table = begun(
        1,
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    );
    let step = table.played().step();
    table.time_out();
    assert_eq!((table.is_paused(), table.played().step()), (true, step));
    table.ask(1, Action::Roll { step: Some(step) }).unwrap();
    assert!(!table.is_paused());
}

#[test]
fn a_bystander_s_leaving_gives_no_extra_time() {
    let mut table = plain(3);
    let deadline = table.deadline();
    table
        .ask(table.awaited().unwrap() % 3 + 1, Action::Leave)
        .unwrap();
    assert_eq!(table.deadline(), deadline);
}

#[test]
fn when_only_computers_are_left_the_game_finishes_at_once() {
    for teams in [false, true] {
        let mut table = begun(
            1,
            1,
            StartOptions {
                computers: Some(3),
                teams: Some(teams),
                ..StartOptions::default()
            },
        );
        table.advance_until_it_counts();
        table.ask(1, Action::Leave).unwrap();
        assert_eq!(
            table
                .finished()
                .unwrap()
                .record()
                .verify()
                .unwrap()
                .places()
                .len(),
            4
        );
        assert_eq!(
            table
                .placings()
                .map(|placing| placing.place)
                .collect::<Vec<_>>(),
            [4]
        );
    }
}

#[test]
fn a_majority_or_a_moderator_stops_a_game() {
    let mut table = plain(4);
    assert_eq!(table.refusal(9, Action::Stop), Refusal::NotSeated);
    table.ask(1, Action::Stop).unwrap();
    assert_eq!(table.refusal(1, Action::Stop), Refusal::AlreadyVoted);
    table.ask(2, Action::Stop).unwrap();
    assert_eq!(
        (table.in_play().votes().0.len(), table.in_play().votes().1),
        (2, 3)
    );
    table.ask(3, Action::Stop).unwrap();
    assert_eq!(table.played().events(), [Event::Stop]);
    let mut table = plain(2);
    table.ask(0, Action::Stop).unwrap();
    assert!(table.is_over());
}

#[test]
fn the_absent_have_no_vote_and_an_old_vote_lapses() {
    let mut table = plain(2);
    table.ask(1, Action::Stop).unwrap();
    table.since = table.since + Duration::from_mins(10);
    table.ask(2, Action::Stop).unwrap();
    assert!(!table.is_over());
    table.in_play().seats.status_mut(Red).unwrap().missed = 2;
    table.ask(2, Action::Stop).unwrap();
    assert!(table.is_over());
}

#[test]
fn a_winner_who_leaves_keeps_the_win() {
    let mut table = begun(
        1,
        3,
        StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    );
    table.advance_until(|table| table.placings().count() == 1);
    let winner = table.placings().next().unwrap();
    assert!(matches!(
        table.refusal(winner.person.id.0, Action::Leave),
        Refusal::Illegal(Illegal::NotPlaying(_))
    ));
    assert_eq!(winner.place, 1);
}

#[test]
fn hints_need_a_lone_player_or_the_host_s_leave_and_are_counted_once() {
    let choosing = |mut table: SeededTable| {
        table.advance_until(|table| {
            table.awaited() == Some(1) && table.played().state().pending_roll().is_some()
        });
        table
    };
    let mut table = choosing(plain(2));
    assert_eq!(table.refusal(1, Action::Hint), Refusal::HintsOff);
    table.options.hints = true;
    assert!(matches!(
        [table.ask(1, Action::Hint), table.ask(1, Action::Hint)],
        [Ok(Answer::Hint(_)), Ok(Answer::Hint(_))]
    ));
    assert_eq!(table.in_play().seats[0].status.hints.len(), 1);
    let mut alone = choosing(begun(
        1,
        1,
        StartOptions {
            computers: Some(1),
            ..StartOptions::default()
        },
    ));
    assert!(alone.ask(1, Action::Hint).is_ok());
    alone.options.hints_forbidden = true;
    assert_eq!(alone.refusal(1, Action::Hint), Refusal::HintsForbidden);
}

#[test]
fn a_rematch_keeps_the_seats_and_begins_when_all_are_ready() {
    let last = begun(
        1,
        3,
        StartOptions {
            computers: Some(1),
            mode: Some(Mode::Master),
            ..StartOptions::default()
        },
    )
    .stopped(START)
    .unwrap();
    let last = last.finished().unwrap();
    assert_eq!(
        SeededTable::rematch(&opening(2, 9), last, &surroundings(2)),
        Err(Refusal::NotInThatGame)
    );
    let mut table = SeededTable::rematch(&opening(2, 2), last, &surroundings(2)).unwrap();
    assert_eq!(table.pinged().count(), 2);
    assert_eq!(
        table.refusal(9, Action::Join(Some(Red))),
        Refusal::TableFull
    );
    table.ask(1, READY).unwrap();
    assert!(table.play().is_none());
    table.ask(3, READY).unwrap();
    assert_eq!(table.played().rules(), Mode::Master.rules());
    assert!(
        table
            .in_play()
            .seats
            .iter()
            .zip(last.seats.iter())
            .all(|(now, then)| (now.colour, &now.player) == (then.colour, &then.player))
    );
}

#[test]
fn one_request_can_open_several_tables_with_their_ids_salts_and_seats_given() {
    for id in [71, 72] {
        let opening = Opening {
            id: GameId(id),
            guests: vec![person(2), person(3)],
            salt: Some(id.to_string()),
            ..opening(1, 1)
        };
        let table =
            SeededTable::open(&opening, StartOptions::default(), &surroundings(id)).unwrap();
        assert_eq!(table.id, GameId(id));
        assert_eq!(table.play().unwrap().salt, id.to_string());
        assert_eq!(table.pinged().collect::<Vec<_>>(), [1, 3, 2].map(UserId));
    }
}

/// The rematch that person 1 has just called, of a game between that many people.
fn rematch(people: u64) -> SeededTable {
    let last = plain(people).stopped(START).unwrap();
    SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2)).unwrap()
}

fn seated(table: &Table) -> Vec<u64> {
    let mut people: Vec<_> = table
        .players()
        .people()
        .map(|(_, person)| person.id.0)
        .collect();
    people.sort_unstable();
    people
}

#[test]
fn a_rematch_begins_without_whoever_has_not_agreed_to_it_as_it_stands() {
    let mut table = rematch(4);
    assert_eq!(table.refusal(1, BEGIN), Refusal::TooFewReady);
    table.ask(2, READY).unwrap();
    table
        .ask(1, Action::Change(Change::Mode(Mode::Master)))
        .unwrap();
    assert_eq!(
        table.refusal(3, Action::Ready { seen: Some(1) }),
        Refusal::GameChanged
    );
    table.ask(3, READY).unwrap();
    table.ask(1, BEGIN).unwrap();
    assert_eq!(seated(&table), [1, 3]);
}

#[test]
fn a_held_seat_opens_after_a_minute_and_the_last_unready_player_s_going_begins_a_rematch() {
    let mut table = rematch(4);
    table.ask(2, READY).unwrap();
    assert_eq!(table.refusal(9, Action::Join(None)), Refusal::TableFull);
    assert_eq!(table.wake_at() - START, Duration::from_mins(1));
    table.wake();
    table
        .ask(9, Action::Join(Some(table.colour_of(3))))
        .unwrap();
    table.ask(4, Action::Leave).unwrap();
    assert!(table.play().is_some());
    assert_eq!(seated(&table), [1, 2, 9]);
}

#[test]
fn a_silent_host_s_lobby_is_not_extended_and_can_be_taken_over_or_replaced() {
    let mut table = lobby();
    let idle = START + Duration::from_mins(2);
    assert!(
        !table.may_be_replaced_by(UserId(9), START) && table.may_be_replaced_by(UserId(9), idle)
    );
    table.ask(2, Action::Join(None)).unwrap();
    assert_eq!(table.since, START);
    assert!(
        !table.may_be_replaced_by(UserId(9), idle) && table.may_be_replaced_by(UserId(2), idle)
    );
    let request = |user| Request {
        id: RequestId(7),
        person: person(user),
        moderator: false,
        game: None,
        action: Action::Remove(UserId(1)),
    };
    assert_eq!(
        table.decide(&request(9), idle).1.unwrap_err(),
        Refusal::NotHost
    );
    let taken = table.decide(&request(2), idle).0.unwrap();
    assert_eq!(
        (taken.lobby().unwrap().host, seated(&taken)),
        (UserId(2), vec![2])
    );
}

#[test]
fn a_moderator_runs_a_lobby_and_three_swaps_try_every_partner() {
    let mut table = lobby();
    for user in 2..=5 {
        table.ask(user, Action::Join(None)).unwrap();
        if user == 2 {
            table.ask(0, Action::Remove(UserId(2))).unwrap();
        }
    }
    assert_eq!(
        table.refusal(0, Action::Remove(UserId(2))),
        Refusal::NobodyToRemove
    );
    table.ask(0, Action::Change(Change::Teams(true))).unwrap();
    let mut partners = [(); 3].map(|()| {
        table.ask(0, Action::SwapPartners).unwrap();
        table.players().person(Yellow).unwrap().id.0
    });
    partners.sort_unstable();
    assert_eq!(partners, [3, 4, 5]);
    table.ask(0, BEGIN).unwrap();
    assert_eq!(
        table.refusal(0, Action::Remove(UserId(3))),
        Refusal::RemoveInPlay
    );
}

#[test]
fn a_vote_carries_when_a_player_who_has_not_voted_leaves_or_goes_away() {
    let mut voted = plain(4);
    voted.ask(1, Action::Stop).unwrap();
    voted.ask(2, Action::Stop).unwrap();
    let mut table = voted.clone();
    table.ask(3, Action::Leave).unwrap();
    assert!(table.played().was_stopped());
    for _ in 0..2 {
        voted.advance_until(|table| table.awaited() == Some(3));
        voted.time_out();
    }
    assert!(voted.played().was_stopped());
}

#[test]
fn once_a_place_is_won_a_stop_or_an_expiry_places_everybody() {
    let mut table = begun(
        1,
        3,
        StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    );
    assert_eq!(table.refusal(1, Action::Finish), Illegal::NoPlaceWon.into());
    table.advance_until(|table| table.placings().count() == 1);
    let expired = table.stopped(START).unwrap();
    table.ask(0, Action::Stop).unwrap();
    for table in [table, expired] {
        assert_eq!(table.played().events().last(), Some(&Event::Finish));
        assert_eq!(table.placings().count(), 3);
    }
}

#[test]
fn long_turns_ping_only_when_the_turn_reaches_somebody_else_and_at_the_end() {
    let turn = TurnLength::from_seconds(86_400);
    let mut table = begun(
        1,
        2,
        StartOptions {
            turn,
            ..StartOptions::default()
        },
    );
    table.advance_until(|table| table.awaited().is_some());
    while let Some(player) = table.awaited() {
        let version = table.version;
        table.advance();
        table.advance_until(|table| table.awaited().is_some() || table.is_over());
        let is_new = table.ping.is_some_and(|ping| ping.version > version);
        assert_eq!(is_new, table.awaited() != Some(player));
    }
    assert_eq!(table.pinged().count(), 2);
}

#[test]
fn an_explicit_choice_wins_over_a_default_that_clashes_with_it() {
    let with = |options: Options, change| options.with(&[change]).unwrap();
    let quick = with(Options::default(), Change::Mode(Mode::Quick));
    let teams = with(quick, Change::Teams(true));
    assert_eq!((teams.rules.teams, teams.rules.pieces_to_win), (true, 4));
    assert_eq!(with(teams, Change::Mode(Mode::Quick)), quick);
    assert!(
        quick
            .with(&[Change::Mode(Mode::Quick), Change::Teams(true)])
            .is_err()
    );
}
