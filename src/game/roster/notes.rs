//! What was inferred from a roster's layout, for the player to check.

use std::fmt;

/// One inference, and the rows that it was made for.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// From 1, and rising.
    pub rows: Vec<usize>,
    pub inference: Inference,
}

/// Something that a roster does not say outright. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Inference {
    Column { heading: String, holds: &'static str },
    AboveHeadings,
    Title(String),
    SideHeading(String),
    FormationHeading(String),
    TypeHeading { heading: String, label: String },
    SideContinued(String),
    FormationContinued(String),
    Respelt { written: String, name: String },
    Type { written: String, label: String },
    CommanderAdded { commander: String, formation: String },
    CommanderElsewhere { commander: String, formation: String },
    LeaderListedFirst,
    UnitsOwnOfficers,
    CommandFigure(String),
    NoType,
    LoneNameIsUnit,
    Several,
    NoneWanted,
    NumberInName,
    Costs,
    Details,
    NoUnit(String),
    Unlisted,
}

impl Inference {
    /// Whether it took for a heading what might be a unit.
    pub fn is_heading(&self) -> bool {
        matches!(
            self,
            Inference::Title(_)
                | Inference::SideHeading(_)
                | Inference::FormationHeading(_)
                | Inference::TypeHeading { .. }
        )
    }
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use Inference::*;
        match self {
            Column { heading, holds } => write!(f, "The column “{heading}” is read as the {holds}."),
            AboveHeadings => f.write_str("What stands above the headings is left out."),
            Title(title) => write!(f, "“{title}” is taken for a title, and left out."),
            SideHeading(name) => write!(f, "“{name}” is the side of the units under it."),
            FormationHeading(name) => write!(f, "“{name}” heads a formation of the units under it."),
            TypeHeading { heading, label } => {
                write!(f, "The units under “{heading}” are of the type {label}.")
            }
            SideContinued(name) => write!(f, "The side is blank, so it is “{name}”, as above."),
            FormationContinued(name) => write!(f, "The formation is blank, so it is “{name}”, as above."),
            Respelt { written, name } => write!(f, "“{written}” is taken to be “{name}”."),
            Type { written, label } => write!(f, "“{written}” is read as the type {label}."),
            CommanderAdded { commander, formation } => {
                write!(f, "“{commander}” is added as the commander of {formation}.")
            }
            CommanderElsewhere { commander, formation } => {
                write!(f, "“{commander}” is listed outside {formation}, so is not made its commander.")
            }
            LeaderListedFirst => {
                f.write_str("A leader who is listed first in a formation or a side commands it.")
            }
            UnitsOwnOfficers => {
                f.write_str("One formation has several commanders, so each is named in his unit’s note.")
            }
            CommandFigure(written) => {
                write!(f, "“{written}” is read as a command figure, who takes no tests.")
            }
            NoType => f.write_str("No type is given, so the usual ratings are used."),
            LoneNameIsUnit => {
                f.write_str("A name alone is read as a unit. Put a colon after it to make it a heading.")
            }
            Several => f.write_str("Several units are made from one row, and numbered."),
            NoneWanted => f.write_str("The quantity is 0, so no unit is added."),
            NumberInName => {
                f.write_str("The number is kept in the name. For three units, write “3 x” before it.")
            }
            Costs => f.write_str("Points are left out, with any options listed after them."),
            Details => f.write_str("This is taken for a detail of the unit above, and left out."),
            NoUnit(text) => write!(f, "“{text}” is no unit, and is left out."),
            Unlisted => f.write_str("More was inferred here than can be listed."),
        }
    }
}
