//! The report of one battle.

use super::chronicle::{Chronicle, Turn};
use super::forces::{FormationReport, order_of_battle};
use super::losses::losses;
use super::narrative::{Narrator, Passage};
use super::toll::Toll;
use crate::data::Text;
use crate::game::board::{Board, Comment, SideId, Strength, Verdict};
use crate::rules::Rules;
use crate::rules::wording::{isolated, number};

#[derive(Clone, Debug, PartialEq)]
pub struct BattleReport {
    pub number: usize,
    /// What the players have said, if anything.
    pub verdict: Option<Verdict>,
    /// The same as a sentence.
    pub result: String,
    /// The players' line on how it was decided.
    pub how: Option<Text>,
    pub sides: Vec<SideReport>,
    pub turns: Vec<TurnReport>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SideReport {
    pub id: SideId,
    pub name: String,
    pub forces: Vec<FormationReport>,
    /// At the start, and then at the end of each turn. There are none without the rules.
    pub strengths: Vec<Strength>,
    /// How it stands at the end, with any tallies that the players keep for it: "6 in good order, 1 gone".
    pub standing: Vec<String>,
    pub losses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurnReport {
    pub number: usize,
    /// There are none in a quiet turn.
    pub passages: Vec<Passage>,
    pub comments: Vec<Comment>,
}

impl TurnReport {
    /// What is said of a quiet turn.
    pub const QUIET: &str = "Nothing of note.";
}

impl SideReport {
    /// What is said of a side with no losses.
    pub const UNHURT: &str = "None recorded";
}

impl BattleReport {
    /// `latest` is the game's board as it now stands, which has all that the players have said since the battle.
    pub(super) fn of(chronicle: &Chronicle, latest: &Board, rules: Option<&Rules>) -> BattleReport {
        let muster = chronicle.muster();
        let number = muster.battle();
        let tolls = Toll::all(rules);
        let verdict = latest.verdict(number);
        let mut turns =
            turns(chronicle, &Narrator { rules, tolls: &tolls, muster: &muster }, latest.comments(number));
        let is_over = verdict.is_some() || number != latest.battle();
        if is_over && turns.len() > 1 && chronicle.last_turn.incidents.is_empty() {
            // The players ended the last turn, and never played the next.
            turns.pop_if(|last| last.passages.is_empty() && last.comments.is_empty());
        }
        let side = |&id: &SideId| {
            let strengths = rules.map_or_else(Vec::new, |rules| strengths(chronicle, &muster, rules, id));
            SideReport {
                id,
                name: isolated(muster.name(id)),
                forces: order_of_battle(chronicle, &muster, rules, id),
                standing: standing(&muster, id, strengths.last()),
                strengths: strengths.into_iter().take(turns.len() + 1).collect(),
                losses: losses(chronicle, &muster, rules, &tolls, id),
            }
        };
        let sides = muster.sides().iter().map(side).collect();
        let result = match verdict {
            Some(Verdict::WonBy(winner)) => format!("Victory for {}.", isolated(muster.name(winner))),
            Some(Verdict::Drawn) => "A draw.".into(),
            None => "Undecided.".into(),
        };
        BattleReport {
            number,
            verdict,
            result,
            how: latest.how_decided(number).map(Text::from),
            sides,
            turns,
        }
    }

    /// What each of a side's [strengths](SideReport::strengths) is of: "Start", and then each turn's number.
    pub fn moments(&self) -> impl Iterator<Item = String> {
        ["Start".into()].into_iter().chain(self.turns.iter().map(|turn| turn.number.to_string()))
    }

    /// Whether there are any strengths to chart.
    pub fn has_strengths(&self) -> bool {
        self.sides.iter().flat_map(|side| &side.strengths).any(|strength| strength.total() > 0)
    }
}

/// A comment on a turn that has since been corrected away goes under the one before it.
fn turns(chronicle: &Chronicle, narrator: &Narrator, comments: Vec<Comment>) -> Vec<TurnReport> {
    let starts = [&chronicle.opening].into_iter().chain(chronicle.turns().map(|turn| &turn.close));
    let mut turns: Vec<TurnReport> = starts
        .zip(chronicle.turns())
        .map(|(start, turn)| TurnReport {
            number: turn.number,
            passages: narrator.passages(start, turn),
            comments: Vec::new(),
        })
        .collect();
    for comment in comments {
        let place = turns.iter().rposition(|turn| turn.number <= comment.id.turn).unwrap_or(0);
        turns[place].comments.push(comment);
    }
    turns
}

/// A unit that is removed from the game counts as gone from then on.
fn strengths(chronicle: &Chronicle, muster: &Board, rules: &Rules, side: SideId) -> Vec<Strength> {
    let on = |board: &Board| {
        let mut units = board.units_of(side);
        units.retain(|unit| muster.exists(*unit));
        board.strength(rules, &units)
    };
    let at_close = |removed: &mut usize, turn: &Turn| {
        let counted = turn
            .removed()
            .filter(|unit| muster.side_of(*unit) == side && muster.counts_in_strength(rules, *unit));
        *removed += counted.count();
        let strength = on(&turn.close);
        Some(Strength { gone: strength.gone + *removed, ..strength })
    };
    [on(&chronicle.opening)].into_iter().chain(chronicle.turns().scan(0, at_close)).collect()
}

fn standing(muster: &Board, side: SideId, strength: Option<&Strength>) -> Vec<String> {
    let tallies = muster.own_tallies(side).into_iter();
    let tallies = tallies.map(|tally| format!("{}: {}", isolated(&tally.name), number(tally.count)));
    strength.map(Strength::to_string).into_iter().chain(tallies).collect()
}
