//! Running the end of a phase, or of a battle, for those who missed it. Another phone ended it without knowing of
//! their latest changes.

use super::pending::PendingMove;
use super::phase_actions::{Answer, Question, run_phase_actions};
use super::turn;
use crate::game::board::{Board, Moment, RowKey};
use crate::rules::Rules;
use crate::rules::wording::counted;

crate::records! {
    /// An ending, and those who have yet to go through it.
    #[derive(Clone, Debug, PartialEq)]
    pub struct MissedEnding {
        /// The phase that it ended.
        pub at: Moment,
        pub ends_battle: bool,
        pub rows: Vec<RowKey>,
    }
}

impl MissedEnding {
    /// "the end of Turn 2: Movement".
    pub fn name(&self, board: &Board, rules: &Rules) -> String {
        if self.ends_battle {
            return format!("the end of battle {}", self.at.battle);
        }
        let then = self.begin(board, rules).board;
        format!("the end of {}", then.clock_text(rules, then.clock(rules)))
    }

    /// The name of the one who missed it, or else how many did.
    pub fn who(&self, board: &Board, rules: &Rules) -> String {
        let rows = self.rows.iter().map(|row| board.unit_or_side(*row));
        match (&self.rows[..], rows.filter(|who| who.is_some_and(|who| who.unit().is_some())).count()) {
            ([only], _) => board.name_at(*only),
            (_, 0) => "the sides".into(),
            (_, units) => counted(units, rules.unit_noun()),
        }
    }

    /// What must be asked before it can be run, given the answers so far.
    pub fn questions(&self, board: &Board, rules: &Rules, answers: &[Answer]) -> Vec<Question> {
        if self.ends_battle { Vec::new() } else { run_phase_actions(&mut self.begin(board, rules), answers) }
    }

    /// The same ending for just those to whom it would make no difference.
    pub(in crate::game) fn for_unaffected(&self, board: &Board, rules: &Rules) -> MissedEnding {
        let is_unaffected = |row: &RowKey| {
            let alone = MissedEnding { rows: vec![*row], ..self.clone() };
            let mut pending = PendingMove::new(rules, board.clone());
            alone.run(&mut pending, &[]);
            pending.board == *board && alone.questions(board, rules, &[]).is_empty()
        };
        MissedEnding { rows: self.rows.iter().copied().filter(is_unaffected).collect(), ..self.clone() }
    }

    /// Runs it, and gives the label for the log. The game stays in the phase that it has reached.
    pub(super) fn run(&self, pending: &mut PendingMove, answers: &[Answer]) -> String {
        let present = pending.board.clone();
        *pending = self.begin(&present, pending.rules);
        if self.ends_battle {
            turn::next_battle(pending);
        } else {
            turn::advance(pending, answers);
        }
        pending.board.take_clock_of(&present);
        format!("Catch up with {}", self.name(&present, pending.rules))
    }

    fn begin<'a>(&self, board: &Board, rules: &'a Rules) -> PendingMove<'a> {
        let mut pending = PendingMove::new(rules, board.clone());
        pending.board.set_moment(&self.at);
        pending.only = Some(self.rows.clone());
        pending
    }
}
