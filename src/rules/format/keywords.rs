//! The keys of a pack that take one of a few fixed words.

use crate::data::{Data, Read, Reader, Unknown, Write};

/// Declares enums that are read from these words. The first is the default, and empty text is the same as none.
macro_rules! keywords {
    ($($(#[$meta:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $word:literal,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "site", derive(schemars::JsonSchema), schemars(rename_all = "lowercase", inline))]
        pub enum $name {
            $($(#[$inner])* $variant,)*
        }

        impl $name {
            const ALL: &[$name] = &[$($name::$variant),*];

            /// The word that a pack writes for it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $($name::$variant => $word,)*
                }
            }
        }

        impl Default for $name {
            fn default() -> $name {
                $name::ALL[0]
            }
        }

        impl Read for $name {
            fn read(&mut self, data: &Data, reader: &mut Reader) {
                if let Some(place) = place_among(&[$($word),*], data, reader) {
                    *self = $name::ALL[place];
                }
            }

            fn is_blank(data: &Data) -> bool {
                matches!(data, Data::Text(text) if text.is_empty())
            }
        }

        impl Write for $name {
            fn write(&self) -> Data {
                self.as_str().into()
            }
        }
    )*};
}

/// Which of `words` the data is. Anything else but empty text is reported.
fn place_among(words: &[&str], data: &Data, reader: &mut Reader) -> Option<usize> {
    let Data::Text(text) = data else {
        reader.expected("text in quotes", data);
        return None;
    };
    let place = words.iter().position(|word| **word == **text);
    if place.is_none() && !text.is_empty() {
        reader.unknown(Unknown::new("word", text, words.iter().copied()));
    }
    place
}

keywords! {
    /// Why a fact has a note.
    pub enum NoteKind {
        /// Our choice between two meanings.
        Reading = "reading",
        /// A fact from a public page.
        Sourced = "sourced",
        /// A value of our own, for the player to replace.
        Example = "example",
    }

    /// Whose a value is.
    pub enum Owner {
        Unit = "unit",
        Side = "side",
        Game = "game",
        /// The club's: an optional rule, or a figure from its rulebook.
        House = "house",
    }

    /// How long a value is kept.
    pub enum Lasts {
        Test = "test",
        Turn = "turn",
        Battle = "battle",
        Campaign = "campaign",
    }

    /// When an input is chosen.
    pub enum Timing {
        /// Before the roll.
        Before = "before",
        /// After the roll.
        After = "after",
        Either = "either",
    }

    /// What a line is added to.
    pub enum Total {
        Score = "score",
        Target = "target",
        /// A count that a throw can take its number of dice from.
        Pool = "pool",
        Nothing = "nothing",
    }

    /// What an outcome is for the unit that takes the test.
    pub enum Tone {
        Good = "good",
        Bad = "bad",
    }

    /// One unit, or all that it is part of.
    pub enum TakenBy {
        Unit = "unit",
        /// The units that are directly in its smallest formation.
        Formation = "formation",
        Side = "side",
    }

    /// Whose units a phase concerns.
    pub enum Whose {
        All = "all",
        /// The side whose turn it is.
        Active = "active",
        /// Every other side.
        Waiting = "waiting",
        /// The side whose turn it is once the phase has ended.
        Next = "next",
    }
}
