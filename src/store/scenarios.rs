//! Making a scenario of a game, and starting games from it. A scenario is a saved game that says that it is one.

use super::catalogue::OpenError;
use super::games::{Added, Save};
use super::handle::Store;
use crate::game::scenario::SetUp;
use crate::game::{Board, RowId, opening_board};
use crate::rules::SystemId;
use crate::rules::house::ScenarioRules;

/// The player's scenarios, which [`Games`](super::Games) lists, opens, changes and deletes with the games.
pub struct Scenarios<'a> {
    store: &'a Store,
}

impl Store {
    pub fn scenarios(&self) -> Scenarios<'_> {
        Scenarios { store: self }
    }
}

impl Scenarios<'_> {
    /// Adds a scenario with one of a game's set-ups, and leaves the game as it is. A blank title is the game's.
    pub fn save(&self, game: &Save, set_up: &SetUp, title: &str) -> Added {
        let game = game.game();
        let title = Some(title.trim()).filter(|title| !title.is_empty());
        let board = set_up.scenario(title.unwrap_or(game.board().name(RowId::Game)));
        let label = format!("The set-up is copied from {}", game.title());
        self.store.games().create_from(&game.heading.system, &board, &label)
    }

    /// Starts a game of a scenario, and leaves the scenario as it is.
    pub fn start(&self, scenario: &Save) -> Result<Added, OpenError> {
        let scenario = scenario.game();
        let rules = self.store.systems().open_for(scenario)?.rules;
        let name = scenario.board().name(RowId::Game);
        let board = opening_board(&rules, scenario.board(), &self.next_title(name));
        Ok(self.store.games().create_from(
            rules.id(),
            &board,
            &format!("The game begins, from the scenario {name}"),
        ))
    }

    /// The forms for a game's own changes to its rules. House rules that can't be read count as none, as they do in play.
    pub fn rules(&self, system: &SystemId, board: &Board) -> Result<ScenarioRules, OpenError> {
        let systems = self.store.systems();
        let house = systems.patch(system).unwrap_or_default();
        Ok(ScenarioRules::new(&systems.library(), &systems.pack(system)?, &house, &board.scenario_changes())?)
    }

    /// "Quatre Bras, game 3", with the number after the highest that any game has, deleted or not.
    fn next_title(&self, scenario: &str) -> String {
        let stem = format!("{scenario}, game ");
        let summaries = self.store.games().list().into_iter().flat_map(|listed| listed.summary);
        let highest = summaries.filter_map(|game| game.title.strip_prefix(&stem)?.parse::<u32>().ok()).max();
        format!("{stem}{}", highest.map_or(1, |highest| u64::from(highest) + 1))
    }
}
