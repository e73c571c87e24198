//! The words that follow a modifier: the name of its control, and what a state says that it is worth.

use super::rewording::{Rewording, Term, actions, lines, replaced};
use crate::rules::expr::holds;
use crate::rules::words::amounts::amount_text;
use crate::rules::{Action, Effect, Line, Rules, State, Values, Var, wording};

/// How many of a field's values are tried, to find a unit that is in a state.
const MAX_VALUES_TRIED: usize = 40;

/// A modifier that goes by one field or input gives that its new name. A control that does more than bring this one
/// modifier keeps its own name too: "Shaken (Wavering)".
pub fn follow_names(words: &mut Rewording, published: &Rules, ruled: &Rules) {
    for (old_action, action) in actions(published, ruled) {
        let renamed = lines(old_action, action).filter(|(old, new)| old.def.label != new.def.label);
        for (_, line) in renamed.filter(|(_, line)| !line.def.ask && !line.is_throw()) {
            let read: Vec<&Var> = action.vars.iter().filter(|var| var.is_in(line.reads)).collect();
            let [var] = read[..] else { continue };
            let written = [&line.def.when.0, &line.def.per.0, &line.def.add.one.0, &line.def.by];
            if written.contains(&&var.def.id) {
                let name = if has_other_lines(ruled, var, line) {
                    format!("{} ({})", var.label(), line.label)
                } else {
                    line.label.to_string()
                };
                words.set(&format!("{}.label", var.def.path), &*name);
            } else if let Some(value) = only_option_that_brings(action, var, line) {
                let option = &var.def.options[value as usize];
                words.set(&option.path, &*format!("{} ({})", option.item, line.label));
            }
        }
    }
}

fn has_other_lines(rules: &Rules, var: &Var, line: &Line) -> bool {
    rules.actions.iter().any(|action| {
        let own = action.vars.iter().find(|own| own.def.path == var.def.path);
        let mut others = action.lines.iter().filter(|other| other.def.path != line.def.path);
        own.is_some_and(|own| others.any(|other| own.is_in(other.reads)))
    })
}

fn only_option_that_brings(action: &Action, var: &Var, line: &Line) -> Option<i32> {
    let brings = |value: &i32| {
        let mut values = action.defaults();
        values.set(var, *value);
        holds(&line.when, &values)
    };
    let values: Vec<i32> = (0..var.def.options.len() as i32).filter(brings).collect();
    if let [only] = values[..] { Some(only) } else { None }
}

/// A changed modifier that comes with a state.
struct Restated<'a> {
    line: &'a Line,
    /// The names of the tests that have it.
    tests: Vec<&'a str>,
    old: String,
    /// There is none once it is switched off.
    new: Option<String>,
}

/// A state's brief and text, where they quote any amount, give the house's for each modifier that the state brings.
pub fn follow_amounts(words: &mut Rewording, published: &Rules, ruled: &Rules) {
    for state in &published.states {
        for restated in changed_modifiers(published, ruled, state) {
            let (source, change) = (words.source_of(&restated.line.def.path), restated.in_full());
            for (key, separator, addition) in [
                ("brief", "; ", format!("; {source}: {change}")),
                ("text", ". ", format!(" {}: {change}.", wording::capital(source))),
            ] {
                let path = format!("{}.{key}", state.def.path);
                let text = words.text(&path);
                if quotes_an_amount(text) {
                    let followed =
                        restated.in_place(text, separator).unwrap_or_else(|| format!("{text}{addition}"));
                    words.set(&path, &*followed);
                }
            }
        }
    }
}

/// Whether a text has a signed figure, or a signed `{field}`.
fn quotes_an_amount(text: &str) -> bool {
    let mut after_signs = text.split(['+', '−', '-']).skip(1);
    after_signs.any(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '{'))
}

impl Restated<'_> {
    /// `text` with the new amount in place of the old, if just one of its clauses is about this modifier and nothing
    /// else. "−1 to morale" is, but "−1 to melee and morale" is not.
    fn in_place(&self, text: &str, separator: &str) -> Option<String> {
        let terms = [Term::between(&self.old, self.new.as_ref()?)?];
        let is_about_it = |clause: &&str| {
            let words = clause.to_ascii_lowercase();
            let names_test = |test: &&str| {
                test.split(' ').next().is_some_and(|first| words.contains(&first.to_ascii_lowercase()))
            };
            replaced(clause, &terms) != *clause
                && clause.matches(&self.old).count() == 1
                && self.tests.iter().any(names_test)
                && ![";", " and ", " or "].iter().any(|joint| words.contains(joint))
        };
        let clauses: Vec<&str> = text.split(separator).filter(is_about_it).collect();
        let [clause] = clauses[..] else { return None };
        Some(text.replacen(clause, &replaced(clause, &terms), 1))
    }

    /// "Unformed −3 in Morale test".
    fn in_full(&self) -> String {
        let amount = self.new.as_deref().unwrap_or("is switched off");
        format!("{} {amount} in {}", self.line.label, self.tests.join(", "))
    }
}

fn changed_modifiers<'a>(published: &'a Rules, ruled: &'a Rules, state: &State) -> Vec<Restated<'a>> {
    let mut changed: Vec<Restated> = Vec::new();
    let (Some(when), Some(unit)) = (&state.when, unit_in(published, state)) else { return changed };
    for (old_action, action) in actions(published, ruled) {
        let (old_values, values) = (old_action.for_unit(&unit), action.for_unit(&unit));
        let brought = lines(old_action, action)
            .filter(|(old, _)| old.reads.overlaps(when.reads) && holds(&old.when, &old_values));
        for (old_line, line) in brought {
            let old = amount(old_action, old_line, &old_values).unwrap_or_else(|| "0".into());
            let new = (!line.def.off).then(|| amount(action, line, &values).unwrap_or_else(|| "0".into()));
            match changed.iter_mut().find(|known| known.line.def.path == line.def.path) {
                _ if new.as_ref() == Some(&old) => {}
                Some(known) => known.tests.push(&action.def.label),
                None => changed.push(Restated { line, tests: vec![&action.def.label], old, new }),
            }
        }
    }
    changed
}

/// A modifier's amount with these values, as the sheet prints it.
fn amount(action: &Action, line: &Line, values: &Values) -> Option<String> {
    let Effect::Add { amount, per } = &line.effect else { return None };
    let each = if per.is_some() { " each" } else { "" };
    Some(amount_text(action, line, &amount.get(values)?.item) + each)
}

/// A unit that is in a state and still in play, and differs from a fresh one in a single field.
fn unit_in(rules: &Rules, state: &State) -> Option<Values> {
    let when = state.when.as_ref().filter(|_| !state.def.out)?;
    let fields = rules.fields.iter().filter(|field| field.is_in(when.reads));
    let mut units = fields.flat_map(|field| {
        (field.min..=field.max).take(MAX_VALUES_TRIED).map(move |value| {
            let mut unit = rules.unit();
            unit.set(field, value);
            unit
        })
    });
    units.find(|unit| when.holds(unit))
}
