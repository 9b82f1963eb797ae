//! What people ask of a contest. A commit waits for the disk, so the requests that arrive during
//! one share the next, and a crowd takes a few commits instead of one each.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Contests, Progress};
use crate::contests::contest::{Action, Contest, ContestRequest, Refusal};
use crate::db::Error;
use crate::id::ContestId;
use crate::tables::table::Change;

/// The contest after a request or its refusal, if it is still stored.
pub type Acted = Result<Option<(Arc<Contest>, Result<(), Refusal>)>, Error>;

type Queued = (ContestRequest, oneshot::Sender<Acted>);

/// The requests that no commit has taken up yet. Admission bounds them.
#[derive(Default)]
pub struct Backlog(Mutex<HashMap<ContestId, Vec<Queued>>>);

impl Contests {
    pub async fn act(self: &Arc<Self>, id: ContestId, request: &ContestRequest) -> Acted {
        let mut acted = self.act_with_others(id, request).await;
        // Play can be pressed before the driver has heard of that person's last game.
        if let Ok(Some((contest, Err(Refusal::Seated(_))))) = &acted
            && request.action == Action::Enter
            && let Some(table) = contest.match_of(request.person.id)
        {
            let (progress, now) = (self.progress(contest, table).await?, self.tables.now());
            let count = |contest: &mut Contest| match &progress {
                Progress::Ended(finished) => contest.decide(table.game, Some(finished), now),
                Progress::InUse(in_use) => contest.note_progress(in_use, now),
                Progress::Absent => {}
            };
            self.change(id, count).await?;
            acted = self.act_with_others(id, request).await;
        }
        self.wake_after(id, acted)
    }

    /// Changes one of a contest's settings.
    pub async fn configure(
        self: &Arc<Self>,
        id: ContestId,
        request: &ContestRequest,
        change: &Change,
    ) -> Acted {
        let changed = self.change(id, |contest| contest.configure(request, change));
        let shared = |(contest, answer)| (Arc::new(contest), answer);
        self.wake_after(id, changed.await.map(|it| it.map(shared)))
    }

    /// Even a write that failed may have landed.
    fn wake_after(self: &Arc<Self>, id: ContestId, acted: Acted) -> Acted {
        if !matches!(acted, Ok(None | Some((_, Err(Refusal::Over))))) {
            self.wake(id);
        }
        acted
    }

    /// Whoever gets the contest's lock first carries out every request that is waiting.
    async fn act_with_others(&self, id: ContestId, request: &ContestRequest) -> Acted {
        let (sender, mut answer) = oneshot::channel();
        let queued = (request.clone(), sender);
        self.backlog.0.lock().entry(id).or_default().push(queued);
        let answer = tokio::select! {
            biased;
            answer = &mut answer => answer,
            alone = self.locks.lock(id) => {
                let batch = self.backlog.0.lock().remove(&id);
                self.carry_out(id, batch.unwrap_or_default()).await;
                drop(alone);
                answer.await
            }
        };
        answer.unwrap_or_else(|_| Err(Error::Failed("a request was dropped".into())))
    }

    async fn carry_out(&self, id: ContestId, batch: Vec<Queued>) {
        let (requests, senders): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let now = self.tables.now();
        let act_all = |contest: &mut Contest| {
            let act = |request| {
                let answer = contest.act(request, now);
                contest.advance(now);
                answer
            };
            requests.iter().map(act).collect::<Vec<_>>()
        };
        let acted: Vec<Acted> = match self.change_alone(id, act_all).await {
            Ok(Some((contest, answers))) => {
                let contest = Arc::new(contest);
                let with_contest = |answer| Ok(Some((contest.clone(), answer)));
                answers.into_iter().map(with_contest).collect()
            }
            unfulfilled => vec![unfulfilled.map(|_| None); senders.len()],
        };
        for (sender, acted) in senders.into_iter().zip(acted) {
            sender.send(acted).ok();
        }
    }
}
