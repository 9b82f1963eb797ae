//! Which presses are second taps, by the times in their ids.

use std::sync::atomic::Ordering;

use super::discord::{Timing, controls};
use super::scenarios::scenario;
use super::{Bot, pass};
use crate::contests::contest;
use crate::discord::api::Interaction;
use crate::discord::commands::button::{self, Control};
use crate::discord::commands::contest::ContestOptions;
use crate::discord::commands::intent::{ContestQuery, Intent, Query};
use crate::id::{ContestId, InteractionId, MessageId};
use crate::tables::table::{Action, ContestKind};

const HOST: u64 = 10;

impl Bot {
    /// A click on the button of channel 1's live message that has that verb.
    fn tap_on(&self, user: u64, verb: &str, timing: Timing) -> Interaction {
        let (id, message) = self.board(1);
        let control = controls(&message).find(|it| it.split(':').nth(1) == Some(verb));
        self.timed_interaction(user, 1, Some((id, control.expect(verb))), timing)
    }

    async fn deliver_tap(&self, tap: Interaction) -> InteractionId {
        let intent = button::parse(&tap.click.as_ref().unwrap().control, &[]);
        let id = self.send(tap, intent);
        pass(1.0).await;
        assert_eq!(self.answer(id).0, 1);
        id
    }

    async fn tap(&self, verb: &str, timing: Timing) -> InteractionId {
        self.deliver_tap(self.tap_on(HOST, verb, timing)).await
    }

    fn seats_taken(&self) -> usize {
        self.stored(1).lobby().unwrap().seats.len()
    }
}

/// The host is alone in a lobby.
fn in_a_lobby(script: impl AsyncFnOnce(Bot)) {
    scenario(async |bot| {
        bot.open(1, 1, 600).await;
        script(bot).await;
    });
}

#[test]
fn half_a_second_runs_from_the_press_that_acted_however_late_the_next_is_delivered() {
    in_a_lobby(async |bot| {
        let first = bot.tap("computer", Timing::Now).await;
        for (gap, seats) in [(200, 2), (400, 2), (600, 3), (800, 3), (1000, 3), (1200, 4)] {
            let tap = bot.tap("computer", Timing::After(first, gap)).await;
            assert_eq!((bot.seats_taken(), &*bot.answer(tap).1), (seats, ""));
        }
    });
}

#[test]
fn taps_that_overtake_each_other_are_judged_by_when_they_were_made() {
    for (gap, seats) in [(-200, 3), (200, 3), (-700, 4), (1000, 4)] {
        in_a_lobby(async |bot| {
            let first = bot.tap("computer", Timing::Now).await;
            bot.tap("computer", Timing::After(first, 2000)).await;
            bot.tap("computer", Timing::After(first, gap)).await;
            assert_eq!(bot.seats_taken(), seats, "{gap} ms");
        });
    }
}

#[test]
fn the_same_button_from_a_slow_phone_acts_once_even_if_a_panel_opened_between() {
    in_a_lobby(async |bot| {
        let (lobby, _) = bot.board(1);
        let first = bot.tap_on(HOST, "computer", Timing::Now);
        let control = first.click.clone().unwrap().control;
        bot.deliver_tap(first).await;
        bot.tap("options", Timing::Now).await;
        for (wait, seats) in [(5.0, 2), (5.0, 3)] {
            pass(wait).await;
            bot.press(HOST, 1, lobby, &control);
            pass(0.5).await;
            assert_eq!(bot.seats_taken(), seats);
        }
    });
}

#[test]
fn other_people_commands_and_menus_are_no_second_taps() {
    in_a_lobby(async |bot| {
        let first = bot.tap("computer", Timing::Now).await;
        let soon = Timing::After(first, 100);
        bot.deliver_tap(bot.tap_on(11, "join", soon)).await;
        assert_eq!(bot.seats_taken(), 3);

        let command = bot.timed_interaction(HOST, 1, None, soon);
        bot.send(command, Intent::Act(None, Action::RemoveComputer));
        pass(1.0).await;
        assert_eq!(bot.seats_taken(), 2);
        bot.tap("computer", Timing::After(first, 200)).await;
        assert_eq!(bot.seats_taken(), 2, "a command hides no earlier press");

        let mut choice = bot.tap_on(HOST, "computer", soon);
        choice.click.as_mut().unwrap().is_menu = true;
        bot.deliver_tap(choice).await;
        assert_eq!(bot.seats_taken(), 3);
    });
}

#[test]
fn a_press_may_follow_a_command_a_refusal_or_a_failure_at_once() {
    in_a_lobby(async |bot| {
        let typed = bot.type_in(HOST, 1, Intent::Ask(Query::Settings(Vec::new())));
        let refused = bot.tap("begin", Timing::After(typed, 100)).await;
        assert_ne!(bot.answer(refused).1, "");
        let is_down = &bot.world.database.is_down;
        is_down.store(true, Ordering::Relaxed);
        let failed = bot.tap("computer", Timing::After(refused, 100)).await;
        assert!(bot.answer(failed).1.contains("nothing was changed"));
        is_down.store(false, Ordering::Relaxed);
        bot.tap("computer", Timing::After(failed, 100)).await;
        assert_eq!(bot.seats_taken(), 2);

        let typed = bot.type_in(HOST, 1, Intent::Act(None, Action::RemoveComputer));
        pass(1.0).await;
        bot.tap("computer", Timing::After(typed, 100)).await;
        assert_eq!(bot.seats_taken(), 2);
    });
}

#[test]
fn a_stale_press_that_gets_the_current_board_has_a_second_tap_too() {
    scenario(async |bot| {
        bot.begin(1, 600).await;
        let (id, old) = bot.board(1);
        bot.take_turn(1);
        pass(11.0).await;
        let (player, step) = (bot.to_act(1), bot.step(1));
        let stale = bot.press(player, 1, id, controls(&old).next().unwrap());
        pass(1.0).await;
        let (_, board) = bot.board(1);
        let click = Some((id, controls(&board).next().unwrap()));
        let second = bot.timed_interaction(player, 1, click, Timing::After(stale, 200));
        bot.deliver_tap(second).await;
        assert_eq!(bot.step(1), step);
    });
}

#[test]
fn a_second_tap_confirms_nothing_at_a_contest_and_manage_answers_again() {
    use contest::Action::{Cancel, Draw, Enter, Leave, Manage};
    scenario(async |bot| {
        let options = ContestOptions {
            kind: ContestKind::Tournament,
            name: None,
            mode: None,
            teams: None,
            minutes: None,
            turn: None,
            language: None,
        };
        let command = Interaction {
            can_open_thread: true,
            ..bot.interaction(HOST, 1, None)
        };
        let open = Query::Contest(ContestQuery::Open(options));
        let contest = ContestId(bot.send(command, Intent::Ask(open)).0);
        pass(2.0).await;
        let tap = async |user, action, timing| {
            let control = Control::Contest(contest, action).to_string();
            let click = Some((MessageId(0), control.as_str()));
            let mut tap = bot.timed_interaction(user, 1, click, timing);
            tap.click.as_mut().unwrap().is_private = true;
            bot.deliver_tap(tap).await
        };
        let is_answered = |id| !bot.answer(id).1.is_empty();
        for user in HOST..HOST + 8 {
            tap(user, Enter, Timing::Now).await;
        }
        tap(HOST, Draw, Timing::Now).await;
        for (asks, confirms) in [
            (Leave { confirmed: false }, Leave { confirmed: true }),
            (Manage, Cancel),
        ] {
            let first = tap(HOST, asks, Timing::Now).await;
            let second = tap(HOST, confirms, Timing::After(first, 300)).await;
            let again = tap(HOST, asks, Timing::After(first, 600)).await;
            let answered = [first, second, again].map(is_answered);
            assert_eq!(answered, [true, false, true], "{asks:?}");
        }
    });
}
