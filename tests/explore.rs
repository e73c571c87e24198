//! The odds explorer's figures.
#![cfg(not(target_arch = "wasm32"))]

use steady::dice::Chance;
use steady::rules::explore::{Bar, Figure, Question, Version};
use steady::rules::{Library, Patch, RunError, Var, read_query};

/// A line for each bar, with the series that it has.
fn lines(figure: Result<Figure, RunError>) -> Vec<String> {
    let figure = figure.unwrap();
    let line = |bar: &Bar| {
        let shares = figure.series.iter().zip(&bar.shares).filter(|(_, share)| !share.is_never());
        let shares: Vec<String> = shares.map(|(series, share)| format!("{} {share}", series.label)).collect();
        format!(
            "{}{}: {}",
            bar.label,
            if bar.version == Version::Original { " was" } else { "" },
            shares.join(", ")
        )
    };
    figure.bars.iter().map(line).collect()
}

/// Asks about a system's first action, with these numbers changed by house rules.
fn ask(
    id: &str,
    changes: &[(&str, i32)],
    query: &str,
    ask: impl Fn(Question) -> Result<Figure, RunError>,
) -> Vec<String> {
    let library = Library::from_dir("rules").unwrap();
    let (original, mut patch) = (library.rules(id).unwrap(), Patch::default());
    changes.iter().for_each(|(path, now)| patch.set(&original.data, path, (*now).into()));
    let rules = library.load_strictly(library.pack(id).unwrap(), &patch).unwrap();
    let action = &rules.actions[0];
    lines(ask(Question { rules: &rules, original: &original, action, values: &read_query(action, query).0 }))
}

fn by_first(question: Question) -> Result<Figure, RunError> {
    question.as_it_varies(question.variables()[0])
}

#[test]
fn a_house_rule_stands_beside_the_original_where_it_makes_a_difference() {
    let by_grade =
        |question: Question| question.as_it_varies(Var::find(&question.action.vars, "grade").unwrap());
    let changes = [("lines.factors.unsupported.add", -2)];
    assert_eq!(
        ask("pike-and-shot", &changes, "unsupported=true", by_grade)[2..4],
        ["Trained: Passes 5/18, Shaken 13/18", "Trained was: Passes 5/12, Shaken 7/12"]
    );
    assert_eq!(
        ask("pike-and-shot", &changes, "", by_grade),
        [
            "Raw: Passes 5/12, Shaken 7/12",
            "Trained: Passes 7/12, Shaken 5/12",
            "Veteran: Passes 13/18, Shaken 5/18"
        ]
    );
}

#[test]
fn the_original_keeps_its_own_defaults() {
    let bars = ask("pike-and-shot", &[("fields.casualty_markers.default", 1)], "", |question| {
        question.test_after_test(None)
    });
    assert_eq!(bars[..2], ["1: Unaffected 5/12, Shaken 7/12", "1 was: Unaffected 7/12, Shaken 5/12"]);
}

#[test]
fn each_test_starts_where_the_last_ended() {
    // It routs by failing on 7+, and then on 8+: 5/12 × 7/12.
    let bars = ask("pike-and-shot", &[], "", |question| question.test_after_test(None));
    assert_eq!((bars.len(), &*bars[1]), (10, "2: Unaffected 49/144, Shaken 5/12, Routed 35/144"));
}

#[test]
fn a_card_comes_from_the_whole_deck() {
    assert_eq!(ask("courage-cards", &[], "", by_first)[0], "Committed: Carries on 2/3, Courage lost 1/3");
    let bars = ask("courage-cards", &[], "", |question| question.test_after_test(None));
    assert_eq!(bars[2], "3: Unaffected 20/27, Discouraged 2/9, Broken 1/27");
}

#[test]
fn every_chart_of_every_test_has_whole_bars_and_few_series() {
    let library = Library::from_dir("rules").unwrap();
    for rules in library.ids().map(|id| library.rules(id).unwrap()) {
        for action in &rules.actions {
            let question =
                Question { rules: &rules, original: &rules, action, values: &read_query(action, "").0 };
            let varied = question.variables().into_iter().map(|var| question.as_it_varies(var));
            let repeated =
                question.changing().map(Some).chain([None]).map(|field| question.test_after_test(field));
            for figure in varied.chain(repeated) {
                let name = format!("{}/{}", rules.id(), action.id());
                let figure = figure.unwrap_or_else(|message| panic!("{name}: {message}"));
                assert!(!figure.bars.is_empty() && figure.series.len() <= 13, "{name}");
                for bar in figure.bars {
                    assert!(bar.shares.iter().sum::<Chance>().is_certain(), "{name}");
                }
            }
        }
    }
}
