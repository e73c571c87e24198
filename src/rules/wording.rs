//! Numbers, dice, ranges and nouns as a play sheet prints them.

use crate::data::Text;
use crate::dice::Keep;

/// With a true minus sign.
pub fn number(value: i32) -> String {
    format!("{}{}", if value < 0 { "−" } else { "" }, value.unsigned_abs())
}

/// As a modifier: "+1", "0", "−2".
pub fn signed(value: i32) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, number(value))
}

/// "2D6", "1 average die", and "Die II" for the one die of that name.
pub fn dice(count: i32, name: &str) -> String {
    match name.as_bytes() {
        _ if count == 0 => "No dice".into(),
        [b'D', b'0'..=b'9', ..] => format!("{count}{name}"),
        [b'A'..=b'Z', ..] if count == 1 => name.into(),
        _ => format!("{count} {name}"),
    }
}

/// What is done with dice, in words to follow their name: ", re-throw each 1–2 once, keep the lowest two". `exploding` is
/// the face that is thrown again and added.
pub fn handling(rethrown: &[i32], exploding: Option<i32>, keep: Keep) -> String {
    const COUNTS: [&str; 7] = ["", " two", " three", " four", " five", " six", " seven"];
    let mut words = String::new();
    if !rethrown.is_empty() {
        words += &format!(", re-throw each {} once", list(rethrown));
    }
    if let Some(face) = exploding {
        words += &format!(", each {} adds another throw", number(face));
    }
    if let Keep::Lowest(kept) | Keep::Highest(kept) = keep {
        words += if keep == Keep::Lowest(kept) { ", keep the lowest" } else { ", keep the highest" };
        words += &COUNTS
            .get(kept.wrapping_sub(1) as usize)
            .map_or_else(|| format!(" {kept}"), |word| (*word).into());
    }
    words
}

/// [`handling`] in brackets, for where more follows it: " (keep the lowest two)".
pub fn in_brackets(handling: &str) -> String {
    handling.strip_prefix(", ").map(|words| format!(" ({words})")).unwrap_or_default()
}

/// A range whose absent ends are open: "7 or less", "3–4", "8+".
pub fn range(low: Option<i32>, high: Option<i32>) -> String {
    match (low, high) {
        (None, None) => "any".into(),
        (None, Some(high)) => format!("{} or less", number(high)),
        (Some(low), None) => format!("{}+", number(low)),
        (Some(low), Some(high)) if low > high => "–".into(),
        (Some(low), Some(high)) if low == high => number(low),
        (Some(low), Some(high)) => {
            format!("{}{}{}", number(low), if low < 0 { " to " } else { "–" }, number(high))
        }
    }
}

/// A range of margins over a target that varies: "Under Courage", "1–2 over".
pub fn margins(low: Option<i32>, high: Option<i32>, target: &str) -> String {
    match (low, high) {
        (None, Some(-1)) => format!("Under {target}"),
        (None, Some(0)) => format!("{} or less", capital(target)),
        (Some(0), None) => format!("{} or more", capital(target)),
        (Some(1), None) => format!("Over {target}"),
        (Some(0), Some(0)) => format!("Equal to {target}"),
        (Some(0..), _) => format!("{} over", range(low, high)),
        (_, Some(high @ ..=0)) => {
            format!("{} under", range(Some(high.saturating_neg()), low.map(i32::saturating_neg)))
        }
        (Some(low), Some(high)) => format!("{} under to {high} over", low.unsigned_abs()),
        (Some(low), None) => format!("{} under, or higher", low.unsigned_abs()),
        (None, Some(high)) => format!("{high} over, or lower"),
        (None, None) => range(None, None),
    }
}

/// The `chosen` ones among `all` that can be thrown, both rising: "2, 8+".
pub fn among(chosen: &[i32], all: &[i32]) -> String {
    if chosen.len() == all.len() {
        return "any".into();
    }
    let is_next = |a: &i32, b: &i32| all.partition_point(|it| it < b) <= all.partition_point(|it| it <= a);
    runs(chosen, &is_next, &|low, high| {
        let open = |end: Option<&i32>, value: i32| (end != Some(&value) || low == high).then_some(value);
        // "1–2" is shorter and plainer than "2 or less".
        range(if (0..2).contains(&low) { Some(low) } else { open(all.first(), low) }, open(all.last(), high))
    })
}

/// Rising numbers, with runs closed up: "1–3, 5".
pub fn list(numbers: &[i32]) -> String {
    runs(numbers, &|a, b| b.abs_diff(*a) <= 1, &|low, high| range(Some(low), Some(high)))
}

/// Each run of numbers with none between them, printed from its first and its last.
fn runs(numbers: &[i32], is_next: &dyn Fn(&i32, &i32) -> bool, print: &dyn Fn(i32, i32) -> String) -> String {
    let runs = numbers.chunk_by(is_next);
    runs.map(|run| print(run[0], run[run.len() - 1])).collect::<Vec<_>>().join(", ")
}

/// An id as words.
pub fn spaced(id: &str) -> String {
    id.replace('_', " ")
}

/// With a capital first letter, if that is an ASCII one. Any other would need the Unicode tables in the first load.
pub fn capital(text: &str) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1 unit", "3 companies".
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {}", plural(noun)) }
}

/// The plural of a regular noun: "units", "companies", "galleys".
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{stem}ies"),
        _ => format!("{noun}s"),
    }
}

/// A name or other text of a player's, ready to be printed among other words and numbers. One that runs right to left
/// would reorder those, so it goes between Unicode's invisible isolates, which hold on screen and in copied text alike.
/// It is for showing: never store it.
///
/// ```
/// use steady::rules::wording::isolated;
///
/// assert_eq!(isolated("Foot 1"), "Foot 1");
/// assert_eq!(isolated("גדוד 1"), "\u{2068}גדוד 1\u{2069}");
/// ```
pub fn isolated(text: &str) -> String {
    if !reorders_neighbours(text) {
        return text.into();
    }
    // An isolate of its own could end ours early, or leave it open.
    let inner: String = text.chars().filter(|letter| !matches!(letter, '\u{2066}'..='\u{2069}')).collect();
    format!("\u{2068}{inner}\u{2069}")
}

/// Whether a text has any of a script that runs right to left, or a mark that sets a direction.
pub fn reorders_neighbours(text: &str) -> bool {
    text.chars().any(|letter| {
        matches!(
            letter,
            '\u{590}'..='\u{8FF}'
                | '\u{200F}'
                | '\u{202A}'..='\u{202E}'
                | '\u{2066}'..='\u{2069}'
                | '\u{FB1D}'..='\u{FDFF}'
                | '\u{FE70}'..='\u{FEFC}'
                | '\u{10800}'..='\u{10FFF}'
                | '\u{1E800}'..='\u{1EFFF}'
        )
    })
}

/// Whose game a system is, if that is known: its confirmed title and author, and any titles that it is likely from.
pub fn source(credit: &str, likely: &[Text]) -> Option<String> {
    let mut source = String::from(credit);
    let mut lead_in = if credit.is_empty() { "Likely from " } else { " · Likely from " };
    for title in likely {
        source += std::mem::replace(&mut lead_in, " or ");
        source += title;
    }
    Some(source).filter(|source| !source.is_empty())
}
