//! The screen alone: events in, requests out, on a clock that the test moves.

use super::*;
use crate::discord::api::Failure;
use crate::id::InteractionId;
use crate::tables::table::tests::begun;
use crate::tables::table::{SeededTable, StartOptions};

const LIVE: MessageId = MessageId(100);
const PACE: Duration = Duration::from_millis(1200);
const NEWER: MessageId = MessageId(200);

struct Fixture {
    screen: Screen,
    table: SeededTable,
    now: Instant,
}

impl Fixture {
    /// A game whose board, [`LIVE`], answered a click a minute ago.
    fn new() -> Self {
        let table = begun(1, 2, StartOptions::default());
        let now = Instant::now();
        let board = Bookmark {
            subject: table.id.0,
            message: Some(LIVE),
            shown: table.version,
            in_doubt: false,
        };
        let screen = Screen::restored(Subject::Table(table.shared()), board, now);
        let mut fixture = Self { screen, table, now };
        let first = fixture.answer(Some(LIVE), Stage::Unanswered).unwrap();
        fixture.finish(first, Ok(None));
        fixture.now += Duration::from_mins(1);
        fixture
    }

    fn step(&mut self, event: Event) -> Option<Effect> {
        self.screen.step(event, self.now).pop()
    }

    fn change(&mut self, change: impl FnOnce(&mut SeededTable)) {
        change(&mut self.table);
        self.step(Event::Changed {
            subject: Subject::Table(self.table.shared()),
            waited: Duration::ZERO,
        });
    }

    fn answer(&mut self, clicked: Option<MessageId>, stage: Stage) -> Option<Delivery> {
        let token = Token {
            application: 1,
            interaction: InteractionId(1),
            secret: "".into(),
            received: self.now,
        };
        sent(self.step(Event::Answer {
            token,
            clicked,
            stage,
        }))
    }

    fn finish(
        &mut self,
        request: Delivery,
        result: Result<Option<MessageId>, Failure>,
    ) -> Option<Effect> {
        self.step(Event::Finished(request.into(), result))
    }

    fn plan(&self) -> Option<Plan> {
        self.screen.plan(self.screen.live_message(), self.now)
    }

    /// Moves the clock on to the next write, and starts it.
    fn next_request(&mut self) -> Delivery {
        let plan = self.plan().expect("a write is planned");
        self.now = self.now.max(plan.due);
        sent(self.step(Event::Due(plan.chore))).unwrap()
    }

    fn fail_next(&mut self, failure: Failure) -> Option<Effect> {
        let request = self.next_request();
        self.finish(request, Err(failure))
    }

    fn next_write(&self) -> Option<Chore> {
        self.plan().map(|plan| plan.chore)
    }
}

fn sent(effect: Option<Effect>) -> Option<Delivery> {
    match effect? {
        Effect::Send(request) => Some(request),
        _ => panic!("not a request"),
    }
}

#[test]
fn a_click_on_the_live_message_is_answered_in_place_and_nothing_follows() {
    let mut fixture = Fixture::new();
    fixture.change(SeededTable::advance);
    let request = fixture.answer(Some(LIVE), Stage::Unanswered).unwrap();
    assert!(matches!(request, Delivery::RespondInPlace(..)));
    fixture.finish(request, Ok(None));
    assert_eq!(fixture.plan(), None);
    assert!(!fixture.screen.bookmark().in_doubt);
}

#[test]
fn a_click_on_an_older_message_is_acknowledged_and_the_live_one_edited_at_once() {
    let mut fixture = Fixture::new();
    fixture.change(SeededTable::advance);
    let request = fixture.answer(Some(MessageId(1)), Stage::Unanswered);
    assert!(matches!(request, Some(Delivery::Acknowledge(..))));
    let plan = fixture.plan().unwrap();
    assert_eq!((plan.chore, plan.due), (Chore::Edit, fixture.now));
}

#[test]
fn the_fifth_message_below_a_board_makes_a_click_move_it_down() {
    let mut fixture = Fixture::new();
    for below in 1..=5 {
        fixture.step(Event::Appeared(MessageId(LIVE.0 + below), None));
        let request = fixture.answer(Some(LIVE), Stage::Unanswered);
        assert_eq!(
            matches!(request, Some(Delivery::RespondAnew(..))),
            below == 5
        );
    }
}

#[test]
fn edits_are_paced_and_need_the_budget_once_the_token_is_old() {
    let mut fixture = Fixture::new();
    fixture.change(SeededTable::advance);
    let edit = fixture.next_request();
    fixture.finish(edit, Ok(Some(LIVE)));
    fixture.change(SeededTable::advance);
    let plan = fixture.plan().unwrap();
    assert_eq!((plan.due, plan.needs_budget), (fixture.now + PACE, false));
    fixture.now += Duration::from_mins(14);
    assert!(fixture.plan().unwrap().needs_budget);
}

#[test]
fn an_old_board_is_cleaned_up_only_once_its_successor_is_stored() {
    let mut fixture = Fixture::new();
    let request = fixture.answer(None, Stage::Unanswered).unwrap();
    fixture.finish(request, Ok(Some(NEWER)));
    assert_eq!(fixture.screen.plan(Some(LIVE), fixture.now), None);
    assert_eq!(fixture.next_write(), Some(Chore::Cleanup));
    assert!(matches!(
        fixture.step(Event::Due(Chore::Cleanup)),
        Some(Effect::CleanUp(Cleanup { old, remains: None })) if old.id == LIVE
    ));
}

#[test]
fn a_lost_response_is_looked_for_before_another_message_is_posted() {
    for found in [Ok(Some(NEWER)), Err(Failure::MessageGone)] {
        let mut fixture = Fixture::new();
        let request = fixture.answer(None, Stage::Unanswered).unwrap();
        fixture.finish(request, Err(Failure::Uncertain));
        let locate = fixture.next_request();
        assert!(matches!(locate, Delivery::Locate(_)));
        fixture.finish(locate, found);
        let expected = found.map_or((Chore::Post, LIVE), |_| (Chore::Edit, NEWER));
        let next = fixture.next_write().zip(fixture.screen.live_message());
        assert_eq!(next, Some(expected));
    }
}

#[test]
fn every_try_at_one_post_has_the_same_nonce() {
    let mut fixture = Fixture::new();
    fixture.now += Token::LIFE;
    fixture.answer(None, Stage::Lost);
    let nonces = [Err(Failure::Uncertain), Ok(Some(NEWER))].map(|result| {
        let request = fixture.next_request();
        let Delivery::Post { nonce, .. } = request else {
            panic!("not a post");
        };
        fixture.finish(request, result);
        nonce
    });
    assert_eq!(nonces[0], nonces[1]);
    assert_ne!(
        fixture.screen.nonce(),
        nonces[0],
        "the next post is another"
    );
}

#[test]
fn an_edit_that_may_land_late_is_repeated_after_it_no_longer_can() {
    let mut fixture = Fixture::new();
    fixture.change(SeededTable::advance);
    fixture.fail_next(Failure::Uncertain);
    let safe_at = fixture.now + Duration::from_secs(30);
    for is_last in [false, true] {
        let edit = fixture.next_request();
        assert_eq!(fixture.now == safe_at, is_last);
        fixture.finish(edit, Ok(Some(LIVE)));
        fixture.step(Event::GivenBack);
        assert_eq!(fixture.screen.bookmark().in_doubt, !is_last);
    }
    assert_eq!(fixture.plan(), None);
}

#[test]
fn pauses_double_up_to_a_minute_and_tries_end_until_the_table_changes() {
    let mut fixture = Fixture::new();
    fixture.change(SeededTable::advance);
    let mut pauses = Vec::new();
    while let Some(plan) = fixture.plan() {
        pauses.push((plan.due - fixture.now).as_secs());
        fixture.fail_next(Failure::Uncertain);
    }
    assert_eq!(pauses[..8], [0, 0, 1, 2, 4, 8, 16, 32]);
    assert_eq!(pauses[8..], [60; 62]);
    fixture.change(SeededTable::advance);
    fixture.fail_next(Failure::Uncertain);
    assert_eq!(fixture.plan(), None);
}

#[test]
fn a_refused_response_is_sent_again_without_the_picture_and_then_without_names() {
    let mut fixture = Fixture::new();
    let mut next = fixture.answer(Some(LIVE), Stage::Unanswered);
    let mut tries = Vec::new();
    while let Some(request) = next {
        let Delivery::RespondInPlace(_, Draft { message, .. }) = &request else {
            panic!("not in place");
        };
        let has_names = !fixture.screen.access.restrictions().words_refused;
        tries.push((message.file.is_some(), has_names));
        next = sent(fixture.finish(request, Err(Failure::Rejected)));
    }
    assert_eq!(tries, [(true, true), (false, true), (false, false)]);
}

#[test]
fn where_posts_are_forbidden_the_board_is_edited_with_its_picture() {
    let mut fixture = Fixture::new();
    fixture.now += Token::LIFE;
    fixture.answer(None, Stage::Lost);
    for _ in ["with the picture", "without it"] {
        assert_eq!(fixture.next_write(), Some(Chore::Post));
        assert!(fixture.fail_next(Failure::Forbidden).is_none());
    }
    assert!(matches!(
        fixture.next_request(),
        Delivery::Edit(_, draft) if draft.message.file.is_some()
    ));
}

#[test]
fn a_lost_channel_is_reported_and_left_alone_until_somebody_interacts() {
    for (failure, expected) in [
        (Failure::ChannelGone, Unseen::ForGood),
        (Failure::Archived, Unseen::ForNow),
    ] {
        let mut fixture = Fixture::new();
        fixture.change(SeededTable::advance);
        let effect = fixture.fail_next(failure);
        assert!(matches!(effect, Some(Effect::Report(problem)) if problem == expected));
        fixture.change(SeededTable::advance);
        assert_eq!(fixture.plan(), None);
        fixture.step(Event::Interacted(Restrictions::default()));
        assert_eq!(fixture.next_write(), Some(Chore::Edit));
    }
}

#[test]
fn a_deleted_board_returns_at_the_next_interaction_and_by_follow_up_if_it_must() {
    let mut fixture = Fixture::new();
    fixture.step(Event::Deleted(LIVE));
    assert_eq!(fixture.plan(), None);
    fixture.step(Event::Interacted(Restrictions::default()));
    assert_eq!(fixture.next_write(), Some(Chore::Post));
    fixture.step(Event::Interacted(Restrictions {
        cannot_post: true,
        ..Restrictions::default()
    }));
    assert!(matches!(fixture.next_request(), Delivery::FollowUp(..)));
}

#[test]
fn a_turn_times_out_only_when_it_is_visible_and_lost_time_has_been_given_back() {
    let mut fixture = Fixture::new();
    assert!(matches!(
        fixture.step(Event::Overdue),
        Some(Effect::TimeOut)
    ));
    fixture.change(SeededTable::advance);
    fixture.now += Duration::from_secs(7);
    assert!(fixture.step(Event::Overdue).is_none());
    let edit = fixture.next_request();
    for effect in [
        fixture.finish(edit, Ok(Some(LIVE))),
        fixture.step(Event::Overdue),
    ] {
        assert!(matches!(effect, Some(Effect::GiveBack(lost)) if lost.as_secs() == 7));
    }
    assert!(
        fixture.screen.bookmark().in_doubt,
        "so that a restart owes it too"
    );
    fixture.step(Event::GivenBack);
    assert!(matches!(
        fixture.step(Event::Overdue),
        Some(Effect::TimeOut)
    ));
}

#[test]
fn time_given_back_for_an_earlier_turn_does_not_settle_the_next() {
    let mut fixture = Fixture::new();
    fixture.table.advance();
    let subject = Subject::Table(fixture.table.shared());
    let waited = Duration::from_secs(5);
    fixture.step(Event::Changed { subject, waited });
    fixture.step(Event::GivenBack);
    let edit = fixture.next_request();
    let effect = fixture.finish(edit, Ok(Some(LIVE)));
    assert!(matches!(effect, Some(Effect::GiveBack(lost)) if lost == waited));
}

#[test]
fn a_limited_edit_does_not_hold_up_a_reminder() {
    let mut fixture = Fixture::new();
    fixture.change(SeededTable::advance);
    fixture.fail_next(Failure::RateLimited {
        retry_after: Duration::from_mins(1),
        global: false,
    });
    fixture.change(SeededTable::wake);
    let plan = fixture.plan().unwrap();
    assert!(plan.chore == Chore::Post && plan.due <= fixture.now && !plan.needs_budget);
}

#[test]
fn a_restored_screen_writes_only_if_its_board_may_be_behind() {
    let fixture = Fixture::new();
    let current = fixture.screen.bookmark();
    let in_doubt = Bookmark {
        in_doubt: true,
        ..current
    };
    for (board, expected) in [(current, None), (in_doubt, Some(Chore::Edit))] {
        let screen = Screen::restored(fixture.screen.subject.clone(), board, fixture.now);
        let plan = screen.plan(board.message, fixture.now);
        assert_eq!(plan.map(|plan| plan.chore), expected);
    }
}
