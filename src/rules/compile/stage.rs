//! When an expression is worked out.

use crate::rules::ActionIndex;
use crate::rules::expr::Expr;

/// How far an action has come when an expression is worked out, and so what that can read.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Outside any test: a unit's fields.
    Unit,
    /// Before the lines: fields and inputs.
    Before,
    /// Among the lines: also the running totals and earlier throws.
    Line,
    /// On a die: also its face.
    Face,
    /// At the bands: also the margin.
    Bands,
    /// After the bands: also the band.
    After,
    /// As `After`, with an enemy's or a commander's fields in place of the acting unit's.
    Enemy,
}

/// A formula as it was compiled, with where it is written and when it is worked out.
pub struct StagedFormula {
    pub path: String,
    /// The action that it was compiled for. The formulas of fields and states have none.
    pub action: Option<ActionIndex>,
    pub stage: Stage,
    pub expr: Expr,
}
