//! Refusals and hints go by themselves, and nothing else that is private does.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio_util::task::TaskTracker;

use super::discord::{Fault, Wire};
use super::scenarios::scenario;
use super::{Bot, World, pass};
use crate::contests::contest;
use crate::discord::api::{Client, Interaction};
use crate::discord::commands::intent::{ContestQuery, Intent, Query};
use crate::discord::responder::{Notes, Responder};
use crate::discord::view::Note;
use crate::id::{ContestId, Install, InteractionId};
use crate::tables::table::{Action, Change, StartOptions};

const ROLL: Intent = Intent::Act(None, Action::Roll { step: None });
const HINT: Intent = Intent::Act(None, Action::Hint);
const SPECTATOR: u64 = 99;

/// With the bot in channel 1, and then with only tokens there.
fn in_both_installs(script: impl AsyncFn(Bot)) {
    for install in [Install::Bot, Install::Personal] {
        let world = World::new(1);
        world.discord().channel(1).install = install;
        world.live(Duration::ZERO, &script);
    }
}

impl Bot {
    fn is_on_screen(&self, answer_to: InteractionId) -> bool {
        let discord = self.world.discord();
        !discord.interactions[&answer_to].on_screen.is_empty()
    }

    async fn ask(&self, user: u64, intent: Intent) -> InteractionId {
        let id = self.type_in(user, 1, intent);
        pass(0.5).await;
        assert!(self.is_on_screen(id));
        id
    }

    /// Plays a game of two, with hints, until user 10 has a choice of moves.
    async fn come_to_a_choice(&self, turn_seconds: u32) {
        self.open(1, 2, turn_seconds).await;
        let hints = Action::Change(Change::Hints(true));
        self.type_in(10, 1, Intent::Act(None, hints));
        pass(1.0).await;
        self.press_verb(10, 1, "begin");
        pass(1.0).await;
        while self.to_act(1) != 10 || !self.stored(1).played().state().must_move() {
            self.take_turn(1);
            pass(2.0).await;
        }
    }
}

#[test]
fn every_kind_of_refusal_can_be_read_and_is_gone_within_15_seconds() {
    in_both_installs(async |bot| {
        bot.begin(1, 600).await;
        let no_contest = ContestQuery::Act(ContestId(1), contest::Action::Enter);
        let intents = [
            ROLL,
            Intent::Open(StartOptions::default()),
            Intent::Unknown,
            Intent::BadOption("die"),
            Intent::Ask(Query::Export),
            Intent::Ask(Query::Settings(Vec::new())),
            Intent::Ask(Query::Contest(no_contest)),
            Intent::Ask(Query::OpenInThread(StartOptions::default())),
        ];
        let mut refused = Vec::new();
        for (user, intent) in (20..).zip(intents) {
            let interaction = Interaction {
                can_post_in_threads: false,
                ..bot.interaction(user, 1, None)
            };
            refused.push(bot.send(interaction, intent));
        }
        refused.push(bot.press_verb(SPECTATOR, 1, "roll"));
        for (wait, is_shown) in [(10.0, true), (5.0, false)] {
            pass(wait).await;
            let shown: Vec<_> = refused.iter().map(|&id| bot.is_on_screen(id)).collect();
            assert_eq!(shown, [is_shown; 9]);
        }
        bot.assert_current(1);
    });
}

#[test]
fn a_note_takes_the_place_of_only_its_own_persons_last_in_that_channel() {
    in_both_installs(async |bot| {
        bot.come_to_a_choice(600).await;
        let others = [bot.type_in(10, 2, ROLL), bot.type_in(SPECTATOR, 1, ROLL)];
        let mut notes = Vec::new();
        for intent in [HINT, HINT, ROLL, ROLL, HINT] {
            notes.push(bot.ask(10, intent).await);
            pass(0.5).await;
            assert_eq!(notes.iter().filter(|&&id| bot.is_on_screen(id)).count(), 1);
        }
        assert_eq!(others.map(|id| bot.is_on_screen(id)), [true; 2]);
        pass(60.0).await;
        assert!(bot.is_on_screen(notes[4]), "it went at a refusal's time");
    });
}

#[test]
fn what_was_asked_for_stays_and_so_does_the_latest_refusal_that_offers_a_button() {
    scenario(async |bot| {
        bot.open(1, 2, 600).await;
        let offer = async || {
            let with_a_thread_on_offer = Interaction {
                can_open_thread: true,
                ..bot.interaction(10, 1, None)
            };
            let offer = bot.send(
                with_a_thread_on_offer,
                Intent::Open(StartOptions::default()),
            );
            pass(1.0).await;
            offer
        };
        let earlier = offer().await;
        let mut lasting = vec![offer().await];
        assert!(!bot.is_on_screen(earlier));
        for query in [
            Query::Help,
            Query::Rules,
            Query::Options(bot.stored(1).id),
            Query::Forget { confirmed: false },
            Query::Language(Default::default()),
        ] {
            lasting.push(bot.ask(10, Intent::Ask(query)).await);
        }
        bot.ask(10, ROLL).await;
        pass(600.0).await;
        assert!(lasting.into_iter().all(|id| bot.is_on_screen(id)));
    });
}

#[test]
fn a_hint_goes_with_its_move_whoever_makes_it_or_with_its_game() {
    for ending in ["a press", "a time-out", "leaving"] {
        in_both_installs(async |bot| {
            bot.come_to_a_choice(60).await;
            let hint = bot.press_verb(10, 1, "hint");
            pass(50.0).await;
            assert!(bot.is_on_screen(hint), "a reminder is no move");
            match ending {
                "a press" => drop(bot.take_turn(1)),
                "leaving" => drop(bot.type_in(10, 1, Intent::Act(None, Action::Leave))),
                _ => {
                    while bot.world.discord().time_outs == 0 {
                        assert!(bot.is_on_screen(hint));
                        pass(0.01).await;
                    }
                }
            }
            pass(0.5).await;
            assert!(!bot.is_on_screen(hint), "{ending}");
        });
    }
}

#[test]
fn a_hint_that_its_move_overtakes_goes_as_soon_as_it_has_come() {
    scenario(async |bot| {
        bot.come_to_a_choice(600).await;
        let hint = bot.type_in(10, 1, HINT);
        bot.take_turn(1);
        pass(1.0).await;
        assert!(!bot.answer(hint).1.is_empty() && !bot.is_on_screen(hint));
    });
}

#[test]
fn a_hint_in_a_long_turn_goes_while_its_token_can_still_delete_it() {
    scenario(async |bot| {
        bot.come_to_a_choice(86_400).await;
        let hint = bot.ask(10, HINT).await;
        pass(13.0 * 60.0).await;
        assert!(bot.is_on_screen(hint));
        pass(2.0 * 60.0).await;
        assert!(!bot.is_on_screen(hint));
    });
}

#[test]
fn a_flood_leaves_one_note_and_deletions_that_hang_take_no_admission_place() {
    scenario(async |bot| {
        let flood: Vec<_> = (0..30).map(|_| bot.type_in(10, 1, ROLL)).collect();
        pass(1.0).await;
        assert_eq!(flood.iter().filter(|&&id| bot.is_on_screen(id)).count(), 1);

        bot.world.discord().channel(1).delete_fault = Some(Fault::Hang);
        for _ in 0..20 {
            let refused = bot.ask(10, ROLL).await;
            assert!(bot.answer(refused).1.contains("/ludo start"));
        }
    });
}

#[test]
fn only_20_000_notes_are_kept_track_of_at_once() {
    scenario(async |bot| {
        let client = Arc::new(Client::new(Arc::new(Wire(bot.world.discord.clone())), 1.0));
        let (notes, tasks) = (Notes::new(client.clone()), TaskTracker::new());
        let note = Note::Overloaded.message(Default::default());
        let refuse = |user| {
            let interaction = bot.interaction(user, 1, None);
            let id = interaction.token.interaction;
            let responder =
                Responder::new(interaction, None, client.clone(), notes.clone(), &tasks);
            tasks.spawn(responder.reply(note.clone()));
            id
        };
        for (count, left) in [(20_003, 3), (1, 0)] {
            let mut refused: Vec<_> = (0..count).map(refuse).collect();
            pass(15.0).await;
            refused.retain(|&id| bot.is_on_screen(id));
            assert_eq!(refused.len(), left);
        }
    });
}

#[test]
fn a_failed_deletion_is_tried_again_within_the_15_seconds() {
    scenario(async |bot| {
        bot.world.database.is_down.store(true, Ordering::Relaxed);
        let apology = bot.ask(10, ROLL).await;
        bot.inject(1, &[Fault::ServerError]);
        pass(14.5).await;
        assert!(!bot.is_on_screen(apology));
    });
}

#[test]
fn a_shutdown_deletes_the_notes_and_does_not_wait_for_one_that_hangs() {
    for fault in [None, Some(Fault::Hang)] {
        scenario(async |bot| {
            bot.come_to_a_choice(600).await;
            let notes = [bot.ask(10, HINT).await, bot.ask(SPECTATOR, ROLL).await];
            bot.world.discord().channel(1).delete_fault = fault;
            let started = bot.now();
            bot.dispatcher.close().await;
            bot.dispatcher.close().await;
            assert!(bot.now() - started <= Duration::from_secs(1));
            assert_eq!(notes.map(|id| bot.is_on_screen(id)), [fault.is_some(); 2]);
        });
    }
}
