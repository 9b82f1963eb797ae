//! Whom a new message notifies, given its text and its `allowed_mentions`.

use serde::Deserialize;

use super::error::{ApiResult, check_count, require};
use super::limits;
use super::model::{RoleId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Users,
    Roles,
    Everyone,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct AllowedMentions {
    parse: Vec<Kind>,
    users: Vec<UserId>,
    roles: Vec<RoleId>,
}

impl AllowedMentions {
    /// What a channel message allows when it does not say.
    pub fn everything() -> Self {
        Self {
            parse: vec![Kind::Users, Kind::Roles, Kind::Everyone],
            ..Self::default()
        }
    }

    /// What a response to an interaction allows when it does not say.
    pub fn only_users() -> Self {
        Self {
            parse: vec![Kind::Users],
            ..Self::default()
        }
    }

    pub fn check(&self) -> ApiResult<()> {
        for (kind, listed) in [
            (Kind::Users, self.users.len()),
            (Kind::Roles, self.roles.len()),
        ] {
            check_count("allowed_mentions", listed, 0..=limits::ALLOWED_MENTIONS)?;
            let is_clear = listed == 0 || !self.parse.contains(&kind);
            require(
                is_clear,
                "allowed_mentions",
                "A kind is either parsed or listed, not both.",
            )?;
        }
        Ok(())
    }

    pub fn users_pinged(&self, content: &str) -> Vec<UserId> {
        let mut pinged: Vec<_> = users_in(content)
            .filter(|user| self.parse.contains(&Kind::Users) || self.users.contains(user))
            .collect();
        pinged.sort_unstable();
        pinged.dedup();
        pinged
    }

    pub fn roles_pinged(&self, content: &str) -> Vec<RoleId> {
        let listed = self.roles.iter().copied();
        listed
            .filter(|role| content.contains(&format!("<@&{role}>")))
            .collect()
    }

    pub fn pings_group(&self, content: &str) -> bool {
        let everyone = content.contains("@everyone") || content.contains("@here");
        let allows_roles = self.parse.contains(&Kind::Roles);
        (everyone && self.parse.contains(&Kind::Everyone))
            || (content.contains("<@&") && allows_roles)
    }
}

/// Every `<@id>` in `content`. A backslash in front changes how it looks, but it still pings.
pub(super) fn users_in(content: &str) -> impl Iterator<Item = UserId> {
    content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.split_once('>')?;
        id.trim_start_matches('!').parse().ok()
    })
}
