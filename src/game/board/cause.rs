//! Why a test is due, and how a flag stores that.

use super::event_id::RowKey;
use super::fields::read_stored;
use super::ids::UnitOrSide;
use super::rows::Board;
use crate::data::{Data, Text, Write};
use crate::rules::Var;

/// One occasion for a test. A flag has one or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// The occasion in words.
    pub why: Text,
    /// The inputs that it settles, by id.
    inputs: Data,
    /// The trigger that it came from. A test that follows from a result has none.
    pub origin: Option<Origin>,
}

/// A trigger, and what set it off.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The trigger's id.
    pub trigger: Text,
    pub occasion: Occasion,
}

/// What set a trigger off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    /// What the trigger watches of `source` rose from this number.
    Change { source: UnitOrSide, from: i32 },
    /// The count of the side's units reached its mark.
    Count,
    /// Its phase began.
    Phase,
}

impl Cause {
    /// A cause that settles these inputs at these values.
    pub fn new<'a>(
        why: &str,
        settled: impl IntoIterator<Item = (&'a Var, i32)>,
        origin: Option<Origin>,
    ) -> Cause {
        let mut inputs = Data::Null;
        for (var, value) in settled {
            inputs.set(var.id(), var.data(value));
        }
        Cause { why: why.into(), inputs, origin }
    }

    /// The value of an input, if the occasion settles it.
    pub fn settled(&self, input: &Var) -> Option<i32> {
        let stored = self.inputs.get(input.id());
        (!stored.is_null()).then(|| read_stored(input, stored))
    }

    /// Whether the two call for one test, as a second casualty does. The same thing happening to two units
    /// calls for two.
    pub(super) fn repeats(&self, other: &Cause) -> bool {
        // A stored cause may have a trigger's earlier wording.
        let origins = self.origin.as_ref().zip(other.origin.as_ref());
        let is_alike =
            self.why == other.why || origins.is_some_and(|(ours, theirs)| ours.trigger == theirs.trigger);
        is_alike && self.source().zip(other.source()).is_none_or(|(ours, theirs)| ours == theirs)
    }

    fn source(&self) -> Option<UnitOrSide> {
        match self.origin.as_ref()?.occasion {
            Occasion::Change { source, .. } => Some(source),
            Occasion::Count | Occasion::Phase => None,
        }
    }

    /// Reads a cause of one of `holder`'s flags.
    pub(super) fn read(stored: &Data, board: &Board, holder: UnitOrSide) -> Cause {
        let origin = read_origin(stored, board, holder);
        Cause { why: stored.get("why").text().into(), inputs: stored.get("with").clone(), origin }
    }

    /// The cause as one of `holder`'s flags stores it.
    pub(super) fn write(&self, holder: UnitOrSide) -> Data {
        let mut stored = Data::table(vec![("why", Data::from(&self.why)), ("with", self.inputs.clone())]);
        let Some(Origin { trigger, occasion }) = &self.origin else { return stored };
        match *occasion {
            Occasion::Count => stored.set("count", trigger.into()),
            Occasion::Phase => stored.set("phase", trigger.into()),
            Occasion::Change { source, from } => {
                stored.set("cause", Data::Table(vec![(trigger.clone(), from.into())]));
                if source != holder {
                    stored.set("row", RowKey::from(source).write());
                }
            }
        }
        stored
    }
}

fn read_origin(stored: &Data, board: &Board, holder: UnitOrSide) -> Option<Origin> {
    if let Data::Text(trigger) = stored.get("count") {
        return Some(Origin { trigger: trigger.clone(), occasion: Occasion::Count });
    }
    if let Data::Text(trigger) = stored.get("phase") {
        return Some(Origin { trigger: trigger.clone(), occasion: Occasion::Phase });
    }
    let (trigger, from) = stored.get("cause").entries().first()?;
    let from = from.number()?.try_into().ok()?;
    let source = match stored.get("row") {
        Data::Null => holder,
        row => board.id_of(RowKey::from_stored(row)?).unit_or_side()?,
    };
    Some(Origin { trigger: trigger.clone(), occasion: Occasion::Change { source, from } })
}
