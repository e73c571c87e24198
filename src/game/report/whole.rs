//! The report of a whole game.

use super::battle::BattleReport;
use super::chronicle::Chronicle;
use crate::data::Text;
use crate::game::history::Game;
use crate::rules::wording::{capital, plural};
use crate::rules::{Rules, describe_change};

const NO_RULES: &str = "This game’s rules are not here, so the report lacks its tests, its chart and all that befell \
    its units by the rules. It will be whole once the pack is added.";

/// A game's battle report, in words that are ready to show. It displays as plain text, for a forum or an email.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub title: String,
    /// The system and the date.
    pub subtitle: String,
    /// What the reader must know of a report that is made without the game's rules.
    pub caveat: Option<&'static str>,
    pub briefing: Option<Text>,
    /// The modifiers that apply to this game alone.
    pub modifiers: Vec<String>,
    /// What the pack calls a turn.
    pub turn_noun: String,
    /// What the pack calls a unit.
    pub unit_noun: String,
    /// The latest first.
    pub battles: Vec<BattleReport>,
}

impl Report {
    /// `date` is the day that the game began, in words. Without its `rules`, a game has no states, tests or strengths to tell of.
    pub fn of(game: &Game, rules: Option<&Rules>, date: &str) -> Report {
        let board = game.board();
        let system = rules.map_or(&*game.heading.system, |rules| &rules.pack.name);
        let modifiers = rules
            .into_iter()
            .flat_map(|rules| rules.scenario_changes.iter().map(|change| describe_change(rules, change)));
        let chronicles = Chronicle::all(game, rules);
        Report {
            title: board.isolate_names(&game.title()),
            subtitle: format!("A battle report: {system}, {date}"),
            caveat: rules.is_none().then_some(NO_RULES),
            briefing: board.briefing().map(Text::from),
            modifiers: modifiers.collect(),
            turn_noun: rules.map_or("Turn", Rules::turn_noun).into(),
            unit_noun: rules.map_or("unit", Rules::unit_noun).into(),
            battles: chronicles
                .iter()
                .rev()
                .map(|chronicle| BattleReport::of(chronicle, board, rules))
                .collect(),
        }
    }

    pub fn is_campaign(&self) -> bool {
        self.battles.len() > 1
    }

    /// The heading of a battle's chart: "Units in good order".
    pub fn chart_heading(&self) -> String {
        format!("{} in good order", capital(&plural(&self.unit_noun)))
    }
}
