//! Everything that a page asks of a pack.

use steady::game::roster::{Roster, template};
use steady::rules::explore::Question;
use steady::rules::search::Index;
use steady::rules::{MAX_REPEATS, Rules, Thrown, api};

use crate::brute_force::sum;
use crate::sample::Sampler;

/// Draws the sheet, and works the form of each action that is `wanted`. Gives the refusals on the way.
pub fn exercise(rules: &Rules, wanted: &dyn Fn(usize) -> bool, sampler: &mut Sampler) -> Vec<String> {
    let mut refusals = Vec::new();
    assert!(rules.sheet().iter().all(|block| !block.to_string().is_empty()));
    assert!(rules.footnotes().len() >= rules.pack.notes.len());
    assert_eq!(api::describe(rules).get("id").text(), rules.id());
    assert!(Index::new(&rules.data).find(rules.id()).is_some());
    assert!(!Roster::from_text(rules, &template(rules)).unwrap().units.is_empty());
    for (_, action) in rules.actions.iter().enumerate().filter(|(index, _)| wanted(*index)) {
        rules.caveats(action, Some(&action.preset()));
        let question = Question { rules, original: rules, action, values: &action.preset() };
        drop(question.variables().first().map(|var| question.as_it_varies(var)));
        drop(question.test_after_test(question.changing().next().filter(|_| sampler.below(2) == 0)));
        for mut values in sampler.values(action, 2) {
            action.settle(&mut values);
            for var in action.offered(&values) {
                action.worth(&action.choose(&values, var, var.max), var, var.min);
            }
            assert_eq!(action.from_query(&rules.query(action, &values)).1, [""; 0]);
            if let Some(deck) = &action.deck {
                deck.draw(&mut Vec::new(), &mut values, &mut || sampler.byte());
                refusals.extend(action.deck_odds(deck, &[], &values).err());
            }
            match action.prospect(&values) {
                Ok(prospect) => assert!(sum(prospect.possible.iter().map(|way| &way.chance)).is_certain()),
                Err(message) => refusals.push(message),
            }
            drop(action.resolve(&values, &Thrown::Outcome(0)));
            match action.roll(&values, &mut Vec::new(), &mut || sampler.byte()) {
                Ok(result) => {
                    rules.follow_up(action, &result);
                    action.enemy_after(&result, &rules.unit());
                    api::result(action, &result);
                }
                Err(message) => refusals.push(message),
            }
            refusals.extend(rules.forecast(action, &values, MAX_REPEATS).err());
        }
    }
    refusals
}
