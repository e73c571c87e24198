//! Writing a player's words in a cell so that no spreadsheet runs them, and no reader takes them for more than words.

use super::rows::is_blank;

/// Where a spreadsheet that expects another separator would start a new cell.
const BREAKS: [char; 4] = [',', ';', '\t', '\n'];
/// The ways to write that a unit has no side or formation, where a blank would continue the one above.
pub const NONE: [&str; 6] = ["none", "(none)", "n/a", "-", "–", "—"];

/// Whether a cell says that there is no side, formation or type.
pub fn is_none(text: &str) -> bool {
    NONE.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether a spreadsheet might run this, once any apostrophes before it were gone.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches(|letter| is_blank(letter) || matches!(letter, '\'' | '"'));
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Whether text would be taken for more than a name.
fn needs_guard(text: &str) -> bool {
    is_formula(text) || is_none(text.trim_start_matches('\''))
}

/// Text, with an apostrophe before anything that could run, and in quotes where it needs them.
pub fn text_cell(text: &str) -> String {
    let guard = |part: &str| if needs_guard(part) { format!("'{part}") } else { part.into() };
    let guarded: String = text.split_inclusive(BREAKS).map(guard).collect();
    let cell = guarded.replace(|letter| letter < '\t' || letter == '\r', " ");
    if cell.contains([',', ';', '|', '"', '\t', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}

/// Text without the apostrophes that [`text_cell`] adds.
pub fn unguarded(text: &str) -> String {
    let parts = text.split_inclusive(BREAKS);
    parts.map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part)).collect()
}
