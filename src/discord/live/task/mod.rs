//! One task for each live message, which writes to it one request at a time.

mod writing;

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout_at};

use super::screen::{Effect, Event, Plan, Screen};
use super::{Bookmark, Live, Place, Subject};
use crate::discord::api::Client;
use crate::discord::responder::Responder;
use crate::discord::view::Message;
use crate::id::MessageId;
use crate::mailboxes::Inbox;

/// A requested change waits this long for the interaction whose response can show it for free.
const ANSWER_EXPECTED_WITHIN: Duration = Duration::from_millis(250);
/// What is shown is stored only once a table falls quiet, which spares a write for each click.
const SAVE_AFTER: Duration = Duration::from_secs(25);
/// How long a task that is ending still waits for its writes to become due.
const FINISH_WITHIN: Duration = Duration::from_secs(2);
/// This many presses that wait for one message are a crowd.
const CROWD: usize = 2;

pub enum Errand {
    Show {
        subject: Subject,
        presence: Presence,
        origin: Origin,
    },
    /// The subject has left memory or the store, so the task can end once its work is done.
    Left(Presence),
    Event(Event),
    Answer(Responder),
    AnswerIfBehind(Responder),
    AnswerUnlessCrowded(Responder, Message),
}

/// Why a subject is to be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It may have a message already.
    Store,
    Change,
    /// It has changed, and an interaction is about to be answered with it.
    Request,
}

/// An interaction that has yet to be answered.
enum Waiting {
    Press(Responder),
    IfBehind(Responder),
}

/// What a task does when no interaction is waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Chore(Plan),
    Save(Instant),
    /// Only stays in memory, with a token that will be needed.
    KeepToken(Instant),
}

/// What was last said of the subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    InMemory,
    Unloaded,
    Removed,
}

pub(super) struct Task {
    live: Arc<Live>,
    place: Place,
    presence: Presence,
    screen: Option<Screen>,
    /// Admission bounds these.
    waiting: VecDeque<Waiting>,
    /// What arrived during a request, and must be taken after its outcome.
    unread: VecDeque<Errand>,
    /// No write that nobody asked for starts before this.
    held_until: Instant,
    saved: Option<Bookmark>,
    saved_seal: Option<MessageId>,
    save_at: Instant,
}

impl Task {
    pub fn new(live: Arc<Live>, place: Place) -> Self {
        Self {
            live,
            place,
            presence: Presence::InMemory,
            screen: None,
            waiting: VecDeque::new(),
            unread: VecDeque::new(),
            held_until: Instant::now(),
            saved: None,
            saved_seal: None,
            save_at: Instant::now(),
        }
    }

    pub async fn run(mut self, mut inbox: Inbox<Errand>) {
        // The work is boxed, so that ten thousand idle tables do not each hold room for a request.
        loop {
            while let Some(errand) = self.unread.pop_front().or_else(|| inbox.try_recv()) {
                self.take(errand).await;
            }
            self.publish_live_message();
            let job = self.next_job();
            let is_cleaning_up = self.screen.as_ref().is_some_and(Screen::is_cleaning_up);
            if let Some(waiting) = self.waiting.pop_front() {
                Box::pin(self.answer(waiting)).await;
            } else if inbox.is_finished() {
                return Box::pin(self.finish()).await;
            } else if job.is_none() && !is_cleaning_up && self.presence != Presence::InMemory {
                if Box::pin(self.end(&inbox)).await {
                    return;
                }
            } else {
                match self.wait_for(job, &mut inbox).await {
                    Some(Job::Chore(plan)) => {
                        Box::pin(self.write(plan.chore, Some(&mut inbox))).await
                    }
                    Some(Job::Save(_)) => Box::pin(self.save()).await,
                    Some(Job::KeepToken(_)) | None => {}
                }
            }
        }
    }

    /// Says whether the task may end, which it may not if an errand has just arrived.
    async fn end(&mut self, inbox: &Inbox<Errand>) -> bool {
        if let Some(screen) = self
            .screen
            .as_ref()
            .filter(|_| self.presence == Presence::Removed)
        {
            self.live.retire(screen.subject()).await;
            self.saved = None;
        }
        self.live.inboxes.remove_if_empty(self.place, inbox, || {
            self.live.showing.lock().remove(&self.place);
        })
    }

    fn publish_live_message(&self) {
        if let Some(screen) = &self.screen {
            let showing = (screen.subject().clone(), screen.live_message());
            let before = self.live.showing.lock().insert(self.place, showing);
            if let (Subject::Contest(_), Some(message)) = (screen.subject(), screen.live_message())
                && before.and_then(|(_, message)| message) != Some(message)
            {
                self.live.relink(self.place, message);
            }
        }
    }

    /// Gives the job back once it may start, or nothing if an errand changes the plan first. So a
    /// reminder that goes stale while it waits for the request budget is never sent.
    async fn wait_for(&mut self, job: Option<Job>, inbox: &mut Inbox<Errand>) -> Option<Job> {
        let client = self.live.client.clone();
        let mut started = pin!(async {
            match job {
                Some(Job::Chore(plan)) => ready(&client, plan).await,
                Some(Job::Save(due) | Job::KeepToken(due)) => sleep_until(due).await,
                None => std::future::pending().await,
            }
        });
        loop {
            tokio::select! {
                biased;
                errand = inbox.recv() => self.take(errand?).await,
                () = &mut started => return job,
            }
            if !self.waiting.is_empty()
                || self.next_job() != job
                || self.presence != Presence::InMemory
            {
                return None;
            }
        }
    }

    /// Sends what is due soon, and stores what is shown. The next process repairs the rest.
    async fn finish(&mut self) {
        let cut_off = Instant::now() + FINISH_WITHIN;
        while let Some(Job::Chore(plan)) = self.next_job()
            && plan.due < cut_off
            && timeout_at(cut_off, ready(&self.live.client, plan))
                .await
                .is_ok()
        {
            self.write(plan.chore, None).await;
        }
        self.save().await;
    }

    async fn take(&mut self, errand: Errand) {
        match errand {
            Errand::Show {
                subject,
                presence,
                origin,
            } => {
                let now = Instant::now();
                self.presence = presence;
                let shown = self.screen.as_ref().map(|screen| screen.subject().id());
                match origin {
                    Origin::Store if shown != Some(subject.id()) => {
                        Box::pin(self.restore(subject)).await;
                        return self.follow_link();
                    }
                    Origin::Request => self.held_until = now + ANSWER_EXPECTED_WITHIN,
                    Origin::Store | Origin::Change => {}
                }
                self.screen
                    .get_or_insert_with(|| Screen::blank(subject.clone(), now));
                let waited = self.live.tables.now() - subject.since();
                self.step(Event::Changed { subject, waited });
                self.follow_link();
            }
            Errand::Left(_) if self.presence == Presence::Removed => {}
            Errand::Left(presence) => self.presence = presence,
            Errand::Event(event) => drop(self.step(event)),
            Errand::AnswerUnlessCrowded(responder, instead) if self.waiting.len() >= CROWD => {
                self.live.tasks.spawn(responder.reply(instead));
            }
            Errand::Answer(responder) | Errand::AnswerUnlessCrowded(responder, _) => {
                // A flood of presses that change nothing must not keep a player waiting.
                let is_press = |waiting: &Waiting| matches!(waiting, Waiting::Press(_));
                let place = self.waiting.partition_point(is_press);
                self.waiting.insert(place, Waiting::Press(responder));
            }
            Errand::AnswerIfBehind(responder) => {
                self.waiting.push_back(Waiting::IfBehind(responder))
            }
        }
    }

    /// Looks up the message that this one links to. It is published first, so that a later move
    /// of that message is not missed.
    fn follow_link(&mut self) {
        let linked = self.screen.as_ref().and_then(|it| it.subject().links_to());
        let Some(linked) = linked else { return };
        self.publish_live_message();
        if let Some(message) = self.live.message_at(linked) {
            self.step(Event::Linked(message));
        }
    }

    /// Steps the screen, and tells its subject what concerns it. Gives any request to be made,
    /// which only an answer, a planned write or another request's outcome calls for.
    fn step(&mut self, event: Event) -> Option<Effect> {
        let screen = self.screen.as_mut()?;
        let tables = &self.live.tables;
        let mut request = None;
        for effect in screen.step(event, Instant::now()) {
            match (effect, screen.subject().table()) {
                (effect @ (Effect::Send(_) | Effect::CleanUp(_)), _) => request = Some(effect),
                (Effect::Report(unseen), _) => self.live.report(screen.subject(), unseen),
                (Effect::GiveBack(lost), Some(table)) => tables.give_back(table, lost),
                (Effect::TimeOut, Some(table)) => tables.time_out(table),
                (_, None) => {}
            }
        }
        request
    }

    /// Takes up a subject where the last task or process left it.
    async fn restore(&mut self, subject: Subject) {
        self.saved = self.live.retry(|| self.live.store.load(&subject)).await;
        let restored = |bookmark| Screen::restored(subject, bookmark, Instant::now());
        self.screen = self.saved.map(restored);
    }

    fn next_job(&self) -> Option<Job> {
        let screen = self.screen.as_ref()?;
        let is_saved = self.saved == Some(screen.bookmark()) || self.presence == Presence::Removed;
        let held = |plan: Plan| Plan {
            due: plan.due.max(self.held_until),
            ..plan
        };
        let now = Instant::now();
        let write = screen.plan(self.saved_message(), now).map(held);
        let keep_token = screen
            .token_useful_until(now)
            .filter(|_| self.presence == Presence::Unloaded);
        write
            .map(Job::Chore)
            .or((!is_saved).then_some(Job::Save(self.save_at)))
            .or(keep_token.map(Job::KeepToken))
    }

    fn live_message(&self) -> Option<MessageId> {
        self.screen.as_ref()?.live_message()
    }

    fn saved_message(&self) -> Option<MessageId> {
        self.saved?.message
    }

    async fn save(&mut self) {
        let bookmark = self.screen.as_ref().map(Screen::bookmark);
        let Some(bookmark) = bookmark.filter(|&bookmark| self.saved != Some(bookmark)) else {
            return;
        };
        match self.live.store.save(self.place, bookmark).await {
            Ok(()) => self.saved = Some(bookmark),
            Err(error) => {
                tracing::warn!(channel = %self.place.channel, %error, "cannot store which message is live");
            }
        }
        self.save_at = Instant::now() + SAVE_AFTER;
    }
}

/// Waits until a write is due, and for its place in the request budget.
async fn ready(client: &Client, plan: Plan) {
    if plan.due > Instant::now() {
        sleep_until(plan.due).await;
    }
    if plan.needs_budget {
        client.budget.spend().await;
    }
}
