//! Themes. Each is a file with a table of colours, one for each paint.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::paint::{Hue, PLAIN, Paint};

/// Declares each theme and its file.
macro_rules! themes {
    ($($(#[$mark:meta])? $theme:ident: $module:ident,)*) => {
        $(mod $module;)*

        /// The colours of a table's or a contest's pictures.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[derive(Display, EnumIter, EnumString, IntoStaticStr)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Theme {
            $($(#[$mark])? $theme),*
        }

        impl Theme {
            const fn scheme(self) -> &'static Scheme {
                match self {
                    $(Self::$theme => &$module::SCHEME),*
                }
            }
        }
    };
}

themes! {
    #[default]
    Classic: classic,
    Night: night,
    Wood: wood,
    Contrast: contrast,
}

/// A theme's table, as `0xRRGGBB`. See [`super::paint`] for what each entry is used for.
struct Scheme {
    ground: u32,
    table: u32,
    squares: [u32; 2],
    lip: u32,
    star: u32,
    ink: u32,
    white: u32,
    flame: u32,
    /// `None` leaves the yards smooth.
    grain: Option<u32>,
    /// A row for each colour and one for slate, in the order of [`Hue`]'s fields.
    hues: [[u32; Hue::PAINTS]; Hue::COUNT],
}

impl Theme {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Red, green and blue.
    pub(super) fn colour(self, paint: Paint) -> [u8; 3] {
        let scheme = self.scheme();
        let code = match paint.index().checked_sub(PLAIN) {
            Some(index) => scheme.hues.as_flattened()[index],
            None => scheme.plain()[paint.index()],
        };
        let [_, red, green, blue] = code.to_be_bytes();
        [red, green, blue]
    }

    /// The colour of a pixel that is half one paint and half another.
    pub(super) fn mixed(self, paints: [Paint; 2]) -> [u8; 3] {
        let [one, other] = paints.map(|paint| self.colour(paint));
        std::array::from_fn(|channel| one[channel].midpoint(other[channel]))
    }

    pub(super) const fn has_grain(self) -> bool {
        self.scheme().grain.is_some()
    }
}

impl Scheme {
    /// In the order of the paints.
    fn plain(&self) -> [u32; PLAIN] {
        [
            self.ground,
            self.table,
            self.squares[0],
            self.squares[1],
            self.lip,
            self.star,
            self.ink,
            self.white,
            self.flame,
            self.grain.unwrap_or_default(),
        ]
    }
}
