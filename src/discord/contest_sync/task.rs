//! One task for each contest, which does what its plan says, one job at a time.

use std::sync::Arc;

use tokio::time::{Instant, timeout_at};

use super::ContestMessages;
use super::plan::{Input, Job, Plan};
use crate::contests::contest::Contest;
use crate::db::Error;
use crate::discord::api::{Call, Failure};
use crate::id::MessageId;
use crate::mailboxes::Inbox;

pub async fn run(messages: Arc<ContestMessages>, contest: Arc<Contest>, mut inbox: Inbox<Input>) {
    let id = contest.id;
    let mut plan = Plan::new(contest, Instant::now());
    loop {
        while let Some(input) = inbox.try_recv() {
            plan.take(input, Instant::now());
        }
        let contest = plan.contest();
        let place = (contest.venue(contest.channel), plan.message());
        messages.places.lock().insert(id, place);
        let input = match plan.next(Instant::now()) {
            None => inbox.recv().await,
            Some((_, due)) if due > Instant::now() => match timeout_at(due, inbox.recv()).await {
                Ok(input) => input,
                Err(_) => continue,
            },
            Some((job, _)) => {
                let outcome = carry_out(&messages, plan.contest(), &job).await;
                let is_finished = matches!(job, Job::Finish) && outcome.is_ok();
                let forget_place = || {
                    messages.places.lock().remove(&id);
                };
                if is_finished && messages.inboxes.remove_if_empty(id, &inbox, forget_place) {
                    return;
                }
                plan.finish(job, outcome, Instant::now());
                continue;
            }
        };
        let Some(input) = input else { return };
        plan.take(input, Instant::now());
    }
}

async fn carry_out(
    messages: &ContestMessages,
    contest: &Contest,
    job: &Job,
) -> Result<Option<MessageId>, Failure> {
    let channel = contest.channel;
    let contests = &messages.contests;
    let call = match *job {
        Job::Post { nonce, ref message } | Job::Announce { nonce, ref message } => Call::Post {
            channel,
            nonce,
            message,
        },
        Job::Edit(id, ref message) => Call::Edit {
            channel,
            id,
            message,
        },
        Job::Delete(id) => Call::Delete { channel, id },
        Job::Save(posted) => return stored(contests.note_posted(contest.id, posted).await),
        Job::Abandon => return stored(contests.abandon(contest.id).await),
        Job::Finish => {
            stored(contests.delete(contest.id).await)?;
            if let Some(thread) = contest.matches.unused_thread() {
                messages.client.discard_thread(thread).await;
            }
            return Ok(None);
        }
    };
    let sent = messages.client.call_within_budget(call).await;
    sent.map(|id| id.map(MessageId))
        .inspect_err(|failure| tracing::debug!(%channel, ?failure, "a contest was not shown"))
}

/// A write to the database that fails is tried again as a request is.
fn stored(result: Result<(), Error>) -> Result<Option<MessageId>, Failure> {
    result.map(|()| None).map_err(|error| {
        tracing::debug!(%error, "a contest's message must wait for the database");
        Failure::Uncertain
    })
}
