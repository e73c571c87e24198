//! The text of a throw, as a pack or a player writes it.

use std::fmt;

use crate::dice::Keep;

/// A throw's text, in its parts: "2d6", "combat", "4d6!kh3". It displays as that text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenThrow<'a> {
    /// 1 unless given.
    pub count: i32,
    /// "d6", or the id of one of the pack's own dice.
    pub die: &'a str,
    pub explodes: bool,
    pub keep: Keep,
}

impl<'a> WrittenThrow<'a> {
    /// Takes all that follows the count as the die's name.
    pub fn unhandled(text: &'a str) -> WrittenThrow<'a> {
        let die = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = text.strip_suffix(die).filter(|digits| !digits.is_empty());
        let count = digits.map_or(1, |digits| digits.parse().unwrap_or(i32::MAX));
        WrittenThrow { count, die: die.trim_ascii(), explodes: false, keep: Keep::All }
    }

    pub fn read(text: &'a str) -> WrittenThrow<'a> {
        let whole = WrittenThrow::unhandled(text);
        let (die, keep) = split_keep(whole.die.trim_end_matches('!'));
        let die = die.trim_ascii().trim_end_matches('!');
        WrittenThrow { die, keep, explodes: whole.die.contains('!'), ..whole }
    }

    /// How many of the dice count.
    pub fn kept(self) -> i32 {
        match self.keep {
            Keep::All => self.count,
            Keep::Lowest(kept) | Keep::Highest(kept) => kept as i32,
        }
    }

    /// The sides of a plain die: "d10".
    pub fn sides(self) -> Option<i32> {
        self.die.strip_prefix(['d', 'D'])?.parse().ok()
    }
}

fn split_keep(die: &str) -> (&str, Keep) {
    let split = die.rsplit_once(['k', 'K']).and_then(|(die, rest)| {
        let (end, kept) = rest.split_at_checked(1)?;
        match (end, kept.parse().ok()?) {
            ("l" | "L", kept) => Some((die, Keep::Lowest(kept))),
            ("h" | "H", kept) => Some((die, Keep::Highest(kept))),
            _ => None,
        }
    });
    split.unwrap_or((die, Keep::All))
}

impl fmt::Display for WrittenThrow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let space = if self.sides().is_some() { "" } else { " " };
        write!(f, "{}{space}{}{}", self.count, self.die, if self.explodes { "!" } else { "" })?;
        match self.keep {
            Keep::All => Ok(()),
            Keep::Lowest(kept) => write!(f, "{space}kl{kept}"),
            Keep::Highest(kept) => write!(f, "{space}kh{kept}"),
        }
    }
}
