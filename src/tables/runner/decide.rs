//! What an intent comes to in a channel, whether or not the channel has a table.

use super::Services;
use crate::discord::api::Interaction;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::view::Note;
use crate::game::rules::Illegal;
use crate::id::{GameId, Venue};
use crate::tables::store::Error;
use crate::tables::table::{
    Action, Answer, Opening, Options, Phase, Refusal, Request, StartOptions, Table,
};

/// How to answer, once any change is committed.
pub enum Verdict {
    Table(Answer),
    Refused(Refusal),
    /// The channel is taken.
    Busy(StartOptions),
    Note(Note),
    Ask(Query),
    /// The change only cleared the way: decide again.
    Again,
    /// This interaction has been delivered before.
    Duplicate,
}

/// The next table, if it changes, and the answer.
pub type Decision = (Option<Table>, Verdict);

pub struct Case<'a> {
    pub services: &'a Services,
    pub venue: Venue,
    pub table: Option<&'a Table>,
    pub interaction: &'a Interaction,
}

impl Case<'_> {
    pub async fn decide(&self, intent: &Intent) -> Result<Decision, Error> {
        if self
            .table
            .is_some_and(|table| table.has_handled(self.interaction.token.interaction))
        {
            return Ok((None, Verdict::Duplicate));
        }
        Ok(match intent {
            Intent::Act(game, action) => self.act(*game, action.clone()),
            Intent::Open(requested) => self.open(*requested, None).await?,
            Intent::Replace(game, requested) => self.open(*requested, Some(*game)).await?,
            Intent::Rematch(game) => self.rematch(*game).await?,
            Intent::Ask(query @ Query::OpenInThread(_)) => (None, Verdict::Ask(query.clone())),
            Intent::Ask(query) => self.in_passing(Verdict::Ask(query.clone())),
            Intent::Unknown => self.in_passing(Verdict::Note(Note::UnknownControl)),
            Intent::BadOption(name) => self.in_passing(Verdict::Note(Note::BadOption(name))),
        })
    }

    fn act(&self, game: Option<GameId>, action: Action) -> Decision {
        let Some(table) = self.table else {
            return (
                None,
                Verdict::Refused(if game.is_some() {
                    Illegal::Over.into()
                } else {
                    Refusal::NoGame
                }),
            );
        };
        let Interaction {
            token,
            person,
            moderator,
            ..
        } = self.interaction;
        let request = Request {
            interaction: token.interaction,
            person: person.clone(),
            moderator: *moderator,
            game,
            action,
        };
        let (next, answer) = table.decide(&request, self.services.clock.now());
        (next, answer.map_or_else(Verdict::Refused, Verdict::Table))
    }

    /// Answers so, and brings the sender back if they were away.
    fn in_passing(&self, verdict: Verdict) -> Decision {
        (self.act(None, Action::Show).0, verdict)
    }

    async fn open(
        &self,
        requested: StartOptions,
        replacing: Option<GameId>,
    ) -> Result<Decision, Error> {
        let Some(opening) = self.opening().await? else {
            return Ok((None, Verdict::Note(Note::Unavailable)));
        };
        Ok(
            match (
                Table::open(opening, requested),
                self.table.filter(|table| !table.is_over()),
            ) {
                (Err(refusal), _) => (None, Verdict::Refused(refusal)),
                (Ok(new), None) => (Some(new), Verdict::Table(Answer::Changed)),
                (Ok(_), Some(old)) if old.is_paused() && replacing == Some(old.id) => {
                    (old.stopped(self.services.clock.now()), Verdict::Again)
                }
                // Resuming it would take away the offer to replace it.
                (Ok(_), Some(old)) if old.is_paused() => (None, Verdict::Busy(requested)),
                (Ok(_), Some(_)) => self.in_passing(Verdict::Busy(requested)),
            },
        )
    }

    async fn rematch(&self, game: GameId) -> Result<Decision, Error> {
        match self
            .table
            .filter(|table| !table.is_over())
            .map(|table| &table.phase)
        {
            Some(Phase::Lobby(lobby)) if lobby.rematch_of == Some(game) => {
                return Ok(self.act(None, Action::Ready));
            }
            Some(_) => return Ok(self.in_passing(Verdict::Refused(Refusal::OldButton))),
            None => {}
        }
        let (Some(last), Some(opening)) = (
            self.services
                .store
                .finished(self.venue.channel, Some(game))
                .await?,
            self.opening().await?,
        ) else {
            return Ok((None, Verdict::Note(Note::NoFinishedGame)));
        };
        Ok(match Table::rematch(opening, &last) {
            Ok(new) => (Some(new), Verdict::Table(Answer::Changed)),
            Err(refusal) => (None, Verdict::Refused(refusal)),
        })
    }

    /// `None` if the system has no randomness to give.
    async fn opening(&self) -> Result<Option<Opening>, Error> {
        let defaults = self.services.defaults(self.venue).await?;
        Ok((self.services.seeds)().map(|seed| Opening {
            interaction: self.interaction.token.interaction,
            venue: self.venue,
            host: self.interaction.person.clone(),
            defaults: Options {
                language: defaults.language.or(self.interaction.server_locale),
                ..defaults
            },
            seed,
            now: self.services.clock.now(),
        }))
    }
}

impl Services {
    /// The server's defaults, or the bot's own in a direct message.
    pub async fn defaults(&self, venue: Venue) -> Result<Options, Error> {
        match venue.guild {
            Some(guild) => self.store.defaults(guild).await,
            None => Ok(Options::default()),
        }
    }
}
