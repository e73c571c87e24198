//! The figures behind a chart: bars, each shared out among the same series.

use crate::dice::Chance;
use crate::rules::Tone;

/// An outcome, or a state of the unit.
pub struct Series {
    pub label: String,
    pub tone: Option<Tone>,
    /// The series are in rising order of this.
    pub(super) rank: i32,
}

#[derive(Default)]
pub struct Bar {
    pub label: String,
    /// Whether it is by the rules without house rules. It then follows the bar that it is compared with.
    pub original: bool,
    /// Whether it stands for the value that the form has.
    pub current: bool,
    /// The chance of each series.
    pub shares: Vec<Chance>,
}

#[derive(Default)]
pub struct Figure {
    pub series: Vec<Series>,
    pub bars: Vec<Bar>,
}

impl Figure {
    /// Whether it sets house rules beside the original.
    pub fn compares(&self) -> bool {
        self.bars.iter().any(|bar| bar.original)
    }

    pub(super) fn start_bar(&mut self, label: &str, original: bool, current: bool) {
        let shares = vec![Chance::never(); self.series.len()];
        self.bars.push(Bar { label: label.into(), original, current, shares });
    }

    pub(super) fn place_of(&self, label: &str) -> Option<usize> {
        self.series.iter().position(|series| series.label == label)
    }

    /// Adds to the last bar. A series is known by its label.
    pub(super) fn add(&mut self, series: Series, chance: &Chance) {
        let place = self.place_of(&series.label).unwrap_or_else(|| {
            let place = self.series.partition_point(|known| known.rank <= series.rank);
            self.series.insert(place, series);
            self.bars.iter_mut().for_each(|bar| bar.shares.insert(place, Chance::never()));
            place
        });
        if let Some(bar) = self.bars.last_mut() {
            bar.shares[place].add(chance);
        }
    }

    /// Without the original's bars, where the house rules make no difference to any.
    pub(super) fn finish(mut self) -> Figure {
        if self.bars.windows(2).all(|pair| !pair[1].original || pair[0].shares == pair[1].shares) {
            self.bars.retain(|bar| !bar.original);
        }
        self
    }
}
