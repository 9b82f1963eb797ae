//! Tells a double tap from a second press.

use std::time::Duration;

use crate::discord::api::Interaction;
use crate::id::UserId;
use crate::time::Moment;

/// A slow phone can deliver the second tap this much later.
const DOUBLE_TAP: Duration = Duration::from_secs(10);

/// The last button with which each person recently did something.
#[derive(Default)]
pub struct Taps(Vec<(UserId, String, Moment)>);

impl Taps {
    pub fn is_repeat(&self, interaction: &Interaction, now: Moment) -> bool {
        let Some(click) = &interaction.click else {
            return false;
        };
        self.0.iter().any(|(user, control, at)| {
            *user == interaction.person.id && *control == click.control && now - *at < DOUBLE_TAP
        })
    }

    /// Notes an interaction that took effect.
    pub fn note(&mut self, interaction: &Interaction, now: Moment) {
        self.0
            .retain(|(user, _, at)| *user != interaction.person.id && now - *at < DOUBLE_TAP);
        self.0.extend(
            interaction
                .click
                .as_ref()
                .map(|click| (interaction.person.id, click.control.clone(), now)),
        );
    }
}
