//! What identifies a formation.

use crate::data::Text;
use crate::game::board::ids::SideId;

/// How deep formations nest: enough for an army, its corps, their divisions, brigades and regiments.
pub const MAX_FORMATION_DEPTH: usize = 5;

/// A formation of a side, by the names that lead to it from the largest: "I Corps", "1st Division".
///
/// With no names it is the whole side, which holds all the others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Formation {
    pub side: SideId,
    pub path: Vec<Text>,
}

impl Formation {
    pub fn whole(side: SideId) -> Formation {
        Formation { side, path: Vec::new() }
    }

    pub fn is_whole_side(&self) -> bool {
        self.path.is_empty()
    }

    /// The last of its names. Only a board knows a whole side's: see [`Board::formation_name`](crate::game::Board::formation_name).
    pub fn name(&self) -> &str {
        self.path.last().map_or("", |name| name)
    }

    /// 0 for a whole side, 1 for a formation directly under it, and so on.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The formation of this name directly inside it.
    pub fn inner(&self, name: impl Into<Text>) -> Formation {
        let mut inner = self.clone();
        inner.path.push(name.into());
        inner
    }

    /// What it is directly part of, unless it is a whole side.
    pub fn parent(&self) -> Option<Formation> {
        Some(self.at_depth(self.depth().checked_sub(1)?))
    }

    /// What it is part of at this depth, or itself if it is no deeper.
    pub fn at_depth(&self, depth: usize) -> Formation {
        Formation { side: self.side, path: self.path.iter().take(depth).cloned().collect() }
    }

    /// Itself, then each that it is part of, and last its whole side.
    pub fn and_above(&self) -> impl Iterator<Item = Formation> + use<> {
        std::iter::successors(Some(self.clone()), Formation::parent)
    }

    /// Whether `other` is this formation or lies inside it.
    pub fn contains(&self, other: &Formation) -> bool {
        self.side == other.side && other.path.starts_with(&self.path)
    }
}
