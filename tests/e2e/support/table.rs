//! One channel, and what its people do there.

use std::sync::Arc;

use ludo_bot::standin::{ChannelId, Interaction, Message, Request, User, UserId};
use serde_json::Value;

use super::board::{self, Turn};
use super::{Stage, assert_says, eventually, ludo_bot, text_of};

/// Long enough that the clock never acts in a test, and under the hour at which turns count as long.
const SLOW_CLOCK: &str = "turn_seconds:1800";

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub stage: &'a Stage,
    pub channel: ChannelId,
    /// The host, and those who join.
    pub people: [UserId; 4],
}

/// The message that answers an interaction, at once or after a deferral.
pub async fn answer(mut interaction: Interaction) -> Arc<Message> {
    let mut reply = interaction
        .response()
        .await
        .expect("no response within 3 seconds");
    loop {
        match reply.message {
            Some(message) if !message.loading => return message,
            _ => {
                reply = eventually("a deferred answer", interaction.next_reply())
                    .await
                    .unwrap()
            }
        }
    }
}

impl Table<'_> {
    /// This table with new people, since one person at many tables would hit the flood limit.
    pub fn with_new_people(self) -> Self {
        let add = |name| self.stage.discord.add_user(User::named(name));
        Self {
            people: ["Eve", "Fay", "Gus", "Hal"].map(add),
            ..self
        }
    }

    pub async fn command(&self, user: UserId, text: &str) -> Arc<Message> {
        answer(
            self.stage
                .discord
                .command(user, self.channel, text)
                .unwrap(),
        )
        .await
    }

    pub async fn click(&self, user: UserId, message: &Message, custom_id: &str) -> Arc<Message> {
        answer(self.stage.discord.click(user, message, custom_id).unwrap()).await
    }

    /// Presses the first button of `message` that has this verb.
    pub async fn press(&self, user: UserId, message: &Message, verb: &str) -> Arc<Message> {
        let button = board::buttons(message, verb).next();
        let button = button.unwrap_or_else(|| panic!("no {verb} button on {message:#?}"));
        self.click(user, message, &button.custom_id).await
    }

    /// Presses the button of `message` whose label has these words.
    pub async fn press_labelled(
        &self,
        user: UserId,
        message: &Message,
        words: &str,
    ) -> Arc<Message> {
        let button = message
            .components()
            .find(|it| it.label.as_ref().is_some_and(|it| it.contains(words)));
        let button = button.unwrap_or_else(|| panic!("no {words} button on {message:#?}"));
        self.click(user, message, &button.custom_id).await
    }

    /// Chooses the options with these labels, in the menu that has the first of them.
    pub async fn choose(&self, user: UserId, message: &Message, labels: &[&str]) -> Arc<Message> {
        let menu = message
            .components()
            .find(|it| it.options.iter().any(|it| it.label == labels[0]));
        let menu = menu.unwrap_or_else(|| panic!("no menu with {labels:?} on {message:#?}"));
        let chosen = menu
            .options
            .iter()
            .filter(|option| labels.contains(&option.label.as_str()));
        let values: Vec<_> = chosen.map(|option| option.value.as_str()).collect();
        answer(
            self.stage
                .discord
                .choose(user, message, &menu.custom_id, &values)
                .unwrap(),
        )
        .await
    }

    /// Checks that a command is refused in private, with these words, and changes nothing.
    pub async fn refuses(&self, user: UserId, text: &str, words: &[&str]) -> Arc<Message> {
        self.refusal(user, self.command(user, text), words).await
    }

    pub async fn refusal(
        &self,
        user: UserId,
        attempt: impl Future<Output = Arc<Message>>,
        words: &[&str],
    ) -> Arc<Message> {
        let live =
            || board::live(&self.stage.discord, self.channel).map(|it| (it.id, it.content.clone()));
        let before = live();
        let note = attempt.await;
        assert_says(&note.content, words);
        assert_eq!(note.private_to, Some(user), "{note:#?}");
        assert_eq!(live(), before);
        note
    }

    /// Types `/ludo start` with these options, as the first person.
    pub async fn start(&self, options: &str) -> Arc<Message> {
        self.command(
            self.people[0],
            &format!("/ludo start {SLOW_CLOCK} {options}"),
        )
        .await
    }

    /// Opens a lobby and seats the first `players` people by its buttons.
    pub async fn seat(&self, players: usize, options: &str) -> Arc<Message> {
        let mut lobby = self.start(options).await;
        for &guest in &self.people[1..players] {
            lobby = self.press(guest, &lobby, "join").await;
        }
        lobby
    }

    /// Begins a game between the first `players` people, and returns its first turn.
    pub async fn begin(&self, players: usize, options: &str) -> Turn {
        let lobby = self.seat(players, options).await;
        self.press(self.people[0], &lobby, "begin").await;
        let turn = self.turn().await;
        self.until_one_live_message().await;
        turn
    }

    /// Waits until the live message is one that `wanted` accepts.
    pub async fn shows(&self, what: &str, wanted: impl Fn(&Arc<Message>) -> bool) -> Arc<Message> {
        self.stage
            .until(what, |discord| {
                board::live(discord, self.channel).filter(&wanted)
            })
            .await
    }

    /// Waits until just one public message has buttons.
    pub async fn until_one_live_message(&self) {
        let has_buttons =
            |it: &&Arc<Message>| it.private_to.is_none() && it.components().count() > 0;
        let is_tidy =
            |_: &_| (self.messages().iter().filter(has_buttons).count() == 1).then_some(());
        self.stage
            .until("old boards to lose their buttons", is_tidy)
            .await;
    }

    /// The next turn from `step` on that needs a person, or nothing once the game is over.
    pub async fn turn_from(&self, step: usize) -> Option<Turn> {
        let has_come = |it: &Arc<Message>| board::step(it) >= Some(step) || board::is_over(it);
        self.turn_on(&self.shows("the next turn", has_come).await)
    }

    pub fn turn_on(&self, board: &Arc<Message>) -> Option<Turn> {
        Turn::of(&self.stage.discord, board, &self.people)
    }

    /// Plays until everybody has had the two turns that make a game count.
    pub async fn play_until_it_counts(&self) {
        let mut turn = self.turn().await;
        for _ in 0..2 * self.people.len() {
            let player = turn.player;
            while turn.player == player {
                turn = self.play(&turn).await.expect("the game is over");
            }
        }
    }

    pub async fn turn(&self) -> Turn {
        self.turn_from(0).await.expect("the game is over")
    }

    /// Plays a turn by its button, and returns the next.
    pub async fn play(&self, turn: &Turn) -> Option<Turn> {
        let mut click = self.send(turn);
        let reply = click
            .response()
            .await
            .expect("no response within 3 seconds");
        assert!(
            reply
                .message
                .as_ref()
                .is_none_or(|it| it.private_to.is_none()),
            "refused: {reply:#?}"
        );
        self.turn_from(turn.step + 1).await
    }

    /// Presses a turn's button without waiting for anything.
    pub fn send(&self, turn: &Turn) -> Interaction {
        self.stage
            .discord
            .click(turn.player, &turn.board, &turn.choice().custom_id)
            .unwrap()
    }

    /// Plays a few clicks, too few to end a game, and returns the turn after them.
    pub async fn play_some(&self, clicks: usize) -> Turn {
        let mut turn = self.turn().await;
        for _ in 0..clicks {
            turn = self.play(&turn).await.expect("the game is over");
        }
        turn
    }

    /// Plays until somebody has a choice of moves.
    pub async fn play_to_a_choice(&self) -> Turn {
        let mut turn = self.turn().await;
        while !board::offers(&turn.board, "move") {
            turn = self.play(&turn).await.expect("the game is over");
        }
        turn
    }

    /// Plays to the end, and returns the last board.
    pub async fn finish(&self) -> Arc<Message> {
        let mut next = self.turn_from(0).await;
        while let Some(turn) = next {
            next = self.play(&turn).await;
        }
        self.last_board().await
    }

    /// Has these people leave, which must end the game, and returns the last board.
    pub async fn end_by_leaving(&self, leavers: &[UserId]) -> Arc<Message> {
        for &leaver in leavers {
            self.command(leaver, "/ludo leave").await;
        }
        self.last_board().await
    }

    pub async fn last_board(&self) -> Arc<Message> {
        self.shows("the last board", |board| board::is_over(board))
            .await
    }

    /// The record from `/ludo export`, once `ludo-bot verify` has passed it.
    pub async fn verified_record(&self) -> Value {
        let asker = self.people[0];
        let reply = self.command(asker, "/ludo export").await;
        assert_eq!(reply.private_to, Some(asker));
        let [file] = &reply.attachments[..] else {
            panic!("no record in {reply:#?}")
        };
        assert!(file.filename.ends_with(".json"));
        let path = self.stage.folder().join(format!("{}.json", reply.id));
        std::fs::write(&path, &file.bytes).unwrap();
        let verdict = ludo_bot(self.stage.folder())
            .arg("verify")
            .arg(path)
            .output()
            .await
            .unwrap();
        assert!(verdict.status.success(), "{}", text_of(&verdict));
        serde_json::from_slice(&file.bytes).unwrap()
    }

    pub fn messages(&self) -> Vec<Arc<Message>> {
        self.stage.discord.messages(self.channel)
    }

    /// The bot's requests about this channel, from number `first` of the stand-in's log on.
    pub fn requests_from(&self, first: usize) -> Vec<Request> {
        let mut requests = self.stage.discord.requests_from(first);
        requests.retain(|request| request.channel == Some(self.channel));
        requests
    }
}
