//! What a throw comes to: its total, and the few other figures that a rule reads of it.

/// Something that a rule can read of the dice that are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// How many show this number.
    Count(i32),
    Highest,
    Lowest,
    /// The most that show one number.
    Matches,
}

/// The dice that have been kept so far, as far as a rule reads them. Falls are in order of their totals.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fall {
    pub total: i32,
    /// The value of each figure that is read. With no dice, there are none.
    pub figures: Vec<i32>,
}

impl Fall {
    /// Takes in that `alike` of the kept dice, which is at least one, show this number. It may be told again with more.
    pub(super) fn note(&mut self, figures: &[Figure], shows: i32, alike: u32) {
        let is_first = self.figures.is_empty();
        self.figures.resize(figures.len(), 0);
        for (figure, value) in figures.iter().zip(&mut self.figures) {
            *value = match *figure {
                Figure::Count(counted) if counted == shows => alike as i32,
                Figure::Highest if is_first || shows > *value => shows,
                Figure::Lowest if is_first || shows < *value => shows,
                Figure::Matches => (alike as i32).max(*value),
                _ => *value,
            };
        }
    }
}
