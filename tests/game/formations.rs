//! Formations: how they nest and are ordered, their commanders, and the moves that change them.

use steady::data::Text;
use steady::game::{
    Commanders, Direction, Formation, FormationKind, FormationMove, MarkMove, Move, MoveError, NewUnit,
    Posting, RosterEntry, SideId, UnitId, reinforcements,
};

use crate::table::{BLUE, RED, Table, entropy};

pub fn formation(side: SideId, path: &[&str]) -> Formation {
    Formation { side, path: path.iter().copied().map(Text::from).collect() }
}

impl Table {
    /// Adds units of a type to one of Red's formations.
    pub fn add_to<const N: usize>(&mut self, path: &[&str], kind: &str) -> [UnitId; N] {
        let units = self.add(RED, kind);
        self.organise(FormationMove::Assign { units: units.into(), to: formation(RED, path) });
        units
    }

    /// Gives one of Red's formations the sort of commander that the rules have.
    pub fn add_commander(&mut self, path: &[&str], name: &str) -> UnitId {
        let command = formation(RED, path);
        let commander =
            NewUnit { name: Some(name.into()), ..NewUnit::commander(&self.rules, command.path.clone()) };
        self.play(Move::Add { side: RED, units: vec![commander] });
        self.game.board().commander(&command).unwrap()
    }

    pub fn post(&mut self, unit: UnitId, posting: Posting) {
        self.play(Move::Mark(MarkMove::Post { unit, posting }));
    }

    pub fn organise(&mut self, step: FormationMove) {
        self.play(Move::Formation(step));
    }

    /// A side's order of battle on one line, with a dot for each level, and a star on each commander.
    fn outline(&self, side: SideId) -> String {
        let board = self.game.board();
        let line = |entry| match entry {
            RosterEntry::Formation(formation) => {
                format!("{}[{}]", ".".repeat(formation.depth() - 1), board.formation_name(&formation))
            }
            RosterEntry::Unit(unit) => {
                let star = if board.command_of(unit).is_some() { "*" } else { "" };
                format!("{}{star}{}", ".".repeat(board.path_of(unit).len()), board.name(unit))
            }
        };
        board.order_of_battle(side).into_iter().map(line).collect::<Vec<_>>().join(" ")
    }
}

/// A division of two brigades of a unit each, with a commander for it and for its first brigade, and a unit outside it.
fn division() -> (Table, [UnitId; 3]) {
    let mut table = Table::new("pike-and-shot");
    let [one] = table.add_to(&["Div", "A"], "foot");
    let [outside] = table.add(RED, "horse");
    let [two] = table.add_to(&["Div", "B"], "foot");
    table.add_commander(&["Div", "A"], "Astley");
    table.add_commander(&["Div"], "Rupert");
    (table, [one, two, outside])
}

const DIVISION: &str = "[Div] .*Rupert .[A] ..*Astley ..Foot 1 .[B] ..Foot 2 Horse 1";

#[test]
fn each_formation_stands_together_under_its_commander() {
    let (mut table, [one, ..]) = division();
    assert_eq!(table.outline(RED), DIVISION);
    table.add_commander(&[], "Charles");
    assert_eq!(table.outline(RED), format!("*Charles {DIVISION}"));
    let board = table.game.board();
    let chain: Vec<&str> = board.chain_of_command(one).into_iter().map(|unit| board.name(unit)).collect();
    assert_eq!(chain, ["Astley", "Rupert", "Charles"]);
}

#[test]
fn a_name_is_one_name_whatever_it_holds() {
    let mut table = Table::new("pike-and-shot");
    let name = r#"I Corps / 2nd Div. > "Old, Bold" ["a"]"#;
    let [unit] = table.add_to(&[name], "foot");
    assert_eq!(table.game.board().formations_of(RED), [formation(RED, &[name])]);
    assert_eq!(table.game.board().path_of(unit).len(), 1);
}

#[test]
fn a_formation_is_renamed_moved_and_disbanded_with_all_that_is_in_it_and_each_can_be_undone() {
    let (mut table, [one, two, outside]) = division();
    let (div, a) = (formation(RED, &["Div"]), formation(RED, &["Div", "A"]));
    let cases = [
        (
            FormationMove::Rename { formation: div.clone(), name: " Left ".into() },
            "Rename Div as Left",
            "[Left] .*Rupert .[A] ..*Astley ..Foot 1 .[B] ..Foot 2 Horse 1",
        ),
        (
            FormationMove::Attach { formation: a.clone(), to: formation(RED, &["Div", "B"]) },
            "Put A, Div in B, Div",
            "[Div] .*Rupert .[B] ..[A] ...*Astley ...Foot 1 ..Foot 2 Horse 1",
        ),
        (
            FormationMove::Attach { formation: a.clone(), to: Formation::whole(BLUE) },
            "Put A, Div directly under Blue",
            "Horse 1 [Div] .*Rupert .[B] ..Foot 2",
        ),
        (
            FormationMove::Disband(div.clone()),
            "Disband Div",
            "[A] .*Astley .Foot 1 Horse 1 [B] .Foot 2 Rupert",
        ),
        (
            FormationMove::Shift { formation: a.clone(), direction: Direction::Down },
            "Move A, Div down",
            "[Div] .*Rupert .[B] ..Foot 2 .[A] ..*Astley ..Foot 1 Horse 1",
        ),
        (
            FormationMove::Assign { units: vec![two, outside], to: a.clone() },
            "Put 2 units in A, Div",
            "[Div] .*Rupert .[A] ..*Astley ..Foot 1 ..Horse 1 ..Foot 2",
        ),
        (
            FormationMove::Appoint { formation: div.clone(), commander: Some(one) },
            "Put Foot 1 in command of Div",
            "[Div] .*Foot 1 .[B] ..Foot 2 .[A] ..*Astley .Rupert Horse 1",
        ),
        (
            FormationMove::Appoint { formation: a, commander: None },
            "Leave A, Div without a commander",
            "[Div] .*Rupert .[A] ..Foot 1 ..Astley .[B] ..Foot 2 Horse 1",
        ),
    ];
    for (step, label, outline) in cases {
        table.organise(step);
        assert_eq!((table.last().trim_end(), table.outline(RED).as_str()), (label, outline));
        table.game.undo().unwrap();
        assert_eq!(table.outline(RED), DIVISION);
    }
}

#[test]
fn a_move_that_would_merge_formations_or_nest_them_too_deep_is_refused() {
    let (mut table, _) = division();
    table.add_to::<1>(&["B"], "foot");
    let (div, a) = (formation(RED, &["Div"]), formation(RED, &["Div", "A"]));
    let taken = MoveError::FormationNameTaken("B".into());
    let before = table.game.clone();
    for (step, error) in [
        (FormationMove::Rename { formation: a.clone(), name: "B".into() }, taken.clone()),
        (FormationMove::Rename { formation: a.clone(), name: " ".into() }, MoveError::EmptyName),
        (FormationMove::Attach { formation: formation(RED, &["B"]), to: div.clone() }, taken.clone()),
        (FormationMove::Disband(div.clone()), taken),
        (FormationMove::Attach { formation: div.clone(), to: a.clone() }, MoveError::InsideItself),
        (
            FormationMove::Attach { formation: div, to: formation(RED, &["1", "2", "3", "4"]) },
            MoveError::NestedTooDeep,
        ),
        (FormationMove::Shift { formation: a, direction: Direction::Up }, MoveError::EndOfRoster),
        (FormationMove::Disband(formation(RED, &["Gone"])), MoveError::NoSuchFormation),
        (FormationMove::Disband(Formation::whole(RED)), MoveError::NoSuchFormation),
    ] {
        assert_eq!(table.game.play(&table.rules, &Move::Formation(step)), Err(error));
        assert_eq!(table.game, before);
    }
}

#[test]
fn a_formation_is_followed_through_a_rename_or_a_move_but_not_its_disbanding() {
    let (mut table, _) = division();
    let (div, a) = (formation(RED, &["Div"]), formation(RED, &["Div", "A"]));
    let earlier = table.game.board().clone();
    for (step, successor) in [
        (FormationMove::Rename { formation: div, name: "Left".into() }, Some(formation(RED, &["Left", "A"]))),
        (
            FormationMove::Attach { formation: a.clone(), to: Formation::whole(BLUE) },
            Some(formation(BLUE, &["A"])),
        ),
        (FormationMove::Disband(a.clone()), None),
    ] {
        table.organise(step);
        assert_eq!(table.game.board().follow_formation(&earlier, &a), successor);
        table.game.undo().unwrap();
    }
}

#[test]
fn a_commander_who_leaves_his_formation_gives_up_his_command() {
    let (mut table, _) = division();
    let [astley, rupert] = [&["Div", "A"][..], &["Div"]]
        .map(|path| table.game.board().commander(&formation(RED, path)).unwrap());
    table.organise(FormationMove::Assign { units: vec![astley], to: formation(RED, &["Div", "B"]) });
    table.play(Move::Transfer { unit: rupert, side: BLUE });
    assert_eq!(table.outline(RED), "[Div] .[A] ..Foot 1 .[B] ..Foot 2 ..Astley Horse 1");
    assert_eq!(table.outline(BLUE), "[Div] .Rupert");
}

#[test]
fn a_corps_is_named_and_commanded_with_no_typing() {
    let mut table = Table::new("nhwc");
    let add = |table: &mut Table, to: &Formation, kind: &str| {
        let unit = NewUnit { kind: Some(kind.into()), ..NewUnit::default() };
        let units =
            reinforcements(table.game.board(), &table.rules, to, vec![unit], Commanders::ForNewFormations);
        table.play(Move::Add { side: RED, units });
    };
    let corps =
        Formation::whole(RED).inner(table.game.board().spare_formation_name(RED, FormationKind::Corps));
    for kind in ["infantry", "leader"] {
        let division = table.game.board().new_formation_in(&corps);
        let brigade = table.game.board().new_formation_in(&division);
        add(&mut table, &brigade, kind);
    }
    assert_eq!(
        table.outline(RED),
        "[I Corps] .*Leader 1 .[1st Division] ..*Leader 2 ..[1st Brigade] ...*Leader 3 ...Infantry 1 \
         .[2nd Division] ..*Leader 4 ..[2nd Brigade] ...*Leader 5"
    );
}

#[test]
fn random_reorganising_keeps_each_formation_together_with_one_commander_first() {
    let (mut table, _) = division();
    table.add::<6>(BLUE, "foot");
    let mut byte = entropy(11);
    let mut pick = |choices: usize| usize::from(byte()) % choices;
    let mut made = 0;
    for _ in 0..400 {
        let board = table.game.board().clone();
        let unit = board.units()[pick(board.units().len())];
        let own = board.place_of(unit).at_depth(1 + pick(3));
        let to = Formation {
            side: [RED, BLUE][pick(2)],
            path: (0..pick(3)).map(|_| ["A", "B"][pick(2)].into()).collect(),
        };
        let direction = [Direction::Up, Direction::Down][pick(2)];
        let step = match pick(6) {
            0 => Move::Formation(FormationMove::Assign { units: vec![unit], to }),
            1 => Move::Formation(FormationMove::Appoint { formation: own, commander: Some(unit) }),
            2 => Move::Formation(FormationMove::Attach { formation: own, to }),
            3 => Move::Formation(FormationMove::Shift { formation: own, direction }),
            4 => Move::Formation(FormationMove::Disband(own)),
            _ => Move::Shift { unit, direction },
        };
        made += usize::from(table.game.play(&table.rules, &step).is_ok());
        let board = table.game.board();
        assert_eq!(board.units().len(), 11);
        for formation in board.units().iter().flat_map(|unit| board.place_of(*unit).and_above()) {
            let members = board.units_in(&formation);
            assert!(
                board.units_of(formation.side).windows(members.len()).any(|run| run == members),
                "{step:?}"
            );
            assert!(board.commander(&formation).is_none_or(|commander| commander == members[0]), "{step:?}");
        }
    }
    assert!(made > 200, "only {made} moves were allowed");
}
