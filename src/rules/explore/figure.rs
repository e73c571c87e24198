//! The figures behind a chart: bars, each shared out among the same series.

use crate::dice::Chance;
use crate::rules::Tone;

/// An outcome, or a state of the unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    pub tone: Option<Tone>,
    pub(super) rank: Rank,
}

/// Where a series stands in its bars: by its kind, and then by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// These lead, so that their chance can be read off from the bars' common edge.
    GoodOutcome(i32),
    Ordinary(i32),
    OtherStates,
    OutOfPlay(i32),
}

/// Which rules a bar is worked out by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// With the player's house rules, if there are any.
    Yours,
    Original,
}

impl Version {
    pub fn label(self) -> &'static str {
        match self {
            Version::Yours => "Yours",
            Version::Original => "Original",
        }
    }
}

/// The odds at one value of an input, or after one number of tests.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: String,
    /// A bar of the original follows the one that it is compared with.
    pub version: Version,
    /// Whether it stands for the value that the form has.
    pub is_current: bool,
    /// The chance of each of the figure's series.
    pub shares: Vec<Chance>,
}

impl Bar {
    pub(super) fn new(label: &str, version: Version) -> Bar {
        Bar { label: label.into(), version, is_current: false, shares: Vec::new() }
    }
}

/// The answer to a question, ready to be drawn as a chart or as a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub series: Vec<Series>,
    pub bars: Vec<Bar>,
    /// The labels of the values that have no bar, since a chart's cell for them is blank.
    pub left_blank: Vec<String>,
}

impl Figure {
    /// Whether it sets house rules beside the original.
    pub fn compares(&self) -> bool {
        self.bars.iter().any(|bar| bar.version == Version::Original)
    }

    /// Whether every bar has the same odds.
    pub fn is_uniform(&self) -> bool {
        self.bars.windows(2).all(|pair| pair[0].shares == pair[1].shares)
    }

    /// The series that fills every bar, if one does.
    pub fn only_series(&self) -> Option<&Series> {
        match &self.series[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// In a forecast of states, the first test by which the unit is as likely out of play as not, or else the last,
    /// with that chance. A unit that can't be put out of play has none.
    pub fn out_of_play_by(&self) -> Option<(&Bar, Chance)> {
        let chance_out = |bar: &Bar| -> Chance {
            let shares = self.series.iter().zip(&bar.shares);
            shares
                .filter(|(series, _)| matches!(series.rank, Rank::OutOfPlay(_)))
                .map(|(_, share)| share)
                .sum()
        };
        let mut yours = self.bars.iter().filter(|bar| bar.version == Version::Yours);
        let likely = yours.clone().find(|bar| chance_out(bar).parts_in(1000) >= 500);
        let bar = likely.or_else(|| yours.next_back())?;
        Some((bar, chance_out(bar))).filter(|(_, chance)| !chance.is_never())
    }

    /// Adds a bar, with no share yet of any series.
    pub(super) fn start_bar(&mut self, bar: Bar) {
        self.bars.push(Bar { shares: vec![Chance::never(); self.series.len()], ..bar });
    }

    /// A series is known by its label.
    pub(super) fn place_of(&self, series: &Series) -> Option<usize> {
        self.series.iter().position(|known| known.label == series.label)
    }

    /// Adds to a series' share of the last bar.
    pub(super) fn add(&mut self, series: Series, chance: &Chance) {
        let place = self.place_of(&series).unwrap_or_else(|| self.insert(series));
        if let Some(bar) = self.bars.last_mut() {
            bar.shares[place].add(chance);
        }
    }

    fn insert(&mut self, series: Series) -> usize {
        let place = self.series.partition_point(|known| known.rank <= series.rank);
        self.series.insert(place, series);
        for bar in &mut self.bars {
            bar.shares.insert(place, Chance::never());
        }
        place
    }

    /// Drops the original's bars, where the house rules make no difference to any.
    pub(super) fn finish(mut self) -> Figure {
        let mut comparisons = self.bars.windows(2).filter(|pair| pair[1].version == Version::Original);
        if comparisons.all(|pair| pair[0].shares == pair[1].shares) {
            self.bars.retain(|bar| bar.version == Version::Yours);
        }
        self
    }
}
