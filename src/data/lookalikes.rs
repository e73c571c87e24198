//! The characters that word processors, phones and web pages put in place of plain ones.

use std::fmt;

/// The ASCII character that this one passes for, or else itself.
pub fn plain(letter: char) -> char {
    match letter {
        '\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{2060}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '‚' | '′' | '´' => '\'',
        '“' | '”' | '„' | '″' | '«' | '»' => '"',
        // The full-width forms, which East Asian keyboards type, are in ASCII's order.
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        _ => letter,
    }
}

/// A character that may be invisible, or look like another. It displays with its code point.
///
/// ```
/// assert_eq!(steady::data::lookalikes::Stray('±').to_string(), "the character \"±\" (U+00B1)");
/// ```
pub struct Stray(pub char);

impl fmt::Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the character \"{}\" (U+{:04X})", self.0, u32::from(self.0))
    }
}
