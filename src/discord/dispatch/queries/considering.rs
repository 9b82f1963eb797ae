//! Works out the reply to each kind of query.

use std::sync::Arc;

use super::{Problem, Queries, Reply};
use crate::db;
use crate::discord::api::Interaction;
use crate::discord::commands::intent::Query;
use crate::discord::dispatch::league::League;
use crate::discord::dispatch::schedules::Scheduler;
use crate::discord::dispatch::server_with_bot;
use crate::discord::dispatch::slow_work::{Kind, Showpiece};
use crate::discord::dispatch::threads::Company;
use crate::discord::view::{self, Note};
use crate::id::{GameId, GuildId, Venue};
use crate::language::Language;
use crate::tables::table::{Change, Finished, Table};

/// What the rest of a replay's request may weigh.
const UPLOAD_MARGIN: usize = 16 * 1024;

impl Queries {
    pub(super) async fn consider(
        &self,
        interaction: &Interaction,
        query: &Query,
        local_language: Option<Language>,
    ) -> Result<Reply, Problem> {
        let venue = interaction.venue;
        let cannot_attach = interaction.restrictions.cannot_attach;
        let guild = venue.guild.ok_or(Note::ServersOnly);
        let language = interaction.language(local_language);
        let public_language = local_language
            .or(interaction.server_locale)
            .unwrap_or_default();
        let room = interaction.upload_limit.saturating_sub(UPLOAD_MARGIN);
        let size_limit = if cannot_attach { 0 } else { room };
        let showpiece = |kind, finished| {
            Reply::Slow(Box::new(Showpiece {
                finished,
                kind,
                size_limit,
            }))
        };
        Ok(match query {
            Query::Help => Reply::New(view::help(language)),
            Query::Rules => {
                let table = self.tables.peek(venue).await?;
                let defaults = self.tables.defaults(venue).await?;
                let is_in_use = table.as_ref().is_some_and(|table| !table.is_over());
                Reply::New(match self.contests.running_in(venue).await? {
                    Some(contest) if !is_in_use => {
                        let language = interaction.language(Some(contest.settings.language));
                        view::contest_rules(language, &contest)
                    }
                    _ => view::rules_in_force(language, table.as_deref(), &defaults),
                })
            }
            Query::Export | Query::Replay | Query::Highlights(_) if cannot_attach => {
                return Err(Note::CannotAttach.into());
            }
            Query::Export => {
                let finished = self.finished(venue, None).await?;
                Reply::New(view::export(
                    language,
                    &finished,
                    finished.record().to_json().map_err(db::Error::from)?,
                ))
            }
            &Query::Review(game) => showpiece(Kind::Review, self.finished(venue, game).await?),
            Query::Replay => showpiece(Kind::Replay, self.finished(venue, None).await?),
            &Query::Highlights(game) => {
                showpiece(Kind::Highlights, self.finished(venue, Some(game)).await?)
            }
            Query::Dice(game) => {
                let finished = self.finished(venue, Some(*game)).await?;
                Reply::New(view::dice(
                    interaction.language(Some(finished.language())),
                    &finished,
                ))
            }
            &Query::Options(game) => {
                let table = self.table(venue, game).await?;
                let (user, now) = (interaction.person.id, self.tables.now());
                Reply::New(view::options_panel(
                    language,
                    &table,
                    user,
                    interaction.moderator,
                    now,
                ))
            }
            &Query::Quit(game, how) => {
                let table = self.table(venue, game).await?;
                let play = table.play().ok_or(Note::TableGone)?;
                Reply::InPlace(view::quit_question(language, &table, play, how))
            }
            Query::League(query) => {
                let league = League {
                    store: self.tables.league(),
                    guild: guild?,
                    private_language: language,
                    public_language,
                };
                league.answer(interaction, query).await?
            }
            &Query::Club(query) => {
                Reply::New(self.club.answer(interaction, query, language).await?)
            }
            Query::Schedule(query) => {
                let scheduler = Scheduler {
                    schedules: &self.schedules,
                    tables: &self.tables,
                    client: &self.client,
                    interaction,
                    language,
                };
                scheduler.answer(query).await?
            }
            Query::Contest(query) => Reply::Contest(query.clone()),
            Query::Settings(changes) => self.settings(guild?, interaction, changes).await?,
            &Query::Language(Some(chosen)) => {
                self.languages.choose(interaction.person.id, chosen).await?;
                Reply::New(Note::LanguageChosen.message(chosen))
            }
            Query::Language(None) => {
                self.languages.forget(interaction.person.id).await?;
                let unchosen = Interaction {
                    chosen_language: None,
                    ..interaction.clone()
                };
                Reply::New(Note::LanguageAuto.message(unchosen.language(local_language)))
            }
            Query::Forget { confirmed: false } => Reply::New(view::forget_question(language)),
            Query::Forget { confirmed: true } => {
                self.forgetting.forget(interaction.person.id).await?;
                Reply::InPlace(Note::Forgotten.message(language))
            }
            Query::OpenInThread(requested) => {
                server_with_bot(interaction)?;
                Reply::Thread(*requested, Company::Anybody)
            }
            Query::OpenOwnThread(requested) => {
                server_with_bot(interaction)?;
                Reply::Thread(*requested, Company::Own)
            }
        })
    }

    async fn table(&self, venue: Venue, game: GameId) -> Result<Arc<Table>, Problem> {
        let table = self.tables.peek(venue).await?;
        Ok(table
            .filter(|table| table.id == game)
            .ok_or(Note::TableGone)?)
    }

    async fn finished(&self, venue: Venue, game: Option<GameId>) -> Result<Finished, Problem> {
        match self.tables.finished(venue.channel, game).await? {
            Some(finished) => Ok(finished),
            None if self.contests.running_in(venue).await?.is_some() => {
                Err(Note::GamesInThreads.into())
            }
            None => Err(Note::NoFinishedGame.into()),
        }
    }

    async fn settings(
        &self,
        guild: GuildId,
        interaction: &Interaction,
        changes: &[Change],
    ) -> Result<Reply, Problem> {
        if !interaction.manager {
            return Err(Note::ManagersOnly.into());
        }
        let _one_at_a_time = self.settings.lock(guild).await;
        let before = self.tables.defaults(interaction.venue).await?;
        let after = match before.with(changes) {
            Ok(after) => after,
            Err(refusal) => {
                return Ok(Reply::New(view::refusal(
                    interaction.language(before.language),
                    refusal,
                    None,
                    None,
                    false,
                )));
            }
        };
        if after != before {
            self.tables.save_defaults(guild, after).await?;
        }
        Ok(Reply::InPlace(view::settings(
            interaction.language(after.language),
            &after,
            before.dropped_by(changes),
        )))
    }
}
