//! The slash commands that a bot registers, and the rules for their definitions.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::{ApiError, ApiResult, check_count, check_length, read_form, require};
use super::installs::{BETWEEN_PEOPLE, GUILD_INSTALL, USER_INSTALL};
use super::model::{BOT, Channel, ChannelId, CommandId, GuildId, Permissions, UserId};
use super::world::World;
use super::{Standin, limits};

pub(super) const SUBCOMMAND: u8 = 1;
pub(super) const GROUP: u8 = 2;
pub(super) const STRING: u8 = 3;
pub(super) const INTEGER: u8 = 4;
pub(super) const BOOLEAN: u8 = 5;
pub(super) const USER: u8 = 6;
pub(super) const ROLE: u8 = 8;

type Translations = Option<BTreeMap<String, String>>;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Command {
    #[serde(skip_deserializing)]
    pub id: Option<CommandId>,
    #[serde(skip_deserializing)]
    pub guild_id: Option<GuildId>,
    #[serde(flatten)]
    pub node: Node,
    contexts: Option<Vec<u8>>,
    integration_types: Option<Vec<u8>>,
    default_member_permissions: Option<String>,
}

impl Command {
    fn installs(&self) -> &[u8] {
        self.integration_types
            .as_deref()
            .unwrap_or(&[GUILD_INSTALL])
    }
}

/// A command, a subcommand or an option.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Node {
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub name: String,
    name_localizations: Translations,
    description: String,
    description_localizations: Translations,
    pub required: bool,
    pub autocomplete: bool,
    pub options: Vec<Node>,
    pub choices: Vec<Choice>,
    pub min_value: Option<i64>,
    pub max_value: Option<i64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Choice {
    pub name: String,
    name_localizations: Translations,
    pub value: Value,
}

impl Node {
    pub fn is_subcommand(&self) -> bool {
        matches!(self.kind, Some(SUBCOMMAND | GROUP))
    }

    /// Checks this node and those below it, and returns how much text they hold.
    fn check(&self) -> ApiResult<usize> {
        let translated = self.name_localizations.iter().flat_map(BTreeMap::values);
        let is_plain = |name: &String| {
            name.chars().all(|letter| match letter {
                'a'..='z' | '0'..='9' | '-' | '_' | '\'' => true,
                _ => !(letter.is_ascii() || letter.is_uppercase() || letter.is_whitespace()),
            })
        };
        let names_are_plain = is_plain(&self.name) && translated.into_iter().all(is_plain);
        require(names_are_plain, "name", "Must be one word in lower case.")?;
        let mut text = check_text(
            "name",
            &self.name,
            &self.name_localizations,
            limits::COMMAND_NAME,
        )? + check_text(
            "description",
            &self.description,
            &self.description_localizations,
            limits::COMMAND_DESCRIPTION,
        )?;

        check_count("choices", self.choices.len(), 0..=limits::COMMAND_CHOICES)?;
        let has_both = self.autocomplete && !self.choices.is_empty();
        require(!has_both, "autocomplete", "Cannot be used with choices.")?;
        for choice in &self.choices {
            text += self.check_choice(choice)?;
        }
        self.check_options()?;
        for option in &self.options {
            text += option.check()?;
        }
        Ok(text)
    }

    fn check_choice(&self, choice: &Choice) -> ApiResult<usize> {
        let value = match (self.kind, &choice.value) {
            (Some(STRING), Value::String(value)) => value.clone(),
            (Some(INTEGER), value) if value.is_i64() => value.to_string(),
            _ => {
                return Err(ApiError::form(
                    "choices",
                    "Must have the type of their option.",
                ));
            }
        };
        let name = check_text(
            "choices",
            &choice.name,
            &choice.name_localizations,
            limits::CHOICE_TEXT,
        );
        Ok(name? + check_text("choices", &value, &None, limits::CHOICE_TEXT)?)
    }

    fn check_options(&self) -> ApiResult<()> {
        let options = &self.options;
        check_count("options", options.len(), 0..=limits::COMMAND_OPTIONS)?;
        check_unique(options.iter())?;
        let are_known = options
            .iter()
            .all(|option| matches!(option.kind, Some(SUBCOMMAND..=USER | ROLE)));
        require(
            are_known,
            "type",
            "Must be a subcommand, string, integer, boolean, user or role.",
        )?;
        let subcommands = options
            .iter()
            .filter(|option| option.is_subcommand())
            .count();
        let are_alike = subcommands == 0 || subcommands == options.len();
        require(
            are_alike,
            "options",
            "Subcommands and other options cannot be mixed.",
        )?;
        let are_sorted = options.is_sorted_by_key(|option| !option.required);
        require(are_sorted, "options", "Required options must come first.")?;
        let are_nested_well = options.iter().all(|option| {
            option.options.iter().all(|inner| match option.kind {
                Some(GROUP) => inner.kind == Some(SUBCOMMAND),
                Some(SUBCOMMAND) => !inner.is_subcommand(),
                _ => false,
            })
        });
        require(
            are_nested_well,
            "options",
            "Only groups hold subcommands, which hold options.",
        )
    }
}

/// Checks a text in each of its languages, and returns the greatest length.
fn check_text(
    field: &'static str,
    text: &str,
    translations: &Translations,
    allowed: RangeInclusive<usize>,
) -> ApiResult<usize> {
    check_length(field, text, allowed.clone())?;
    let mut longest = text.chars().count();
    for (locale, text) in translations.iter().flatten() {
        require(
            limits::LOCALES.contains(&locale.as_str()),
            field,
            "Unknown locale.",
        )?;
        check_length(field, text, allowed.clone())?;
        longest = longest.max(text.chars().count());
    }
    Ok(longest)
}

fn check_unique<'a>(mut nodes: impl Iterator<Item = &'a Node>) -> ApiResult<()> {
    let mut names = HashSet::new();
    require(
        nodes.all(|node| names.insert(&node.name)),
        "name",
        "Must be unique.",
    )
}

impl World {
    /// Replaces all the commands of one server, or all the global ones.
    pub fn overwrite_commands(&mut self, guild: Option<GuildId>, json: &Value) -> ApiResult<Value> {
        let mut commands: Vec<Command> = read_form(json)?;
        if guild.is_none() && self.entry_point().is_some() {
            let listed = commands
                .iter()
                .position(|command| command.node.kind == Some(4));
            commands.remove(listed.ok_or(ApiError::EntryPointMissing)?);
        }
        check_count("commands", commands.len(), 0..=limits::COMMANDS)?;
        check_unique(commands.iter().map(|command| &command.node))?;
        for command in &mut commands {
            let kind = *command.node.kind.get_or_insert(1);
            require(kind == 1, "type", "Must be a slash command.")?;
            check_count("command", command.node.check()?, 0..=limits::COMMAND_TEXT)?;
            self.check_installs(command)?;
            command.id = Some(CommandId(self.clock.next_id()));
            command.guild_id = guild;
        }
        *self.commands_mut(guild)? = commands;
        self.commands_json(guild)
    }

    fn check_installs(&self, command: &Command) -> ApiResult<()> {
        let mut listed = command.integration_types.iter().flatten();
        require(
            listed.all(|&kind| self.offers_install(kind)),
            "integration_types",
            "Must be supported by the application.",
        )?;
        let is_between_people = command
            .contexts
            .iter()
            .flatten()
            .any(|&it| it == BETWEEN_PEOPLE);
        require(
            !is_between_people || command.installs().contains(&USER_INSTALL),
            "contexts",
            "A private channel needs a user install.",
        )
    }

    pub fn commands_json(&mut self, guild: Option<GuildId>) -> ApiResult<Value> {
        let with_owner = |command: &Command| {
            let mut json = json!(command);
            json["application_id"] = json!(BOT);
            json["version"] = json!(command.id);
            json
        };
        let entry_point = self.entry_point().filter(|_| guild.is_none());
        Ok(self
            .commands_mut(guild)?
            .iter()
            .map(with_owner)
            .chain(entry_point)
            .collect())
    }

    fn commands_mut(&mut self, guild: Option<GuildId>) -> ApiResult<&mut Vec<Command>> {
        match guild {
            Some(id) => Ok(&mut self
                .guilds
                .get_mut(&id)
                .ok_or(ApiError::MissingAccess)?
                .commands),
            None => Ok(&mut self.commands),
        }
    }

    /// The commands that the client offers to `user` in `channel`.
    pub fn commands_for(&self, channel: &Channel, user: UserId) -> impl Iterator<Item = &Command> {
        let guild = self.guild_of(channel);
        let has_bot = (guild.is_some() || channel.guild.is_none()) && !self.is_without_bot(channel);
        let is_installer = self.installers.contains(&user);
        let context = channel.context();
        let permissions = self.member_permissions(channel, user);
        let local = guild.into_iter().flat_map(|guild| &guild.commands);
        local.chain(&self.commands).filter(move |command| {
            let needed = command
                .default_member_permissions
                .as_ref()
                .and_then(|it| it.parse().ok());
            let installs = command.installs();
            (has_bot && installs.contains(&GUILD_INSTALL)
                || is_installer && installs.contains(&USER_INSTALL))
                && command
                    .contexts
                    .as_ref()
                    .is_none_or(|contexts| contexts.contains(&context))
                && needed.is_none_or(|needed| permissions.contains(Permissions(needed)))
        })
    }
}

impl Standin {
    /// The names of the commands that an ordinary member is offered in a channel.
    pub fn commands(&self, channel: ChannelId) -> Vec<String> {
        let world = self.shared.world();
        let offered = world
            .channel(channel)
            .into_iter()
            .flat_map(|it| world.commands_for(it, BOT));
        offered.map(|command| command.node.name.clone()).collect()
    }
}
