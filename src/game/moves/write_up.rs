//! The results of a test in words, for the log.

use crate::game::form::{UnitForm, offered_inputs};
use crate::rules::expr::Type;
use crate::rules::{Action, Comparison, Resolution, Rolled, Total, Values, Var, wording};

/// How many had each outcome: "Passes ×3, Shaken ×1".
pub fn tally(action: &Action, results: &[(UnitForm, Resolution)]) -> String {
    let counted = action.outcomes.iter().filter_map(|outcome| {
        let times = results.iter().filter(|(_, result)| result.outcome == outcome.index).count();
        (times > 0).then(|| format!("{} ×{times}", outcome.def.label))
    });
    counted.collect::<Vec<_>>().join(", ")
}

/// One result with its working: "Shaken. Dice 2, 3. 2D6 5, Veteran +1 = 6 against 7".
pub fn account(action: &Action, values: &Values, result: &Resolution) -> String {
    let mut sentences =
        vec![action.outcomes[result.outcome].def.label.to_string(), result.reason.to_string()];
    if !result.dice.is_empty() {
        sentences.push(dice(result));
    } else if !action.has_dice() {
        sentences
            .extend(offered_inputs(action, values).into_iter().filter_map(|input| choice(input, values)));
    } else if let Some(headline) = &result.thrown_for {
        sentences.push(format!("Own dice ({headline})"));
    }
    sentences.extend(listed_steps(result, Total::Pool).map(|steps| format!("Pool: {steps}")));
    sentences.extend(listed_steps(result, Total::Nothing));
    sentences.extend(listed_steps(result, Total::Target).map(|steps| format!("Target: {steps}")));
    sentences.extend(score(result));
    sentences.extend(result.reports.iter().cloned());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(". ")
}

fn dice(result: &Resolution) -> String {
    format!("Dice {}", result.dice.iter().map(Rolled::text).collect::<Vec<_>>().join(", "))
}

/// What the player chose for an input. A box that was left unticked goes unsaid.
fn choice(input: &Var, values: &Values) -> Option<String> {
    let value = values.get(input);
    match input.kind {
        Type::Flag => (value != 0).then(|| input.label().to_string()),
        _ => Some(format!("{}: {}", input.label(), input.text(value))),
    }
}

fn steps(result: &Resolution, total: Total) -> Vec<String> {
    let steps = result.steps.iter().filter(|step| step.to == total);
    steps.map(|step| format!("{} {}", step.label, step.text)).collect()
}

fn listed_steps(result: &Resolution, total: Total) -> Option<String> {
    let steps = steps(result, total);
    (!steps.is_empty()).then(|| steps.join(", "))
}

/// The sum that made the score, and the target that it was compared with.
fn score(result: &Resolution) -> Option<String> {
    let Some(Comparison { score, target }) = result.compared else {
        return listed_steps(result, Total::Score);
    };
    let sum = match &steps(result, Total::Score)[..] {
        [] => format!("Score {}", wording::number(score)),
        [only] => only.clone(),
        several => format!("{} = {}", several.join(", "), wording::number(score)),
    };
    Some(match target {
        Some(target) => format!("{sum} against {}", wording::number(target)),
        None => sum,
    })
}
