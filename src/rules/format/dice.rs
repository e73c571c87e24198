//! The text of a throw, as a pack or a player writes it.

/// A throw's count, which is 1 unless given, and its die: "2d6", "combat".
pub fn split_count(throw: &str) -> (i32, &str) {
    let die = throw.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (throw[..throw.len() - die.len()].parse().unwrap_or(1), die.trim_ascii())
}

/// The sides of a plain die: "d10".
pub fn plain_sides(die: &str) -> Option<i32> {
    die.strip_prefix(['d', 'D'])?.parse().ok()
}
