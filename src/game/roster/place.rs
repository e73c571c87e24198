//! Where in an order of battle a roster puts a unit.

use crate::data::{Data, Text};

/// A side, or a formation within one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The name of the side, if one is given.
    pub side: Option<Text>,
    /// The names that lead to the formation, from the largest.
    pub formation: Vec<Text>,
}

impl Place {
    /// What it lies within at this depth, where 0 is its side.
    pub fn at_depth(&self, depth: usize) -> Place {
        Place { side: self.side.clone(), formation: self.formation.iter().take(depth).cloned().collect() }
    }

    /// How many formations, from the largest, it shares with another place.
    pub fn depth_shared_with(&self, other: &Place) -> usize {
        let pairs = self.formation.iter().zip(&other.formation);
        pairs.take_while(|(ours, theirs)| self.side == other.side && ours == theirs).count()
    }

    /// The name of its formation, or else of its side.
    pub fn name(&self) -> &str {
        self.formation.last().or(self.side.as_ref()).map_or("the side", |name| name)
    }

    /// Its keys in the API's answer.
    pub(super) fn data(&self) -> Vec<(&'static str, Data)> {
        let names = &self.formation;
        vec![
            ("side", self.side.as_deref().unwrap_or("").into()),
            ("formation", if names.is_empty() { Data::Null } else { names.join(", ").as_str().into() }),
            ("formations", if names.len() > 1 { names.iter().map(Data::from).collect() } else { Data::Null }),
        ]
    }
}
