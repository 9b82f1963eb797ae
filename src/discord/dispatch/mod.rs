//! Takes each interaction to whoever answers it, in a task of its own.

pub mod admission;
mod double_tap;
mod queries;
mod requests;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use self::admission::Admission;
use self::double_tap::{DoubleTaps, Press};
use self::queries::Queries;
use crate::discord::api::{Client, Interaction, Responder};
use crate::discord::board_sync::{BoardStore, Boards};
use crate::discord::commands::intent::Intent;
use crate::discord::view::Note;
use crate::tables::store::{ServerStore, Store};
use crate::tables::{Services, Tables};

/// The bot from an interaction to its answer.
pub struct Dispatcher {
    pub tables: Arc<Tables>,
    pub boards: Arc<Boards>,
    client: Arc<Client>,
    queries: Queries,
    admission: Admission,
    double_taps: DoubleTaps,
    /// The interactions that have yet to hear from their table. Closed once the bot is closing.
    deciding: TaskTracker,
    answering: TaskTracker,
}

impl Dispatcher {
    pub fn start<S>(services: Services, store: Arc<S>, client: Arc<Client>) -> Arc<Self>
    where
        S: Store + ServerStore + BoardStore + 'static,
    {
        let boards = Boards::start(services, client.clone(), store.clone());
        Arc::new(Self {
            queries: Queries::new(boards.tables.clone(), client.clone(), store),
            tables: boards.tables.clone(),
            boards,
            client,
            admission: Admission::default(),
            double_taps: DoubleTaps::default(),
            deciding: TaskTracker::new(),
            answering: TaskTracker::new(),
        })
    }

    /// Takes an interaction. It is answered whatever happens.
    pub fn submit(self: &Arc<Self>, interaction: Interaction, intent: Intent) {
        let language = interaction.language(None);
        let admitted = if self.deciding.is_closed() {
            Err(Note::Restarting)
        } else {
            self.admission
                .admit(interaction.person.id, interaction.venue.channel)
        };
        let responder =
            |ticket| Responder::new(interaction, ticket, self.client.clone(), &self.answering);
        match admitted {
            Ok(ticket) => {
                self.deciding
                    .spawn(self.clone().decide(responder(Some(ticket)), intent));
            }
            Err(note) => {
                metrics::counter!("ludo_turned_away_total").increment(1);
                self.answering
                    .spawn(responder(None).reply(note.message(language)));
            }
        }
    }

    /// Takes nothing new, and waits for everything in flight. Calling it again waits for the
    /// interactions that have been turned away since.
    pub async fn close(&self) {
        self.deciding.close();
        self.deciding.wait().await;
        self.boards.close().await;
        self.answering.close();
        self.answering.wait().await;
    }

    async fn decide(self: Arc<Self>, responder: Responder, intent: Intent) {
        let interaction = responder.interaction.clone();
        let mut last_press = self.double_taps.last_press(&interaction).await;
        match last_press.compare(&interaction) {
            Press::DeliveredAgain => responder.abandon(),
            Press::DoubleTap => drop(self.answering.spawn(responder.acknowledge())),
            Press::New => {
                if self.carry_out(responder, intent).await {
                    last_press.replace(&interaction);
                }
            }
        }
    }
}
