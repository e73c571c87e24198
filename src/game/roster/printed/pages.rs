//! Which sides and formations get a sheet of their own.

use std::collections::BTreeSet;

use crate::data::Data;
use crate::game::board::{Board, Formation, SideId, UnitId};

/// The sides and formations that are picked. A unit is on the sheet of the smallest that holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pages(pub BTreeSet<Formation>);

impl Pages {
    pub fn of(formation: Formation) -> Pages {
        Pages::from_iter([formation])
    }

    pub fn of_every_side(board: &Board) -> Pages {
        board.sides().iter().copied().map(Formation::whole).collect()
    }

    /// Every side, and the largest formations into which it divides.
    pub fn of_each_formation(board: &Board) -> Pages {
        let mut pages = Pages::default();
        for mut formation in Pages::of_every_side(board).0 {
            let mut inner = board.formations_in(&formation);
            while let [only] = &inner[..]
                && !board.formations_in(only).is_empty()
            {
                formation = only.clone();
                inner = board.formations_in(&formation);
            }
            pages.0.extend(inner.into_iter().chain([Formation::whole(formation.side)]));
        }
        pages
    }

    /// Every side and formation that can be picked, in the roster's order.
    pub fn possible(board: &Board) -> Vec<Formation> {
        let with_formations =
            |side: &SideId| [Formation::whole(*side)].into_iter().chain(board.formations_of(*side));
        board.sides().iter().flat_map(with_formations).collect()
    }

    /// The same, with a formation picked if it was not, and left out if it was.
    pub fn toggled(&self, formation: &Formation) -> Pages {
        let mut pages = self.clone();
        if !pages.0.remove(formation) {
            pages.0.insert(formation.clone());
        }
        pages
    }

    pub fn data(&self) -> Data {
        self.0.iter().map(formation_data).collect()
    }

    /// Those in [`Pages::data`] that the board still has, if it has any.
    pub fn read(board: &Board, data: &Data) -> Option<Pages> {
        let possible = Pages::possible(board).into_iter();
        let picked: Pages = possible.filter(|it| data.items().contains(&formation_data(it))).collect();
        (!picked.0.is_empty()).then_some(picked)
    }

    /// Each that has any units to print, with those units, in the roster's order.
    pub(super) fn with_units(&self, board: &Board) -> Vec<(Formation, Vec<UnitId>)> {
        let page_of = |unit: &UnitId| board.place_of(*unit).and_above().find(|above| self.0.contains(above));
        let with_units = |formation: Formation| {
            let mut units = board.units_in(&formation);
            units.retain(|unit| page_of(unit).as_ref() == Some(&formation));
            (!units.is_empty()).then_some((formation, units))
        };
        Pages::possible(board).into_iter().filter(|it| self.0.contains(it)).filter_map(with_units).collect()
    }
}

impl FromIterator<Formation> for Pages {
    fn from_iter<I: IntoIterator<Item = Formation>>(formations: I) -> Pages {
        let mut pages = Pages::default();
        pages.0.extend(formations);
        pages
    }
}

fn formation_data(Formation { side, path }: &Formation) -> Data {
    [side.to_string().as_str().into()].into_iter().chain(path.iter().map(Data::from)).collect()
}
