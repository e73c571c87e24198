//! What is wrong with some data, and where.

use std::fmt;

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The dotted path of the culprit, or `""` for the whole.
    pub path: String,
    pub message: String,
    /// The line in the source file, counted from 1, where that is known.
    pub line: Option<usize>,
}

/// Everything that is wrong. It displays as a fault a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// More than this are of no use to a reader, and are dropped.
    const MOST: usize = 100;

    pub fn one(path: &str, message: &str) -> Faults {
        let mut faults = Faults::default();
        faults.add(path, message);
        faults
    }

    /// Adds a fault, unless the same is listed already.
    pub fn add(&mut self, path: &str, message: &str) {
        let fault = Fault { path: path.into(), message: message.into(), line: None };
        if !self.is_full() && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= Faults::MOST
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            write!(f, "{}{fault}", if index > 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}

impl std::error::Error for Faults {}

/// The message for a name that is not one of `known`: the likely slip, and what is allowed.
///
/// ```
/// let message = steady::data::unknown("input", "grde", &mut ["arm", "grade"].into_iter());
/// assert_eq!(message, "unknown input \"grde\". Did you mean \"grade\"? Allowed: arm, grade");
/// ```
pub fn unknown(what: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    let name = shortened(name);
    let (mut allowed, mut nearest) = (String::new(), (1 + name.len().min(20).div_ceil(4), ""));
    for candidate in known.take(130) {
        let slips = distance(name, shortened(candidate));
        if slips < nearest.0 {
            nearest = (slips, candidate);
        }
        allowed += if allowed.is_empty() { "" } else { ", " };
        allowed += candidate;
    }
    let hint = if nearest.1.is_empty() { String::new() } else { format!(" Did you mean \"{}\"?", nearest.1) };
    format!(
        "unknown {what} \"{name}\".{hint} Allowed: {}",
        if allowed.is_empty() { "none" } else { &allowed }
    )
}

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
