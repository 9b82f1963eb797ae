//! Answers questions about a server's league, and its managers' changes to it.

use super::queries::{Problem, Reply};
use crate::db::Error;
use crate::discord::api::Interaction;
use crate::discord::commands::intent::LeagueQuery;
use crate::discord::view::{self, Note};
use crate::id::GuildId;
use crate::language::Language;
use crate::tables::league::{LeagueChange, Standing};
use crate::tables::store::LeagueStore;
use crate::tables::table::Person;

/// One server's league, as somebody in one of its channels sees it.
pub struct League {
    pub store: LeagueStore,
    pub guild: GuildId,
    pub private_language: Language,
    pub public_language: Language,
}

impl League {
    pub async fn answer(
        &self,
        interaction: &Interaction,
        query: &LeagueQuery,
    ) -> Result<Reply, Problem> {
        let language = self.private_language;
        Ok(match query {
            LeagueQuery::Stats(person) => {
                let person = person.as_ref().unwrap_or(&interaction.person);
                let standing = self.standing(person).await?;
                let language = self.language(standing.is_some());
                let asker = &interaction.person;
                let mut against = None;
                if asker.id != person.id {
                    let score = self.store.head_to_head(self.guild, [person.id, asker.id]);
                    against = Some((asker, score.await?));
                }
                Reply::New(view::stats(language, person, standing.as_ref(), against))
            }
            LeagueQuery::Leaderboard => {
                self.standing(&interaction.person).await?;
                let ranked = self
                    .store
                    .leaderboard(self.guild, interaction.person.id)
                    .await?;
                let last = self.store.last_season(self.guild).await?;
                let language = self.language(!ranked.is_empty() || last.is_some());
                Reply::New(view::leaderboard(language, &ranked, last.as_ref()))
            }
            _ if !interaction.manager => return Err(Note::ManagersOnly.into()),
            LeagueQuery::Propose {
                remove: Some(person),
                new_season: false,
            } => {
                let standing = self.standing(person).await?;
                standing
                    .and_then(|standing| standing.rating)
                    .ok_or(Note::NotRanked)?;
                Reply::New(view::removal_question(language, person))
            }
            LeagueQuery::Propose {
                remove: None,
                new_season: true,
            } => {
                let number = self.store.season_number(self.guild).await?;
                Reply::New(view::season_question(language, number))
            }
            LeagueQuery::Propose { .. } => return Err(Note::LeagueUsage.into()),
            LeagueQuery::Confirm(change) => {
                let in_progress = self.store.season_number(self.guild).await?;
                self.store.change(self.guild, change.clone()).await?;
                let note = Note::LeagueChanged.message(language);
                if *change != LeagueChange::EndSeason(in_progress) {
                    return Ok(Reply::InPlace(note));
                }
                // The season has ended, even if its podium cannot be read just now.
                let last = self.store.last_season(self.guild).await.unwrap_or_default();
                let news = view::season_ended(self.public_language, in_progress, last.as_ref());
                Reply::Announced { note, news }
            }
        })
    }

    /// Discord tells the bot a name only with an interaction, so this is when it is brought up to date.
    async fn standing(&self, person: &Person) -> Result<Option<Standing>, Error> {
        let standing = self.store.standing(self.guild, person.id).await?;
        if standing
            .as_ref()
            .is_some_and(|standing| !standing.is_named_as(person))
        {
            self.store
                .change(self.guild, LeagueChange::Rename(person.clone()))
                .await?;
        }
        Ok(standing)
    }

    const fn language(&self, is_public: bool) -> Language {
        if is_public {
            self.public_language
        } else {
            self.private_language
        }
    }
}
