//! Which throws give which outcome, in the words of a button or a headline.

use super::reading::Reading;
use super::throw::Throw;
use super::ways::Way;
use crate::rules::{Action, Outcome, OutcomeIndex, wording};

/// Which readings of an action's only throw lead where. A special throw, such as a double, is told apart from them.
pub(super) struct Ranges<'a> {
    throw: &'a Throw,
    readings: Vec<Reading>,
    /// By the rising total of that throw.
    ways: &'a [Way],
}

impl<'a> Ranges<'a> {
    /// `totals` are all that the throw can have, rising. There are no ranges where more than the total is added up.
    pub fn new(action: &Action, throw: &'a Throw, totals: &[i32], ways: &'a [Way]) -> Option<Ranges<'a>> {
        let totals = || totals.iter().copied().map(Reading::Total).collect();
        let readings = if throw.is_single() { Reading::all_of(throw) } else { totals() };
        let adds_figures = action.lines.iter().any(|line| action.reads_figures(line.reads));
        (!adds_figures).then_some(Ranges { throw, readings, ways })
    }

    /// The readings that give an outcome, for its button. That has room to say in one word what a pool counts. Where
    /// it takes more, a bare number could be misread, so the button has the sheet's own words if there are any.
    pub fn of(&self, outcome: &Outcome) -> Option<String> {
        let (counts, on_sheet) = (&self.throw.counts, &outcome.def.range);
        let has_room = !counts.contains(' ');
        let range = self.giving(&|index| index == outcome.index, if has_room { counts } else { "" })?;
        Some(if has_room || on_sheet.is_empty() { range } else { on_sheet.to_string() })
    }

    /// The readings that are sure to give a `wanted` outcome, but for a special throw, in words, as so many `counts`.
    pub fn giving(&self, wanted: &dyn Fn(OutcomeIndex) -> bool, counts: &str) -> Option<String> {
        let is_wanted = |way: &Way| wanted(way.ending.outcome);
        self.ways.iter().find(|way| way.special.is_none() && is_wanted(way))?;
        let is_sure = |reading: &&Reading| {
            let ways = self.ways_from(**reading);
            let is_only_special = ways.iter().all(|way| way.special.is_some());
            !ways.is_empty()
                && ways.iter().filter(|way| is_only_special || way.special.is_none()).all(is_wanted)
        };
        let all: Vec<i32> = self.readings.iter().map(|reading| reading.number()).collect();
        let sure: Vec<i32> = self.readings.iter().filter(is_sure).map(|reading| reading.number()).collect();
        Some(match sure[..] {
            [] => return None,
            _ if counts.is_empty() || sure.len() == all.len() => wording::among(&sure, &all),
            [0] => format!("no {counts}"),
            [1] if counts == "successes" => "1 success".into(),
            [1] => format!("{counts} ×1"),
            _ => format!("{} {counts}", wording::among(&sure, &all)),
        })
    }

    fn ways_from(&self, reading: Reading) -> &[Way] {
        let points = reading.points(self.throw);
        let from = self.ways.partition_point(|way| Some(way.first_total) < points);
        let to = self.ways.partition_point(|way| Some(way.first_total) <= points);
        &self.ways[from..to]
    }
}
