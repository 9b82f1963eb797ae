//! Ending a contest's table, for somebody who runs the contest and has no stake in it.

use super::{ContestQueries, answer_privately, request};
use crate::contests::contest::{Action, Refusal};
use crate::discord::api::Interaction;
use crate::discord::dispatch::double_tap::Attempt;
use crate::discord::dispatch::requests;
use crate::discord::responder::Responder;
use crate::discord::view::{self, Note};
use crate::id::{ContestId, GameId};
use crate::tables::Unfulfilled;
use crate::tables::table::{self, Request};

impl ContestQueries {
    /// The request with the powers that its sender has over this channel's table. At a contest's,
    /// they are the organiser's too, and nobody's who has a stake, or if that cannot be told.
    pub async fn with_powers(&self, interaction: &Interaction, mut asked: Request) -> Request {
        if asked.action != table::Action::Stop {
            return asked;
        }
        let contest = match self.tables.peek(interaction.venue).await {
            Ok(table) => table
                .filter(|it| !it.is_over())
                .and_then(|it| it.policy.sequel.contest()),
            Err(_) => {
                return Request {
                    moderator: false,
                    ..asked
                };
            }
        };
        if let Some(contest) = contest {
            let judge = request(interaction, Action::Judge);
            asked.moderator = match self.live.contests.act(contest.id, &judge).await {
                Ok(None | Some((_, Err(Refusal::Over)))) => asked.moderator,
                Ok(Some((_, appointed))) => appointed.is_ok(),
                Err(_) => false,
            };
        }
        asked
    }

    /// The same from the Manage panel.
    pub(super) async fn stop_table(
        &self,
        responder: Responder,
        id: ContestId,
        game: GameId,
        attempt: &Attempt,
    ) {
        let interaction = responder.interaction.clone();
        let acted = self
            .live
            .contests
            .act(id, &request(&interaction, Action::Judge))
            .await;
        let Some(granted) = super::granted(responder, acted, attempt).await else {
            return;
        };
        let (contest, language) = (&granted.contest, granted.language);
        let mut answer = Note::TableGone.message(language);
        if let Some(thread) = contest.matches.get(game).and_then(|it| it.stage.thread()) {
            let stop = Request {
                moderator: true,
                ..requests::request(&interaction, Some(game), table::Action::Stop)
            };
            match self.tables.act(contest.venue(thread), stop).await.answer {
                Ok(_) | Err(Unfulfilled::Repeated) => answer = view::table_stopped(language),
                Err(Unfulfilled::Failed) => answer = Note::NothingChanged.message(language),
                Err(Unfulfilled::Refused(_)) => {}
            }
        }
        answer_privately(granted.responder, answer, attempt).await;
    }
}
