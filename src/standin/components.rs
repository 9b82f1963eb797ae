//! Buttons and select menus, and the rules that they must keep.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::error::{ApiError, ApiResult, Refused, check_count, check_length, require};
use super::limits;

const ROW: u8 = 1;
const BUTTON: u8 = 2;
const STRING_MENU: u8 = 3;
const LINK_STYLE: u8 = 5;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Row {
    #[serde(rename = "type")]
    kind: u8,
    pub components: Vec<Component>,
}

/// A button or a select menu.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Component {
    #[serde(rename = "type")]
    pub(super) kind: u8,
    /// Empty for a link.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub custom_id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub disabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    /// Empty for a button.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<MenuOption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_values: Option<usize>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Whether it is shown as chosen.
    #[serde(default)]
    pub default: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Emoji {
    name: String,
}

impl Row {
    pub fn with_button(custom_id: &str) -> Self {
        let button = Component {
            kind: BUTTON,
            custom_id: custom_id.to_owned(),
            label: Some("Button".to_owned()),
            style: Some(1),
            ..Component::default()
        };
        Self {
            kind: ROW,
            components: vec![button],
        }
    }
}

pub(super) fn check_rows(rows: &[Row]) -> ApiResult<()> {
    check_count("components", rows.len(), 0..=limits::ROWS)?;
    let mut ids = HashSet::new();
    for row in rows {
        require(row.kind == ROW, "components", "Must be an action row.")?;
        check_count("components", row.components.len(), limits::BUTTONS_IN_ROW)?;
        for component in &row.components {
            match component.kind {
                BUTTON => component.check_button()?,
                STRING_MENU => {
                    require(
                        row.components.len() == 1,
                        "components",
                        "A menu fills its row.",
                    )?;
                    component.check_menu()?;
                }
                _ => return Err(ApiError::form("type", "Must be a button or a string menu.")),
            }
            let is_new = component.url.is_some() || ids.insert(&component.custom_id);
            require(is_new, "custom_id", "Must be unique in the message.")?;
        }
    }
    Ok(())
}

impl Component {
    pub fn is_menu(&self) -> bool {
        self.kind == STRING_MENU
    }

    fn check_button(&self) -> ApiResult<()> {
        match &self.label {
            Some(label) => check_length("label", label, limits::BUTTON_LABEL)?,
            None => require(
                self.emoji.is_some(),
                "label",
                "A label or an emoji is required.",
            )?,
        }
        self.emoji.iter().try_for_each(Emoji::check)?;
        match self.style {
            Some(LINK_STYLE) => {
                let is_link = self.url.is_some() && self.custom_id.is_empty();
                require(is_link, "url", "A link has a url and no custom_id.")
            }
            Some(1..LINK_STYLE) => {
                require(self.url.is_none(), "url", "Only a link has a url.")?;
                check_length("custom_id", &self.custom_id, limits::CUSTOM_ID)
            }
            _ => Err(ApiError::form("style", "Must be between 1 and 5.")),
        }
    }

    fn check_menu(&self) -> ApiResult<()> {
        check_length("custom_id", &self.custom_id, limits::CUSTOM_ID)?;
        let placeholder = self.placeholder.as_deref().unwrap_or_default();
        check_length("placeholder", placeholder, 0..=limits::MENU_PLACEHOLDER)?;
        check_count("options", self.options.len(), limits::MENU_OPTIONS)?;
        let (least, most) = self.choices_allowed();
        check_count("max_values", most, least.max(1)..=self.options.len())?;
        let chosen = self.options.iter().filter(|option| option.default).count();
        check_count("default", chosen, 0..=most)?;

        let mut values = HashSet::new();
        for option in &self.options {
            for text in [&option.label, &option.value]
                .into_iter()
                .chain(&option.description)
            {
                check_length("options", text, limits::MENU_OPTION_TEXT)?;
            }
            option.emoji.iter().try_for_each(Emoji::check)?;
            require(
                values.insert(&option.value),
                "options",
                "Values must be unique.",
            )?;
        }
        Ok(())
    }

    fn choices_allowed(&self) -> (usize, usize) {
        (self.min_values.unwrap_or(1), self.max_values.unwrap_or(1))
    }

    /// Whether the client would send a use of this component with these `values`.
    pub(super) fn check_use(&self, values: &[&str]) -> Result<(), Refused> {
        if self.disabled {
            return Err(Refused::new("That is disabled."));
        }
        let (least, most) = if self.is_menu() {
            self.choices_allowed()
        } else {
            (0, 0)
        };
        if !(least..=most).contains(&values.len()) {
            return Err(Refused(format!(
                "Choose between {least} and {most} options."
            )));
        }
        match values
            .iter()
            .find(|value| self.options.iter().all(|option| option.value != **value))
        {
            Some(value) => Err(Refused(format!("The menu has no option {value}."))),
            None => Ok(()),
        }
    }
}

impl Emoji {
    /// Catches names such as `:die:`. Discord checks against its whole list of emoji.
    fn check(&self) -> ApiResult<()> {
        require(!self.name.is_ascii(), "emoji", "Invalid emoji")
    }
}
