//! Names for new formations, so that an army can be set up with no keyboard.

use super::formation::Formation;
use crate::game::board::ids::SideId;
use crate::game::board::rows::Board;

/// What a formation can be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormationKind {
    Corps,
    Division,
    Brigade,
    Company,
    Squadron,
    Group,
}

impl FormationKind {
    pub const ALL: [FormationKind; 6] =
        [Self::Corps, Self::Division, Self::Brigade, Self::Company, Self::Squadron, Self::Group];

    pub fn word(self) -> &'static str {
        match self {
            Self::Corps => "Corps",
            Self::Division => "Division",
            Self::Brigade => "Brigade",
            Self::Company => "Company",
            Self::Squadron => "Squadron",
            Self::Group => "Group",
        }
    }

    /// The kind whose word is in a formation's name.
    pub fn of(formation: &Formation) -> Option<FormationKind> {
        let name = formation.path.last()?;
        Self::ALL.into_iter().find(|kind| name.split(' ').any(|word| word.eq_ignore_ascii_case(kind.word())))
    }

    /// What one of this kind is usually made of.
    fn part(self) -> FormationKind {
        match self {
            Self::Corps => Self::Division,
            Self::Division => Self::Brigade,
            _ => Self::Group,
        }
    }

    /// "II Corps", "2nd Brigade", "Group 2".
    fn numbered(self, number: usize) -> String {
        match self {
            Self::Corps => format!("{} Corps", roman(number)),
            Self::Group => format!("Group {number}"),
            _ => format!("{} {}", ordinal(number), self.word()),
        }
    }
}

impl Board {
    /// The first numbered name of this kind that none of a side's formations has.
    pub fn spare_formation_name(&self, side: SideId, kind: FormationKind) -> String {
        let taken = self.formations_of(side);
        let mut names = (1..=taken.len() + 1).map(|number| kind.numbered(number));
        let is_spare = |name: &String| taken.iter().all(|formation| self.formation_name(formation) != name);
        names.find(is_spare).expect("there are more names than formations")
    }

    /// A formation to be made inside `parent`: of the same kind as the last that is there, or else of the next size down.
    pub fn new_formation_in(&self, parent: &Formation) -> Formation {
        let like_its_neighbour = self.formations_in(parent).last().and_then(FormationKind::of);
        let kind = like_its_neighbour.or_else(|| FormationKind::of(parent).map(FormationKind::part));
        parent.inner(self.spare_formation_name(parent.side, kind.unwrap_or(FormationKind::Group)))
    }
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// Tens are all written as X, as they were for corps: "XXXXI".
fn roman(number: usize) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    "X".repeat(number / 10) + ONES[number % 10]
}
