//! Messages as a real game has them, from tables that are never stored.

use anyhow::{Context, anyhow};

use crate::cli::seeds;
use crate::cli::setup::Setup;
use crate::discord::view::{self, Message, Restrictions};
use crate::id::{GameId, Install, RequestId, UserId, Venue};
use crate::tables::table::{
    Beginning, Opening, Options, Person, Policy, SeededTable, StartOptions, Surroundings,
};
use crate::time::Clock;

pub struct Samples {
    pub lobby: Message,
    pub board: Message,
    /// Its picture differs from `board`'s.
    pub next_board: Message,
}

impl Samples {
    /// The bot itself is the host, so nobody is named or pinged.
    pub fn new(setup: &Setup, venue: Venue) -> anyhow::Result<Self> {
        let application = &setup.application;
        let surroundings = Surroundings {
            venue,
            defaults: Options::default(),
            seed: seeds::draw().context("the system has no randomness for the dice")?,
            now: Clock::system().now(),
        };
        let sample = |computers, beginning| {
            let opening = Opening {
                request: RequestId(application.id()),
                id: GameId(application.id()),
                host: Person {
                    id: UserId(application.id()),
                    name: application.name.clone(),
                    username: application.name.clone(),
                },
                install: Install::Bot,
                parent: None,
                policy: Policy {
                    beginning,
                    ..Policy::default()
                },
                guests: Vec::new(),
                options: None,
                fallback_language: None,
            };
            let options = StartOptions {
                computers: Some(computers),
                ..StartOptions::default()
            };
            let table = SeededTable::open(&opening, options, &surroundings)
                .map_err(|refusal| anyhow!("a table cannot be opened: {refusal:?}"))?;
            anyhow::Ok(view::table(&table, Restrictions::default()))
        };
        Ok(Self {
            lobby: sample(1, Beginning::Lobby)?,
            board: sample(1, Beginning::AtOnce)?,
            next_board: sample(3, Beginning::AtOnce)?,
        })
    }
}
