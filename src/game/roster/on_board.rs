//! Between a roster and a game.

use super::contents::{NamedCommander, Roster, RosterUnit};
use super::mark_columns::BEARERS;
use super::names::Names;
use super::place::Place;
use crate::data::Data;
use crate::game::board::{Board, MarkList, MarkerOrTally, Marks, RowId, SideId, UnitId};
use crate::game::moves::{GameMarks, Import, Move, NamedMark, NewUnit, SideMarks, restarted};
use crate::rules::{Owner, Rules};

impl Roster {
    /// Every unit of a game, side by side, and all its marks.
    pub fn of_game(board: &Board, rules: &Rules) -> Roster {
        let units = board.sides().iter().flat_map(|side| board.units_of(*side));
        let units = units.map(|unit| listed_unit(board, rules, unit)).collect();
        Roster { units, marks: game_marks(board), ..Roster::default() }
    }

    /// Spells its sides and formations as a game does that has them already.
    pub fn spell_as_on(&mut self, board: &Board) {
        let (mut sides, mut formations) = (Names::of_sides(), Names::of_formations());
        for side in board.sides() {
            sides.first_spelling(board.name(*side));
            for formation in board.formations_of(*side) {
                formations.first_spelling(formation.name());
            }
        }
        let places = self.units.iter_mut().map(|unit| &mut unit.place);
        for Place { side, formation } in places.chain(self.commanders.iter_mut().map(|it| &mut it.place)) {
            *side = side.as_deref().map(|name| sides.first_spelling(name));
            for name in formation {
                *name = formations.first_spelling(name);
            }
        }
        for SideMarks { side, .. } in &mut self.marks.of_sides {
            *side = side.as_deref().map(|name| sides.first_spelling(name));
        }
    }

    /// The move that adds it to a game. Whatever names no side joins `side`.
    pub fn import(&self, rules: &Rules, side: SideId) -> Move {
        let units = self.units.iter().map(|unit| new_unit(rules, unit));
        let commanders = self.commanders.iter().map(|NamedCommander { name, place }| NewUnit {
            name: Some(name.clone()),
            side: place.side.clone(),
            ..NewUnit::commander(rules, place.formation.clone())
        });
        Move::Import(Import { side, units: units.chain(commanders).collect(), marks: self.marks.clone() })
    }
}

fn listed_unit(board: &Board, rules: &Rules, unit: UnitId) -> RosterUnit {
    let is_command_figure = board.is_command_figure(unit);
    RosterUnit {
        name: board.name(unit).into(),
        place: Place { side: Some(board.name(board.side_of(unit)).into()), formation: board.path_of(unit) },
        kind: board.unit_type(rules, unit).map(|kind| kind.def.id.clone()),
        fields: if is_command_figure {
            restarted(rules, None, &rules.unit(), |_| true)
        } else {
            board.fields(rules, unit)
        },
        commands: board.command_of(unit).is_some(),
        is_command_figure,
        marks: board.marks(unit),
    }
}

fn game_marks(board: &Board) -> GameMarks {
    let named_in = |list: MarkList| {
        board.mark_names(list).into_iter().map(move |name| NamedMark {
            is_lasting: list.kind == MarkerOrTally::Tally && board.is_tally_lasting(list.bearers, &name),
            list,
            name,
        })
    };
    let lists = BEARERS.into_iter().flat_map(|bearers| [bearers.tallies(), bearers.markers()]);
    let of_side =
        |side: &SideId| SideMarks { side: Some(board.name(*side).into()), marks: board.marks(*side) };
    GameMarks {
        names: lists.flat_map(named_in).collect(),
        of_sides: board.sides().iter().map(of_side).filter(|it| it.marks != Marks::default()).collect(),
        of_game: board.marks(RowId::Game),
    }
}

fn new_unit(rules: &Rules, unit: &RosterUnit) -> NewUnit {
    let mut fields = unit.fields.data(&rules.fields);
    // A column that the roster lacks must not reset what a side or the game already has.
    for field in rules
        .fields
        .iter()
        .filter(|field| field.owner != Owner::Unit && unit.fields.get(field) == field.default)
    {
        fields.set(field.id(), Data::Null);
    }
    NewUnit {
        name: Some(unit.name.as_str().into()),
        side: unit.place.side.clone(),
        formation: unit.place.formation.clone(),
        commands: unit.commands,
        is_command_figure: unit.is_command_figure,
        kind: unit.kind.clone(),
        fields,
        marks: unit.marks.clone(),
    }
}
