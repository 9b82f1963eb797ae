//! The welcome, the standing panel, its queue and its pings: the means to use them.

mod calls;
mod chaos;
mod panel;
mod queue;

use super::discord::controls;
use super::{Bot, World, pass};
use crate::discord::api::Interaction;
use crate::discord::commands::button;
use crate::discord::commands::club::ClubQuery;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::view::Message;
use crate::id::{InteractionId, MessageId};
use crate::tables::table::SeededTable;

/// Far from the ids that threads get.
const CLUB: u64 = 1 << 41;
const MANAGER: u64 = 5000;

fn control<'a>(message: &'a Message, verb: &str) -> Option<&'a str> {
    controls(message).find(|it| it.split(':').nth(1) == Some(verb))
}

impl World {
    /// The channel's messages with a button of that verb, oldest first.
    fn with_button(&self, channel: u64, verb: &str) -> Vec<(MessageId, Message)> {
        let mut discord = self.discord();
        let messages = discord.channel(channel).messages.iter();
        let messages = messages.filter(|(_, message)| control(message, verb).is_some());
        messages.map(|(&id, it)| (id, it.clone())).collect()
    }

    fn panel(&self) -> String {
        let panels = self.with_button(CLUB, "friends");
        assert_eq!(panels.len(), 1);
        panels[0].1.text.clone()
    }

    /// Everybody who has been pinged in the club's channel, as often as they were.
    fn pinged(&self) -> Vec<u64> {
        let mut pinged = self.discord().channel(CLUB).pings.concat();
        pinged.sort_unstable();
        pinged
    }

    fn tables_in_use(&self) -> Vec<SeededTable> {
        let stored = self.stored();
        let in_use = stored.tables.values().filter(|table| !table.is_over());
        in_use.cloned().collect()
    }

    fn last_note(&self, id: InteractionId) -> Message {
        self.discord().interactions[&id]
            .notes
            .last()
            .unwrap()
            .clone()
    }
}

impl Bot {
    fn as_member(&self, user: u64, channel: u64, click: Option<(MessageId, &str)>) -> Interaction {
        Interaction {
            can_open_thread: (CLUB..CLUB + 10).contains(&channel),
            manager: user == MANAGER,
            ..self.interaction(user, channel, click)
        }
    }

    pub(super) async fn set_up_club(&self) {
        self.set_up_in(CLUB).await;
    }

    async fn set_up_in(&self, channel: u64) -> Message {
        let setup = Intent::Ask(Query::Club(ClubQuery::Setup));
        let id = self.send(self.as_member(MANAGER, channel, None), setup);
        pass(2.0).await;
        self.world.last_note(id)
    }

    /// Presses that button on the channel's oldest message that has one.
    fn press_first(&self, user: u64, channel: u64, verb: &str) -> Option<InteractionId> {
        let (id, message) = self.world.with_button(channel, verb).into_iter().next()?;
        let control = control(&message, verb)?;
        let interaction = self.as_member(user, channel, Some((id, control)));
        Some(self.send(interaction, button::parse(control, &[])))
    }

    pub(super) async fn press_in_club(&self, user: u64, verb: &str) -> InteractionId {
        let id = self.press_first(user, CLUB, verb).unwrap();
        pass(1.0).await;
        id
    }

    /// Says that they are ready, if a table is asking them.
    fn answer_roll_call(&self, user: u64) -> Option<InteractionId> {
        let mut tables = self.world.tables_in_use().into_iter();
        let table = tables.find(|it| it.is_ready_check() && people(it).contains(&user))?;
        self.press_first(user, table.venue.channel.0, "ready")
    }
}

fn people(table: &SeededTable) -> Vec<u64> {
    let mut people: Vec<_> = table.players().people().map(|(_, it)| it.id.0).collect();
    people.sort_unstable();
    people
}
