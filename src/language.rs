//! A language's tag.

use serde::{Deserialize, Serialize};

/// The names of the files in `assets/lang`, English first.
const TAGS: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_tags.rs"));

/// A language that the bot speaks. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len()).map(Self)
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The language for a Discord locale such as `hi` or `en-GB`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        Self::from_tag(locale).or_else(|| Self::from_tag(locale.split_once('-')?.0))
    }

    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    /// Its place in [`Self::all`].
    pub const fn index(self) -> usize {
        self.0
    }
}

impl From<String> for Language {
    /// A stored table whose language is gone goes on in English.
    fn from(tag: String) -> Self {
        Self::from_tag(&tag).unwrap_or_default()
    }
}

impl From<Language> for &'static str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language() {
        assert_eq!(
            ["en-GB", "fr"].map(Language::from_locale),
            [Some(Language::default()), None]
        );
        assert_eq!(Language::default().tag(), "en");
    }
}
