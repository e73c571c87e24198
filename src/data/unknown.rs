//! A name that is not known, and the likely slip.

use std::fmt;

/// The most names that are listed as allowed.
const MAX_LISTED: usize = 130;

/// A name that is not one of those known. It displays with the likely slip, and with what is allowed.
///
/// ```
/// let error = steady::data::Unknown::new("input", "grde", ["arm", "grade"]);
/// assert_eq!(error.to_string(), "unknown input \"grde\". Did you mean \"grade\"? Allowed: arm, grade");
/// assert_eq!(error.brief(), "unknown input \"grde\". Did you mean \"grade\"?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    /// What kind of thing was being named.
    what: &'static str,
    name: String,
    known: Vec<String>,
}

impl Unknown {
    pub fn new<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Unknown {
        Unknown::among(what, name, &mut known.into_iter())
    }

    /// Where `name` is among `known`.
    pub fn position<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Result<usize, Unknown> {
        Unknown::position_among(what, name, &mut known.into_iter())
    }

    /// Not generic, so that the download holds it once.
    fn position_among(
        what: &'static str,
        name: &str,
        known: &mut dyn Iterator<Item = &str>,
    ) -> Result<usize, Unknown> {
        let known: Vec<&str> = known.collect();
        known.iter().position(|candidate| *candidate == name).ok_or_else(|| Unknown::new(what, name, known))
    }

    /// Not generic, so that the download holds it once.
    fn among(what: &'static str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Unknown {
        Unknown {
            what,
            name: shortened(name).into(),
            known: known.take(MAX_LISTED).map(String::from).collect(),
        }
    }

    /// The message without its list of every name, which helps a programmer but not a player.
    pub fn brief(&self) -> String {
        let hint = self.nearest().map(|nearest| format!(" Did you mean \"{nearest}\"?"));
        self.cause() + &hint.unwrap_or_default()
    }

    /// The message with no guess at what was meant.
    pub fn cause(&self) -> String {
        format!("unknown {} \"{}\".", self.what, self.name)
    }

    /// The names that are known, as a list.
    pub fn allowed(&self) -> String {
        if self.known.is_empty() { "none".into() } else { self.known.join(", ") }
    }

    /// The known name that it is most like, if any is near enough to be a slip.
    pub fn nearest(&self) -> Option<&str> {
        let distances = self.known.iter().map(|known| (distance(&self.name, shortened(known)), known));
        let (slips, nearest) = distances.min_by_key(|(slips, _)| *slips)?;
        (slips <= self.name.len().min(20).div_ceil(4)).then_some(nearest)
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} Allowed: {}", self.brief(), self.allowed())
    }
}

impl std::error::Error for Unknown {}

/// At most the first 60 characters.
pub(super) fn shortened(text: &str) -> &str {
    text.char_indices().nth(60).and_then(|(end, _)| text.get(..end)).unwrap_or(text)
}

/// The edit distance, ignoring ASCII case. It looks no further than 20 bytes past the first difference.
fn distance(a: &str, b: &str) -> usize {
    let same = a.bytes().zip(b.bytes()).take_while(|(x, y)| x == y).count();
    let [a, b] = [a, b].map(|text| &text.as_bytes()[same..text.len().min(same + 20)]);
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for x in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(!x.eq_ignore_ascii_case(y))).min(row[j].min(row[j + 1]) + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
