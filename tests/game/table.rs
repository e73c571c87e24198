//! A game to play in tests.

use std::rc::Rc;

use steady::data::Data;
use steady::game::{
    FinishedTest, Game, GameTap, GameTest, Move, NewUnit, RowId, SideId, UnitForm, UnitId, UnitOrSide,
};
use steady::play::{Effect, Entry, Tap, Who};
use steady::rules::{Action, ActionIndex, Library, Progress, Reading, Rules, Thrown, Var, resolve};

pub const RED: SideId = SideId::from_number(1).unwrap();
pub const BLUE: SideId = SideId::from_number(2).unwrap();

thread_local! {
    pub static LIBRARY: Library = Library::from_dir("rules").unwrap();
}

/// One pack's rules, without the cost of checking all the others.
pub fn rules(system: &str) -> Rules {
    let text = std::fs::read_to_string(format!("rules/{system}.toml")).unwrap();
    match Library::default().parse(&text) {
        Ok((_, rules)) => rules,
        Err(_) => LIBRARY.with(|library| library.rules(system).unwrap()),
    }
}

pub fn every_pack() -> Vec<Rc<Rules>> {
    LIBRARY.with(|library| library.ids().map(|id| Rc::new(library.rules(id).unwrap())).collect())
}

pub struct Table {
    pub rules: Rc<Rules>,
    pub game: Game,
}

impl Table {
    pub fn new(system: &str) -> Table {
        let rules = Rc::new(rules(system));
        Table { game: Game::new(&rules, "2026-01-31"), rules }
    }

    /// A game under a pack of the test's own, which is given without its heading.
    pub fn under(body: &str) -> Table {
        let text = format!("format = 1\nid = \"ours\"\nname = \"Ours\"\n{body}");
        let rules = Rc::new(Library::default().parse(&text).unwrap_or_else(|faults| panic!("{faults}")).1);
        Table { game: Game::new(&rules, "2026-01-31"), rules }
    }

    pub fn play(&mut self, step: Move) {
        self.game.play(&self.rules, &step).unwrap();
    }

    /// Adds units of a type, and gives their ids.
    pub fn add<const N: usize>(&mut self, side: SideId, kind: &str) -> [UnitId; N] {
        let before = self.game.board().clone();
        self.play(Move::Add {
            side,
            units: vec![NewUnit { kind: Some(kind.into()), ..NewUnit::default() }; N],
        });
        let added = self.game.board().units().iter().copied().filter(|unit| !before.exists(*unit));
        added.collect::<Vec<_>>().try_into().unwrap()
    }

    pub fn field(&self, id: &str) -> &Var {
        Var::find(&self.rules.fields, id).unwrap()
    }

    pub fn get(&self, row: impl Into<RowId>, id: &str) -> Data {
        self.field(id).data(self.game.board().value(row, self.field(id)))
    }

    pub fn change(&mut self, unit: UnitId, id: &str, value: impl Into<Data>) {
        let var = self.field(id);
        self.play(Move::Change { unit, path: var.def.path.clone(), value: var.read(&value.into()).unwrap() });
    }

    pub fn correct(&mut self, unit: UnitId, id: &str, value: impl Into<Data>) {
        let var = self.field(id);
        self.play(Move::Correct {
            row: unit.into(),
            path: var.def.path.clone(),
            value: var.read(&value.into()).unwrap(),
        });
    }

    pub fn action(&self, id: &str) -> &Action {
        self.rules.action(id).unwrap()
    }

    pub fn index(&self, action: &str) -> ActionIndex {
        self.action(action).index
    }

    /// A row's form, with these inputs chosen.
    pub fn form(&self, row: impl Into<UnitOrSide>, action: &str, inputs: &[(&str, i32)]) -> UnitForm {
        let action = self.action(action);
        let mut form = UnitForm::new(self.game.board(), &self.rules, action, row);
        for (id, value) in inputs {
            form.choose(action, Var::find(&action.vars, id).unwrap(), *value);
        }
        form
    }

    /// What a row's form opens on for one input.
    pub fn input(&self, row: impl Into<UnitOrSide>, action: &str, id: &str) -> i32 {
        self.form(row, action, &[]).values.get(Var::find(&self.action(action).vars, id).unwrap())
    }

    pub fn taken(&self, form: UnitForm, action: &str, faces: &[i32]) -> FinishedTest {
        let readings: Vec<Reading> = faces.iter().copied().map(Reading::Face).collect();
        // The test takes as many of them as it needs.
        let result_of =
            |used| match resolve(self.action(action), &form.values, &Thrown::Dice(readings[..used].to_vec()))
            {
                Ok(Progress::Done(result)) => Some(result),
                _ => None,
            };
        let result = (0..=readings.len())
            .find_map(result_of)
            .unwrap_or_else(|| panic!("{faces:?} do not finish {action}"));
        FinishedTest::new(self.index(action), vec![(form, *result)])
    }

    pub fn take(&mut self, row: impl Into<UnitOrSide>, action: &str, inputs: &[(&str, i32)], faces: &[i32]) {
        self.play(Move::TakeTest(self.taken(self.form(row, action, inputs), action, faces)));
    }

    /// Opens a unit's test, as its row's button does.
    pub fn open(&self, unit: UnitId, action: &str) -> GameTest {
        GameTest::alone(self.game.board(), &self.rules, self.index(action), unit.into())
    }

    pub fn tap(&self, test: &mut GameTest, tap: GameTap) -> Effect {
        test.apply(self.game.board(), tap, &mut entropy(1)).unwrap()
    }

    /// Takes an opposed test with real dice.
    pub fn fight(&mut self, unit: UnitId, action: &str, enemy: UnitId, faces: &[i32]) {
        let mut test = self.open(unit, action);
        let entries =
            faces.iter().map(|face| Tap::Enter(Who::Everyone, Entry::Reading(Reading::Face(*face))));
        let taps =
            [GameTap::Enemy { entrant: 0, enemy: Some(enemy) }].into_iter().chain(entries.map(GameTap::Test));
        let effects: Vec<Effect> = taps.map(|tap| self.tap(&mut test, tap)).collect();
        assert_eq!(effects.last(), Some(&Effect::Taken));
        self.play(Move::TakeTest(test.finished()));
    }

    pub fn advance(&mut self) {
        self.play(Move::Advance(Vec::new()));
    }

    /// The ids of the actions that are due for a unit or a side.
    pub fn due_tests(&self, row: impl Into<UnitOrSide>) -> Vec<&str> {
        let due = self.game.board().due_tests(&self.rules, row);
        due.iter().map(|due| self.rules.actions[due.action].id()).collect()
    }

    pub fn names(&self, side: SideId) -> Vec<&str> {
        self.game.board().units_of(side).into_iter().map(|unit| self.game.board().name(unit)).collect()
    }

    /// The latest event, as the log prints it.
    pub fn last(&self) -> String {
        self.game.events().last().unwrap().text()
    }
}

/// A repeatable source of bytes.
pub fn entropy(mut seed: u64) -> impl FnMut() -> u8 {
    move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 56) as u8
    }
}
