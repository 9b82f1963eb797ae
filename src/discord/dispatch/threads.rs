//! Opens a game in a thread of its own, or says why it could not.

use std::sync::Arc;

use super::requests::opening;
use crate::discord::api::{Call, Client, Failure, Interaction};
use crate::discord::view::{NoThread, Note, say};
use crate::id::{ChannelId, Venue};
use crate::language::Language;
use crate::tables::table::{Refusal, StartOptions};
use crate::tables::{Tables, Unfulfilled};

/// What can be found wrong beforehand is, since the bot may not be allowed to delete a thread.
pub async fn open_game(
    tables: &Arc<Tables>,
    client: &Client,
    interaction: &Interaction,
    requested: StartOptions,
    language: Language,
) -> Result<ChannelId, Note> {
    if !interaction.can_post_in_threads {
        return Err(Note::CannotOpenThread(NoThread::MayNotPost));
    }
    if tables.defaults(interaction.venue).await.is_err() {
        return Err(Note::NothingChanged);
    }
    let thread = open_thread(client, interaction, language)
        .await
        .map_err(|failure| Note::CannotOpenThread(cause(failure)))?;
    let venue = Venue {
        channel: thread,
        ..interaction.venue
    };
    let opened = tables.open(venue, opening(interaction), requested, None);
    match opened.await.answer {
        Ok(_) => Ok(thread),
        // The thread that was found after a lost answer is somebody else's.
        Err(Unfulfilled::Refused(Refusal::ChannelTaken { .. })) => {
            Err(Note::CannotOpenThread(NoThread::NoAnswer))
        }
        Err(_) => {
            discard(client, thread).await;
            Err(Note::NothingChanged)
        }
    }
}

/// The request has no nonce, so after a lost answer the thread is looked for, not made again.
async fn open_thread(
    client: &Client,
    interaction: &Interaction,
    language: Language,
) -> Result<ChannelId, Failure> {
    let Venue { guild, channel } = interaction.venue;
    let name = &say!(language, "thread-name");
    let opened = client.call_within_budget(Call::OpenThread { channel, name });
    let id = match (opened.await, guild) {
        (Ok(None) | Err(Failure::Uncertain), Some(guild)) => {
            let find = Call::FindThread {
                guild,
                channel,
                token: &interaction.token,
            };
            client.budget.spend().await;
            client.call_with_retries(find).await.ok().flatten()
        }
        (result, _) => result?,
    };
    id.map(ChannelId).ok_or(Failure::Uncertain)
}

/// Deleting takes Manage Threads. Without that, archiving takes the thread off the channel list.
async fn discard(client: &Client, thread: ChannelId) {
    for call in [Call::DeleteThread(thread), Call::ArchiveThread(thread)] {
        if client.call_within_budget(call).await.is_ok() {
            return;
        }
    }
    tracing::warn!(%thread, "cannot remove a thread whose game could not be opened");
}

fn cause(failure: Failure) -> NoThread {
    match failure {
        Failure::Forbidden => NoThread::MayNotCreate,
        Failure::TooManyThreads => NoThread::TooMany,
        Failure::Censored => NoThread::Censored,
        Failure::RateLimited { retry_after, .. } => NoThread::Limited {
            seconds: retry_after.as_secs_f64().ceil() as u64,
        },
        Failure::Uncertain => NoThread::NoAnswer,
        _ => NoThread::Refused,
    }
}
