//! One kind of trouble at a time, and its right result.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::discord::{Fault, Wire, controls, turn_of};
use super::gateway::HEARTBEAT_EVERY;
use super::{Bot, World, pass};
use crate::discord::api::{Call, Response, Transport};
use crate::discord::commands::intent::Intent;
use crate::discord::view::{self, Message, Note};
use crate::id::{GuildId, InteractionId, MessageId};
use crate::tables::Unseen;
use crate::tables::table::{Action, SeededTable, StartOptions, TurnLength};

pub(super) fn scenario(script: impl AsyncFnOnce(Bot)) {
    World::new(1).live(Duration::ZERO, script);
}

impl Bot {
    /// Starts a game between users `channel * 10` and the one after.
    pub(super) async fn begin(&self, channel: u64, turn_seconds: u32) {
        self.open(channel, 2, turn_seconds).await;
        self.press_verb(channel * 10, channel, "begin");
        pass(1.0).await;
    }

    /// Opens a lobby for that many users, from `channel * 10` on.
    pub(super) async fn open(&self, channel: u64, people: u64, turn_seconds: u32) {
        let host = channel * 10;
        let turn = TurnLength::from_seconds(turn_seconds);
        self.type_in(
            host,
            channel,
            Intent::Open(StartOptions {
                turn,
                ..StartOptions::default()
            }),
        );
        for guest in host + 1..host + people {
            self.type_in(guest, channel, Intent::Act(None, Action::Join(None)));
        }
        pass(1.0).await;
    }

    pub(super) fn stored(&self, channel: u64) -> SeededTable {
        self.world.table(channel).unwrap()
    }

    pub(super) fn step(&self, channel: u64) -> usize {
        self.stored(channel).played().step()
    }

    pub(super) fn to_act(&self, channel: u64) -> u64 {
        let table = self.stored(channel);
        let turn = table.played().state().turn();
        table.players().person(turn).unwrap().id.0
    }

    /// The channel's only message with buttons.
    pub(super) fn board(&self, channel: u64) -> (MessageId, Message) {
        let mut discord = self.world.discord();
        let mut boards = discord
            .channel(channel)
            .messages
            .iter()
            .filter(|(_, message)| !message.rows.is_empty());
        let (&id, message) = boards.next().expect("a live message");
        assert!(boards.next().is_none(), "two live messages");
        (id, message.clone())
    }

    /// The step that the newest board's buttons play.
    pub(super) fn shown_step(&self, channel: u64) -> usize {
        let mut discord = self.world.discord();
        let mut newest_first = discord.channel(channel).messages.values().rev();
        newest_first.find_map(turn_of).unwrap().1
    }

    pub(super) fn assert_current(&self, channel: u64) {
        let (_, shown) = turn_of(&self.board(channel).1).unwrap();
        assert_eq!(shown, self.step(channel));
    }

    pub(super) fn press_verb(&self, user: u64, channel: u64, verb: &str) -> InteractionId {
        let (id, board) = self.board(channel);
        self.press(
            user,
            channel,
            id,
            controls(&board)
                .find(|control| control.split(':').nth(1) == Some(verb))
                .unwrap(),
        )
    }

    /// Whoever is to act presses the first button.
    pub(super) fn take_turn(&self, channel: u64) -> InteractionId {
        let (id, board) = self.board(channel);
        self.press(
            self.to_act(channel),
            channel,
            id,
            controls(&board).next().unwrap(),
        )
    }

    pub(super) fn inject(&self, channel: u64, faults: &[Fault]) {
        self.world.discord().channel(channel).faults.extend(faults);
    }

    pub(super) fn requests(&self, channel: u64) -> usize {
        self.world.discord().channel(channel).requests.len()
    }

    pub(super) fn pings(&self, channel: u64) -> Vec<Vec<u64>> {
        self.world.discord().channel(channel).pings.clone()
    }

    /// How many first responses an interaction got, and what it was told in private.
    pub(super) fn answer(&self, id: InteractionId) -> (u32, String) {
        let issued = &self.world.discord().interactions[&id];
        (
            issued.responses,
            issued.notes.iter().map(|note| note.text.as_str()).collect(),
        )
    }
}

#[test]
fn a_click_costs_one_request_and_a_double_tap_is_silent() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        let before = bot.requests(1);
        for _ in 0..40 {
            bot.take_turn(1);
            pass(0.25).await;
        }
        assert_eq!(bot.requests(1) - before, 40);
        let ((id, board), player) = (bot.board(1), bot.to_act(1));
        let [_, again, other] = [player, player, player ^ 1]
            .map(|user| bot.press(user, 1, id, controls(&board).next().unwrap()));
        pass(3.0).await;
        assert_eq!(bot.answer(again), (1, String::new()));
        assert_eq!(bot.answer(other), (1, String::new()));
        bot.assert_current(1);
    });
}

#[test]
fn the_reminder_pings_one_player_and_brings_the_board_down() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        let (first, _) = bot.board(1);
        pass(16.0).await;
        assert_eq!(bot.pings(1), [vec![10, 11], vec![bot.to_act(1)]]);
        assert!(bot.board(1).0 > first);
        assert_eq!(bot.step(1), 0);
        // A time-out waits to hear from the gateway.
        pass(14.5).await;
        assert!(bot.board(1).1.text.contains("ran out of time"));
    });
}

#[test]
fn long_turns_ping_once_for_each_change_of_player_and_idle_tables_leave_memory() {
    scenario(async |bot| {
        bot.begin(1, 3600).await;
        for _ in 0..12 {
            pass(300.0).await;
            assert_eq!(bot.dispatcher.tables.count_in_memory(), 0);
            let before = bot.pings(1).len();
            let player = bot.to_act(1);
            bot.take_turn(1);
            // Past the middle of the turn, where a short one has its reminder.
            pass(2000.0).await;
            let next = Some(bot.to_act(1)).filter(|&next| next != player);
            assert_eq!(
                bot.pings(1)[before..],
                *next.map(|next| vec![next]).as_slice()
            );
            assert!(
                controls(&bot.board(1).1)
                    .next()
                    .unwrap()
                    .starts_with("v1:move")
            );
        }
    });
}

#[test]
fn automatic_turns_are_paced() {
    scenario(async |bot| {
        bot.type_in(
            10,
            1,
            Intent::Open(StartOptions {
                computers: Some(2),
                auto_roll: Some(true),
                ..StartOptions::default()
            }),
        );
        for (user, verb) in [(11, "join"), (10, "begin")] {
            pass(1.0).await;
            bot.press_verb(user, 1, verb);
        }
        // The commitment and the first board go at once.
        pass(0.5).await;
        let mut gaps = Vec::new();
        while gaps.len() < 10 {
            let before = bot.requests(1) - bot.requests(1).min(1);
            while controls(&pass_and_look(&bot).await)
                .all(|control| !control.starts_with("v1:move"))
            {}
            gaps.extend(
                bot.world.discord().channel(1).requests[before..]
                    .windows(2)
                    .map(|pair| pair[1] - pair[0]),
            );
            bot.take_turn(1);
            pass(0.3).await;
        }
        assert!(
            // A request takes up to a tenth of a second to arrive.
            gaps.iter().all(|&gap| gap >= Duration::from_millis(1100)),
            "{gaps:?}"
        );
        assert!(
            bot.world.discord().channel_requests.is_empty(),
            "the last interaction's token makes the edits"
        );
    });

    async fn pass_and_look(bot: &Bot) -> Message {
        pass(0.5).await;
        bot.board(1).1
    }
}

#[test]
fn five_messages_bury_the_board_and_a_click_on_the_old_one_still_plays() {
    scenario(async |bot| {
        bot.begin(1, 600).await;
        for (messages, moves_down) in [(4, false), (1, true)] {
            let (before, _) = bot.board(1);
            (0..messages).for_each(|_| bot.world.discord().chat(1));
            bot.take_turn(1);
            pass(1.0).await;
            assert_eq!(bot.board(1).0 > before, moves_down);
        }
        let ((old, board), step) = (bot.board(1), bot.step(1));
        bot.type_in(99, 1, Intent::Act(None, Action::Show));
        pass(1.0).await;
        bot.press(bot.to_act(1), 1, old, controls(&board).next().unwrap());
        pass(1.0).await;
        assert!(bot.step(1) > step && bot.board(1).0 > old);
        bot.assert_current(1);
    });
}

#[test]
fn a_failed_response_is_repaired_and_the_action_is_not_repeated() {
    use Fault::{Hang, LateLanding, LostAnswer, RateLimited, ServerError};
    for faults in [
        &[LostAnswer][..],
        &[Hang, Hang],
        &[ServerError; 7],
        &[LateLanding],
        &[RateLimited { global: false }; 3],
    ] {
        for by_command in [false, true] {
            scenario(async |bot| {
                bot.begin(1, 600).await;
                bot.inject(1, faults);
                if by_command {
                    bot.type_in(
                        bot.to_act(1),
                        1,
                        Intent::Act(None, Action::Roll { step: None }),
                    )
                } else {
                    bot.take_turn(1)
                };
                pass(60.0).await;
                let game = bot.stored(1).play().unwrap().game.clone();
                assert_eq!(
                    game.seats()
                        .iter()
                        .map(|seat| game.tally(seat).rolls)
                        .sum::<u32>(),
                    1
                );
                bot.assert_current(1);
            });
        }
    }
}

#[test]
fn a_lobby_button_pressed_too_late_costs_neither_the_seat_nor_the_commitment() {
    scenario(async |bot| {
        bot.type_in(
            10,
            1,
            Intent::Open(StartOptions {
                computers: Some(1),
                ..StartOptions::default()
            }),
        );
        pass(1.0).await;
        let (lobby, _) = bot.board(1);
        bot.press_verb(10, 1, "begin");
        pass(1.0).await;
        let late = bot.press(10, 1, lobby, &format!("v1:leave:{}", bot.stored(1).id));
        pass(1.0).await;
        assert!(bot.answer(late).1.contains("already begun") && !bot.stored(1).is_over());
        assert!(
            bot.world.discord().channel(1).messages[&lobby]
                .text
                .contains("commitment")
        );
    });
}

#[test]
fn a_click_from_an_hour_ago_gets_a_link_even_from_a_table_that_had_left_memory() {
    scenario(async |bot| {
        bot.begin(1, 86_400).await;
        pass(60.0).await;
        let (old, board) = bot.board(1);
        while bot.board(1).0 == old {
            bot.take_turn(1);
            pass(3600.0).await;
        }
        let late = bot.press(10, 1, old, controls(&board).next().unwrap());
        pass(1.0).await;
        assert!(
            bot.answer(late)
                .1
                .ends_with(&format!("/1/1/{}", bot.board(1).0))
        );
    });
}

#[test]
fn a_token_that_leads_to_another_delivery_s_private_note_is_not_taken_for_the_board_s() {
    // The first fault keeps the table busy, so that the next click is deferred. The second leaves
    // it unknown whether that deferral was the click's first response.
    for faults in [[Fault::Hang; 2], [Fault::Hang, Fault::ServerError]] {
        scenario(async |bot| {
            bot.type_in(10, 1, Intent::Open(StartOptions::default()));
            pass(1.0).await;
            let (lobby, message) = bot.board(1);
            let join = controls(&message)
                .find(|control| control.starts_with("v1:join"))
                .unwrap();
            let click = bot.interaction(12, 1, Some((lobby, join)));
            let note = Note::Restarting.message(Default::default());
            Wire(bot.world.discord.clone())
                .call(Call::Respond(&click.token, Response::New(&note)))
                .await
                .unwrap();
            bot.inject(1, &faults);
            bot.press(11, 1, lobby, join);
            bot.send(click, Intent::Act(None, Action::Join(None)));
            pass(15.0).await;
            assert_eq!(bot.stored(1).players().people().count(), 3);
            let current = view::table(&bot.stored(1), Default::default());
            assert_eq!(bot.board(1).1.text, current.text);
        });
    }
}

#[test]
fn an_old_board_keeps_its_buttons_while_the_new_one_s_id_cannot_be_stored() {
    let world = World::new(1);
    let old = world.live(Duration::ZERO, async |bot| {
        bot.begin(1, 600).await;
        pass(30.0).await;
        let (old, _) = bot.board(1);
        bot.world.database.is_down.store(true, Ordering::Relaxed);
        bot.type_in(10, 1, Intent::Act(None, Action::Show));
        pass(10.0).await;
        old
    });
    world.database.is_down.store(false, Ordering::Relaxed);
    world.live(Duration::ZERO, async |bot| {
        pass(10.0).await;
        let messages = bot.world.discord().channel(1).messages.clone();
        assert!(messages.keys().any(|&id| id > old), "a new one was posted");
        assert!(
            !messages[&old].rows.is_empty(),
            "the board that this process takes for the live one has no buttons"
        );
    });
}

#[test]
fn a_deferred_command_gets_its_ending_after_minutes_of_errors() {
    scenario(async |bot| {
        bot.begin(1, 3600).await;
        bot.inject(1, &[Fault::Hang]);
        bot.take_turn(1);
        let deferred = bot.type_in(10, 1, Intent::Act(None, Action::Show));
        pass(2.0).await;
        assert!(bot.world.discord().interactions[&deferred].owes_message);
        bot.inject(1, &[Fault::ServerError; 16]);
        pass(600.0).await;
        assert!(!bot.world.discord().interactions[&deferred].owes_message);
    });
}

#[test]
fn a_retried_reminder_is_posted_once() {
    scenario(async |bot| {
        bot.begin(1, 60).await;
        bot.inject(1, &[Fault::LostAnswer, Fault::LostAnswer]);
        pass(50.0).await;
        assert_eq!(bot.pings(1).len(), 2);
        bot.assert_current(1);
    });
}

#[test]
fn a_hanging_channel_defers_its_own_clicks_and_delays_no_other() {
    scenario(async |bot| {
        tokio::join!(bot.begin(1, 600), bot.begin(2, 600));
        bot.inject(1, &[Fault::Hang]);
        bot.take_turn(1);
        let (behind_it, elsewhere) = (
            bot.type_in(10, 1, Intent::Act(None, Action::Show)),
            bot.take_turn(2),
        );
        pass(0.2).await;
        assert_eq!((bot.answer(behind_it).0, bot.answer(elsewhere).0), (0, 1));
        pass(2.0).await;
        assert_eq!(bot.answer(behind_it).0, 1);
        pass(10.0).await;
        bot.assert_current(1);
    });
}

#[test]
fn a_flood_is_refused_and_the_others_play_on() {
    scenario(async |bot| {
        bot.begin(1, 600).await;
        let flood: Vec<_> = (0..50)
            .map(|_| bot.type_in(99, 1, Intent::Act(None, Action::Roll { step: None })))
            .collect();
        bot.take_turn(1);
        pass(0.5).await;
        assert_eq!(
            flood
                .iter()
                .filter(|&&id| bot.answer(id).1.contains("Too many"))
                .count(),
            42
        );
        assert!(bot.step(1) > 0);
        bot.assert_current(1);
    });
}

#[test]
fn a_deleted_board_comes_back_at_the_next_command_or_deadline() {
    for (announced, by_command) in [(true, true), (true, false), (false, false)] {
        scenario(async |bot| {
            bot.begin(1, 30).await;
            pass(16.0).await;
            let (id, _) = bot.board(1);
            bot.world.discord().delete(1, id, announced);
            by_command.then(|| bot.type_in(99, 1, Intent::Act(None, Action::Leave)));
            pass(if by_command { 2.0 } else { 16.0 }).await;
            bot.assert_current(1);
        });
    }
}

#[test]
fn a_missing_permission_is_named_and_play_goes_on_by_text_without_hammering() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        let mut restrictions = bot.world.discord().channel(1).restrictions;
        (restrictions.cannot_attach, restrictions.cannot_post) = (true, true);
        bot.world.discord().channel(1).restrictions = restrictions;
        bot.take_turn(1);
        pass(1.0).await;
        let (_, board) = bot.board(1);
        assert!(
            ["Attach Files", "Send Messages", "4 in base"]
                .iter()
                .all(|words| board.text.contains(words))
                && board.file.is_none()
        );
        pass(600.0).await;
        assert!(bot.stored(1).is_paused() && bot.board(1).1.text.contains("Paused"));
        assert_eq!(bot.world.discord().channel_requests, []);
    });
}

#[test]
fn automod_costs_the_names_and_not_the_game() {
    scenario(async |bot| {
        bot.begin(1, 600).await;
        bot.world.discord().channel(1).restrictions.words_refused = true;
        bot.take_turn(1);
        pass(1.0).await;
        bot.assert_current(1);
    });
}

#[test]
fn a_lost_channel_closes_its_table_and_an_archived_one_pauses_it() {
    scenario(async |bot| {
        tokio::join!(bot.begin(1, 30), bot.begin(2, 30), bot.begin(3, 30));
        let before = bot.requests(1);
        bot.world.discord().channel(1).deleted = true;
        bot.world.discord().channel(2).archived = true;
        bot.dispatcher
            .tables
            .report(bot.stored(3).venue, Unseen::ForNow);
        pass(100.0).await;
        assert!(bot.stored(1).is_over() && bot.stored(2).is_paused() && bot.stored(3).is_paused());
        assert_eq!(
            [1, 2].map(|channel| bot.requests(channel) - before),
            [1, 1],
            "each is tried once"
        );
        bot.take_turn(2);
        pass(1.0).await;
        assert!(!bot.stored(2).is_paused() && bot.step(2) > 0);
        bot.dispatcher.tables.close_server(GuildId(1));
        pass(1.0).await;
        assert!(bot.stored(2).is_over() && bot.stored(3).is_over());
    });
}

#[test]
fn yesterday_s_game_is_replaced_after_a_confirmation_even_by_its_own_player() {
    scenario(async |bot| {
        bot.begin(1, 10).await;
        pass(3600.0).await;
        let (old, asked) = (
            bot.board(1).0,
            bot.type_in(10, 1, Intent::Open(StartOptions::default())),
        );
        pass(1.0).await;
        assert!(bot.stored(1).is_paused());
        let question = bot.world.discord().interactions[&asked].notes[0].clone();
        bot.press(10, 1, MessageId(0), controls(&question).next().unwrap());
        pass(2.0).await;
        assert!(bot.stored(1).play().is_none());
        let last = bot.world.discord().channel(1).messages[&old].clone();
        assert!(last.text.contains("Player 10 opened a new game"));
        assert!(
            controls(&last).any(|control| control.starts_with("v1:dice")),
            "the old game's dice are revealed"
        );
    });
}

#[test]
fn downtime_is_given_back_and_only_a_board_that_is_behind_is_redrawn() {
    let world = World::new(1);
    let quiet = world.live(Duration::ZERO, async |bot| {
        tokio::join!(bot.begin(1, 100), bot.begin(2, 100));
        // The time up to the last heartbeat that was answered is known to have been served.
        pass(HEARTBEAT_EVERY + 3.0).await;
        bot.inject(2, &[Fault::Hang]);
        bot.take_turn(2);
        pass(0.1).await;
        bot.requests(1)
    });
    world.live(Duration::from_hours(48), async |bot| {
        pass(3.0).await;
        bot.assert_current(2);
        assert_eq!(bot.requests(1), quiet);
        let left = (bot.stored(1).deadline() - bot.now()).as_secs();
        assert!((56..=60).contains(&left), "{left} seconds left");
        pass(61.0).await;
        assert!(bot.step(1) > 0, "and then the clock runs again");
    });
}

#[test]
fn nobody_loses_a_turn_while_the_database_or_the_gateway_is_down() {
    for database in [true, false] {
        scenario(async |bot| {
            let set_down = |down| {
                if database {
                    bot.world.database.is_down.store(down, Ordering::Relaxed)
                } else {
                    bot.set_connected(!down)
                }
            };
            bot.begin(1, 30).await;
            set_down(true);
            let click = database.then(|| bot.take_turn(1));
            pass(300.0).await;
            assert!(click.is_none_or(|click| bot.answer(click).1.contains("nothing was changed")));
            set_down(false);
            pass(10.0).await;
            assert_eq!(bot.step(1), 0);
            bot.take_turn(1);
            pass(1.0).await;
            assert!(bot.step(1) > 0);
        });
    }
}

#[test]
fn closing_finishes_what_is_in_flight_and_turns_the_rest_away() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        let in_flight = bot.take_turn(1);
        bot.dispatcher.close().await;
        assert_eq!(bot.answer(in_flight), (1, String::new()));
        bot.assert_current(1);
        let late = bot.take_turn(1);
        pass(1.0).await;
        assert!(bot.answer(late).1.contains("restarting"));
    });
}
