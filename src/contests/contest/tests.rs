//! The rules of nights and tournaments, and builders that other modules' tests share.

use super::*;
use crate::tables::table::tests::{START, person, surroundings};
use crate::tables::table::{self, SeededTable};

pub const ORGANISER: u64 = 1000;
const SECOND: Duration = Duration::from_secs(1);

fn contest(format: Format) -> Contest {
    let settings = Settings {
        name: None,
        mode: Mode::Sprint,
        turn: TurnLength::default(),
        language: Language::default(),
    };
    let organiser = UserId(ORGANISER);
    Contest::new(
        ContestId(1),
        GuildId(1),
        ChannelId(1),
        organiser,
        settings,
        format,
    )
}

pub fn night() -> Contest {
    contest(Format::night(Duration::from_hours(2), START))
}

pub fn tournament() -> Contest {
    contest(Format::tournament([1; 32].into(), START))
}

/// A tournament of people 1 to `people`, just drawn.
pub fn drawn(people: u64) -> Contest {
    let mut contest = tournament();
    contest.enter_all(1..=people);
    contest.ask(ORGANISER, Action::Draw).unwrap();
    contest
}

impl Contest {
    pub fn ask(&mut self, user: u64, action: Action) -> Result<(), Refusal> {
        self.ask_as(person(user), action)
    }

    pub fn ask_as(&mut self, person: Person, action: Action) -> Result<(), Refusal> {
        let request = Request {
            id: RequestId(5),
            moderator: person.id.0 == 0,
            person,
            action,
        };
        let answer = self.act(&request);
        self.advance(START);
        answer
    }

    pub fn enter_all(&mut self, users: impl IntoIterator<Item = u64>) {
        for user in users {
            self.ask(user, Action::Enter).unwrap();
        }
    }

    /// Seats a night's queue, and opens every planned table in a new thread.
    pub fn open_tables(&mut self) {
        self.advance(START + 20 * SECOND);
        while let Some(game) = self.matches.first_planned().map(|table| table.game) {
            let thread = ChannelId(1_400_000_000_000_000_000 + self.matches.next_thread_number());
            self.matches.add_thread(thread);
            self.matches.place(thread);
            self.matches.note_open(game);
        }
    }

    /// Ends every table's game with its people ranked by their ids, the lowest first.
    pub fn play_round(&mut self) {
        self.open_tables();
        while let Some(one) = self.matches.first().cloned() {
            let finished = self.result_of(&one, true);
            self.decide(one.game, Some(&finished));
        }
        self.advance(START);
    }

    fn result_of(&self, one: &Match, does_anybody_come: bool) -> Finished {
        let (opening, options) = self.opening(one).unwrap();
        let mut table = SeededTable::open(&opening, options, &surroundings(1)).unwrap();
        let mut users = self.users(&one.seats);
        users.retain(|_| does_anybody_come);
        for &user in &users {
            table.ask(user, table::Action::Ready { seen: None }).ok();
        }
        for &user in users.iter().skip(1).rev() {
            table.ask(user, table::Action::Leave).unwrap();
        }
        let ended = table.stopped(START).unwrap_or(table);
        ended.finished().unwrap().clone()
    }

    /// In order of id.
    fn users(&self, entrants: &[EntrantId]) -> Vec<u64> {
        let people = self.entrants.people_in(entrants);
        let mut users: Vec<_> = people.map(|person| person.id.0).collect();
        users.sort_unstable();
        users
    }

    fn tables(&self) -> Vec<Vec<u64>> {
        self.matches
            .iter()
            .map(|one| self.users(&one.seats))
            .collect()
    }

    fn points(&self) -> Vec<(u64, u32)> {
        let Format::Night(night) = &self.format else {
            panic!("not a night")
        };
        let row = |(entrant, score): (_, Score)| (self.users(&[entrant])[0], score.points);
        night
            .standings(&self.entrants)
            .into_iter()
            .map(row)
            .collect()
    }

    fn champion_id(&self) -> Option<u64> {
        self.champion().map(|person| person.id.0)
    }
}

const LEAVE: Action = Action::Leave { confirmed: false };

#[test]
fn everybody_waiting_is_seated_twenty_seconds_after_the_second_began_to_wait() {
    let mut night = night();
    night.enter_all([1]);
    night.advance(START + 600 * SECOND);
    assert_eq!(night.wake_at(), Some(START + 7200 * SECOND));
    night.enter_all([2, 2, 3, 4, 5, 6]);
    night.advance(START + 19 * SECOND);
    assert_eq!(night.wake_at(), Some(START + 20 * SECOND));
    assert!(night.matches.is_empty());
    night.advance(START + 20 * SECOND);
    assert_eq!(night.tables(), [[1, 2, 3], [4, 5, 6]]);
    assert_eq!(night.ask(1, Action::Enter), Err(Refusal::Seated(None)));
}

#[test]
fn the_countdown_stops_when_one_of_two_leaves() {
    let mut night = night();
    night.enter_all([1, 2]);
    night.ask(2, LEAVE).unwrap();
    night.open_tables();
    assert!(night.matches.is_empty());
    assert_eq!(night.entrants.of(UserId(2)), None);
}

#[test]
fn a_point_for_each_person_behind_and_new_opponents_only_for_those_who_press_again() {
    let mut night = night();
    night.enter_all(1..=9);
    night.play_round();
    assert_eq!(night.points()[..4], [(1, 2), (4, 2), (7, 2), (2, 1)]);
    night.open_tables();
    assert!(night.matches.is_empty());
    night.enter_all(1..=9);
    night.advance(START + 20 * SECOND);
    for table in night.tables() {
        let last_tables: Vec<_> = table.iter().map(|user| (user - 1) / 3).collect();
        assert_eq!(last_tables, [0, 1, 2]);
    }
}

#[test]
fn a_result_counts_once_and_frees_its_thread() {
    let mut night = night();
    night.enter_all([1, 2]);
    night.open_tables();
    let table = night.matches[0].clone();
    let finished = night.result_of(&table, true);
    night.decide(table.game, Some(&finished));
    night.decide(table.game, Some(&finished));
    assert_eq!(night.points(), [(1, 1), (2, 0)]);
    assert_eq!(night.matches.free_thread(), table.stage.thread());
}

#[test]
fn a_closed_night_opens_no_table_and_names_its_champion_after_the_last_game() {
    for by_the_organiser in [true, false] {
        let mut night = night();
        night.enter_all([1, 2]);
        night.open_tables();
        night.enter_all([3, 4]);
        let table = night.matches[0].clone();
        let finished = night.result_of(&table, true);
        if by_the_organiser {
            night.ask(ORGANISER, Action::Close).unwrap();
        } else {
            night.advance(START + 7200 * SECOND);
        }
        assert_eq!(night.ask(5, Action::Enter), Err(Refusal::NightClosed));
        assert_eq!((night.matches.len(), night.is_over()), (1, false));
        night.decide(table.game, Some(&finished));
        night.advance(START);
        assert_eq!(night.champion_id(), Some(1));
    }
}

#[test]
fn whoever_is_left_alone_at_a_planned_table_goes_back_to_the_queue() {
    let mut night = night();
    night.enter_all([1, 2]);
    night.advance(START + 20 * SECOND);
    night.ask(0, Action::Remove(UserId(2))).unwrap();
    assert_eq!(night.ask(2, Action::Enter), Err(Refusal::Removed));
    night.enter_all([3]);
    night.open_tables();
    assert_eq!(night.tables(), [[1, 3]]);
}

#[test]
fn a_table_can_be_left_until_it_has_a_thread() {
    let mut night = night();
    night.enter_all(1..=3);
    night.advance(START + 20 * SECOND);
    night.ask(2, LEAVE).unwrap();
    night.open_tables();
    assert_eq!(night.tables(), [[1, 3]]);
    assert!(matches!(night.ask(1, LEAVE), Err(Refusal::Seated(Some(_)))));
}

#[test]
fn only_the_organiser_or_a_moderator_runs_it() {
    let mut contest = tournament();
    contest.enter_all([1]);
    for action in [
        Action::Draw,
        Action::Cancel,
        Action::Close,
        Action::Manage,
        Action::Remove(UserId(1)),
    ] {
        assert_eq!(contest.ask(1, action), Err(Refusal::NotOrganiser));
    }
    assert_eq!(contest.ask(ORGANISER, Action::Draw), Err(Refusal::TooFew));
    contest.ask(0, Action::Cancel).unwrap();
    assert_eq!(contest.ask(2, Action::Enter), Err(Refusal::Over));
}

#[test]
fn a_sign_up_takes_64_closes_at_the_draw_and_lapses_in_a_week() {
    let mut contest = tournament();
    contest.enter_all(1..=64);
    assert_eq!(
        contest.ask(65, Action::Enter),
        Err(Refusal::Full { most: 64 })
    );
    contest.ask(1, LEAVE).unwrap();
    contest.enter_all([65]);
    let mut forgotten = contest.clone();
    forgotten.advance(START + Duration::from_hours(7 * 24));
    assert_eq!(
        forgotten.outcome,
        Some(Outcome::Cancelled(Cancelled::NeverDrawn))
    );
    contest.ask(ORGANISER, Action::Draw).unwrap();
    assert_eq!(contest.ask(1, Action::Enter), Err(Refusal::AlreadyDrawn));
    assert_eq!(
        contest.ask(ORGANISER, Action::Draw),
        Err(Refusal::AlreadyDrawn)
    );
}

#[test]
fn every_field_plays_the_rounds_that_its_bracket_promised_and_the_best_wins() {
    for people in 2..=64 {
        let mut contest = drawn(people);
        let Format::Tournament(tournament) = &contest.format else {
            panic!("not a tournament")
        };
        let promised = tournament.rounds_to_come();
        let mut rounds: Vec<Vec<Vec<u64>>> = Vec::new();
        while !contest.is_over() {
            rounds.push(contest.tables());
            contest.play_round();
        }
        let sizes = |round: &Vec<Vec<u64>>| round.iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!(rounds[1..].iter().map(sizes).collect::<Vec<_>>(), promised);
        for [last, next] in rounds.array_windows() {
            let through = last
                .iter()
                .flat_map(|table| &table[..table.len().div_ceil(2)]);
            assert_eq!(through.clone().count(), next.concat().len());
            assert!(through.clone().all(|user| next.concat().contains(user)));
            let meet_again = |old: &Vec<u64>| {
                next.iter()
                    .any(|new| old[..2].iter().all(|user| new.contains(user)))
            };
            assert!(next.len() == 1 || !last.iter().any(meet_again), "{people}");
        }
        assert_eq!(contest.champion_id(), Some(1));
        if people == 13 {
            assert_eq!(rounds.iter().map(Vec::len).collect::<Vec<_>>(), [4, 2, 1]);
        }
    }
}

/// The order is from a separate implementation of the method in `docs/contests.md`.
#[test]
fn the_draw_follows_from_the_seed_and_the_salt_and_the_seed_is_secret_until_the_end() {
    let mut contest = drawn(8);
    let in_order = |one: &Match| {
        let people = contest.entrants.people_in(&one.seats);
        people.map(|person| person.id.0).collect::<Vec<_>>()
    };
    assert_eq!(
        contest.matches.iter().map(in_order).collect::<Vec<_>>(),
        [[7, 5, 8, 2], [1, 4, 6, 3]]
    );
    assert_eq!(contest.revealed_seed(), None);
    contest.cancel(Cancelled::CalledOff);
    assert_eq!(contest.revealed_seed(), Some("01".repeat(32)));
}

#[test]
fn the_place_of_somebody_who_withdraws_is_removed_or_is_forgotten_goes_to_the_next() {
    let ways: [fn(&mut Contest); 3] = [
        |contest| {
            assert_eq!(contest.ask(1, LEAVE), Err(Refusal::Unconfirmed));
            contest.ask(1, Action::Leave { confirmed: true }).unwrap();
        },
        |contest| contest.ask(ORGANISER, Action::Remove(UserId(1))).unwrap(),
        |contest| contest.forget(UserId(1)),
    ];
    for go in ways {
        let mut contest = drawn(8);
        contest.open_tables();
        let tables = contest.matches.to_vec();
        let results: Vec<_> = tables
            .iter()
            .map(|one| contest.result_of(one, true))
            .collect();
        go(&mut contest);
        for finished in &results {
            contest.decide(finished.id, Some(finished));
        }
        contest.advance(START);
        let [finalists] = &contest.tables()[..] else {
            panic!("no final")
        };
        assert!(finalists.len() == 4 && !finalists.contains(&1));
    }
}

#[test]
fn the_last_one_left_wins_and_a_final_that_nobody_came_to_has_no_champion() {
    let mut walkover = drawn(2);
    walkover.ask(1, Action::Leave { confirmed: true }).unwrap();
    assert_eq!(walkover.champion_id(), Some(2));

    let mut deserted = drawn(2);
    let finished = deserted.result_of(&deserted.matches[0], false);
    deserted.decide(finished.id, Some(&finished));
    deserted.advance(START);
    assert_eq!(
        deserted.outcome,
        Some(Outcome::Cancelled(Cancelled::NobodyPlayed))
    );
}

#[test]
fn a_forgotten_person_leaves_no_trace_and_the_others_keep_their_points() {
    const USER: u64 = 987_654_321_987;
    let mut night = night();
    night.organiser = Some(UserId(USER));
    night.enter_all([1, USER]);
    night.play_round();
    night.enter_all([USER]);
    night.forget(UserId(USER));
    night.advance(START);
    assert!(
        !serde_json::to_string(&night)
            .unwrap()
            .contains(&USER.to_string())
    );
    assert_eq!(night.points(), [(1, 1)]);
}
