//! The rules of nights and tournaments, and builders that other modules' tests share.

use super::*;
use crate::tables::table::tests::{START, person, surroundings};
use crate::tables::table::{self, Finished, Person, Player, SeededTable};

pub const ORGANISER: u64 = 1000;
const SECOND: Duration = Duration::from_secs(1);

fn contest(format: Format) -> Contest {
    let settings = Settings::new(Language::default());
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
        let request = ContestRequest {
            id: RequestId(5),
            moderator: person.id.0 == 0,
            person,
            action,
        };
        let answer = self.act(&request, START);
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
            let finished = self.result_of(&one);
            self.decide(one.game, Some(&finished), START);
        }
        self.advance(START);
    }

    /// That table, once those people have pressed Ready and its game has begun.
    pub(super) fn begin(&self, one: &Match, ready: &[u64]) -> SeededTable {
        let (opening, options) = self.opening(one).unwrap();
        let mut table = SeededTable::open(&opening, options, &surroundings(1)).unwrap();
        for &user in ready {
            table
                .ask(user, table::Action::Ready { seen: u64::MAX })
                .ok();
        }
        if table.is_ready_check() {
            table.wake();
        }
        table
    }

    /// A contested game, stopped as soon as it is one. Unless it is of pairs,
    /// the lower ids are ahead.
    pub(super) fn result_of(&self, one: &Match) -> Finished {
        let users = self.users(&one.seats);
        let mut table = self.begin(one, &users);
        table.advance_until_contested();
        let mut finished = table.stopped(START).unwrap().finished().unwrap().clone();
        if self.is_in_pairs() {
            return finished;
        }
        let entries = finished.result().entries;
        let colours = finished.seats.colours().iter();
        for (colour, player) in colours.zip(finished.seats.players_mut()) {
            let rank = entries.iter().position(|entry| entry.colour == colour);
            *player = Player::Person(person(users[rank.unwrap()]));
        }
        finished
    }

    /// Opens the tables, and counts the first once `play` has ended it.
    pub(super) fn play_first(&mut self, ready: &[u64], play: impl Fn(&mut SeededTable)) {
        self.open_tables();
        let mut table = self.begin(&self.matches[0], ready);
        play(&mut table);
        self.decide(table.id, Some(table.finished().unwrap()), START);
        self.advance(START);
    }

    /// In order of id.
    pub(super) fn users(&self, entrants: &[EntrantId]) -> Vec<u64> {
        let people = self.entrants.people_in(entrants);
        let mut users: Vec<_> = people.map(|person| person.id.0).collect();
        users.sort_unstable();
        users
    }

    pub(super) fn tables(&self) -> Vec<Vec<u64>> {
        self.matches
            .iter()
            .map(|one| self.users(&one.seats))
            .collect()
    }

    pub(super) fn points(&self) -> Vec<(u64, u32)> {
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
        self.champions().first().map(|person| person.id.0)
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
    let finished = night.result_of(&table);
    night.decide(table.game, Some(&finished), START);
    night.decide(table.game, Some(&finished), START);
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
        let finished = night.result_of(&table);
        if by_the_organiser {
            night.ask(ORGANISER, Action::Close).unwrap();
        } else {
            night.advance(START + 7200 * SECOND);
        }
        assert_eq!(night.ask(5, Action::Enter), Err(Refusal::NightClosed));
        assert_eq!((night.matches.len(), night.is_over()), (1, false));
        night.decide(table.game, Some(&finished), START);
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
fn a_table_can_be_left_freely_until_it_has_a_thread() {
    let mut night = night();
    night.enter_all(1..=3);
    night.advance(START + 20 * SECOND);
    night.ask(2, LEAVE).unwrap();
    night.open_tables();
    assert_eq!(night.tables(), [[1, 3]]);
    assert_eq!(night.ask(1, LEAVE), Err(Refusal::Unconfirmed));
    let table = night.begin(&night.matches[0], &[]);
    night.ask(1, Action::Leave { confirmed: true }).unwrap();
    assert_eq!(night.to_unseat(&night.matches[0], &table), [UserId(1)]);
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
        Some(Conclusion::Cancelled(Cancelled::NeverDrawn))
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
        let results: Vec<_> = tables.iter().map(|one| contest.result_of(one)).collect();
        go(&mut contest);
        for finished in &results {
            contest.decide(finished.id, Some(finished), START);
        }
        contest.advance(START);
        let [finalists] = &contest.tables()[..] else {
            panic!("no final")
        };
        assert!(finalists.len() == 4 && !finalists.contains(&1));
    }
}

fn leave(user: u64) -> impl Fn(&mut SeededTable) {
    move |table| {
        table.ask(user, table::Action::Leave).unwrap();
    }
}

#[test]
fn a_walkover_gives_the_title_only_to_somebody_who_has_played_a_contested_game() {
    let mut unopened = drawn(2);
    unopened.ask(1, Action::Leave { confirmed: true }).unwrap();
    let mut left_at_once = drawn(2);
    left_at_once.play_first(&[1, 2], leave(1));
    let mut no_show = drawn(2);
    no_show.play_first(&[2], |table| table.finish_without(&[1]));
    for contest in [unopened, left_at_once, no_show] {
        let walkover = Conclusion::Walkover {
            entrant: contest.entrants.of(UserId(2)).unwrap(),
            partner: None,
            is_champion: false,
        };
        assert_eq!(
            (contest.champion_id(), contest.outcome),
            (None, Some(walkover))
        );
    }

    let mut contest = drawn(5);
    contest.play_round();
    let finalists = contest.tables().concat();
    for &user in &finalists[..2] {
        contest
            .ask(user, Action::Leave { confirmed: true })
            .unwrap();
    }
    assert!(matches!(contest.outcome, Some(Conclusion::Walkover { .. })));
    assert_eq!(contest.champion_id(), Some(finalists[2]));
}

#[test]
fn a_final_that_nobody_played_or_that_was_stopped_at_once_has_no_champion() {
    for ready in [&[][..], &[1, 2]] {
        let mut contest = drawn(2);
        contest.play_first(ready, |table| *table = table.stopped(START).unwrap());
        let nobody = Conclusion::Cancelled(Cancelled::NobodyPlayed);
        assert_eq!(contest.outcome, Some(nobody));
    }
}

#[test]
fn whoever_never_came_neither_goes_through_nor_takes_a_medal() {
    let mut contest = drawn(8);
    let [comes, no_shows @ ..] = &contest.tables()[0][..] else {
        panic!("no table")
    };
    contest.play_first(&[*comes], |table| table.finish_without(no_shows));
    contest.play_round();
    let finalists = contest.tables().concat();
    assert!(finalists.len() == 3 && finalists.contains(comes));
    contest.play_first(&finalists[1..], |table| {
        table.finish_without(&finalists[..1])
    });
    assert_eq!(contest.users(&contest.podium().concat()), finalists[1..]);
}

#[test]
fn a_game_that_is_lost_is_played_again() {
    let mut contest = drawn(3);
    contest.open_tables();
    let lost = contest.matches[0].game;
    contest.decide(lost, None, START);
    contest.advance(START);
    assert!(contest.tables() == [[1, 2, 3]] && contest.matches[0].game != lost);
    contest.play_round();
    assert_eq!(contest.champion_id(), Some(1));
}

#[test]
fn a_night_gives_no_point_for_a_leaver_at_once_or_for_a_no_show_and_they_sit_out() {
    let until = START + Duration::from_mins(5);
    let mut night = night();
    night.enter_all([1, 2]);
    night.play_first(&[], leave(2));
    night.enter_all([1, 3, 4]);
    night.play_first(&[], |table| table.finish_without(&[4]));
    let points: Vec<_> = night
        .points()
        .into_iter()
        .map(|(_, points)| points)
        .collect();
    assert_eq!(points, [1, 0]);
    for user in [2, 4] {
        night.ask(user, LEAVE).unwrap_err();
        assert_eq!(
            night.ask(user, Action::Enter),
            Err(Refusal::SittingOut(until))
        );
    }
    night.advance(until);
    night.enter_all([2, 4]);
}

#[test]
fn a_leavers_five_minutes_run_from_their_leaving_and_only_once() {
    let mut night = night();
    night.enter_all(1..=3);
    night.open_tables();
    let mut table = night.begin(&night.matches[0], &[]);
    leave(3)(&mut table);
    night.note_progress(&table, START);
    let later = START + Duration::from_mins(5);
    assert_eq!(night.ask(3, Action::Enter), Err(Refusal::SittingOut(later)));
    night.advance(later);
    table.finish_without(&[]);
    night.decide(table.id, table.finished(), later);
    night.enter_all([3]);
}

#[test]
fn an_entrant_cannot_remove_a_rival_and_whoever_has_removed_one_cannot_enter() {
    for mut contest in [night(), tournament()] {
        contest.enter_all([0, 1, 2, ORGANISER]);
        let remove = Action::Remove(UserId(1));
        assert_eq!(contest.ask(0, remove), Err(Refusal::HasStake));
        assert_eq!(contest.ask(ORGANISER, remove), Err(Refusal::HasStake));
        contest.ask(ORGANISER, LEAVE).unwrap();
        contest.ask(ORGANISER, remove).unwrap();
        for _ in ["at once", "after /ludo forget"] {
            let entered = contest.ask(ORGANISER, Action::Enter);
            assert_eq!(entered, Err(Refusal::HasJudged));
            contest.forget(UserId(ORGANISER));
        }
        contest.ask(0, Action::Cancel).unwrap();
    }
}

#[test]
fn an_entrant_ends_a_night_only_with_ten_minutes_notice() {
    let mut night = night();
    night.enter_all([ORGANISER]);
    night.ask(ORGANISER, Action::Close).unwrap();
    night.enter_all([1]);
    night.play_round();
    assert_eq!(night.wake_at(), Some(START + Duration::from_mins(10)));
    night.advance(START + Duration::from_mins(10));
    assert_eq!(night.champion_id(), Some(1));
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

#[test]
fn a_tournament_restored_before_its_draw_or_in_its_final_gives_no_title() {
    let no_title = Some(Conclusion::Cancelled(Cancelled::Restored));
    let mut undrawn = tournament().restored();
    undrawn.enter_all(1..=2);
    undrawn.ask(ORGANISER, Action::Draw).unwrap();
    undrawn.play_round();
    assert_eq!(undrawn.outcome, no_title);

    let mut in_final = drawn(2).restored();
    let mut with_new_dice = in_final.clone();
    in_final.play_first(&[1, 2], |table| {
        *table = table.clone().restored();
        table.finish_without(&[]);
    });
    assert_eq!(in_final.outcome, no_title);
    with_new_dice.play_round();
    assert_eq!(with_new_dice.champion_id(), Some(1));
}
