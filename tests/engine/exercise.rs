//! Everything that a page asks of a pack.

use steady::game::roster::{Roster, Separator, template};
use steady::rules::explore::Question;
use steady::rules::search::{Index, Query, search};
use steady::rules::{
    Form, MAX_REPEATS, Odds, Rules, Thrown, api, forecast, marks, read_query, resolve, roll, sheet,
    write_query,
};

use crate::brute_force::sum;
use crate::sample::Sampler;

/// Draws the sheet, and works the form of each action that is `wanted`. Gives the refusals on the way.
pub fn exercise(rules: &Rules, wanted: &dyn Fn(usize) -> bool, sampler: &mut Sampler) -> Vec<String> {
    let mut refusals = Vec::new();
    assert!(sheet::blocks(rules).iter().all(|block| !block.to_string().is_empty()));
    assert!(sheet::footnotes(rules).len() >= rules.pack.notes.len());
    assert_eq!(api::describe(rules).get("id").text(), rules.id().as_str());
    assert_eq!(search(&[((), Index::new(&rules.data))], &Query::new(rules.id())).len(), 1);
    assert!(!Roster::from_text(rules, &template(rules, Separator::Comma)).unwrap().units.is_empty());
    for (_, action) in rules.actions.iter().enumerate().filter(|(index, _)| wanted(*index)) {
        marks::caveats(rules, action, Some(&action.preset()));
        let question = Question { rules, original: rules, action, values: &action.preset() };
        drop(question.variables().first().map(|var| question.as_it_varies(var)));
        drop(question.test_after_test(question.changing().next().filter(|_| sampler.below(2) == 0)));
        for mut values in sampler.values(action, 2) {
            Form::of(action).settle(&mut values);
            for var in Form::of(action).offered(&values) {
                Form::of(action).worth(&Form::of(action).choose(&values, var, var.max), var, var.min);
            }
            assert_eq!(read_query(action, &write_query(rules, action, &values)).1, []);
            if let Some(deck) = &action.deck {
                deck.draw(&mut Vec::new(), &mut values, &mut || sampler.byte());
                refusals.extend(Odds::of_next_card(action, deck, &[], &values).err());
            }
            match Odds::of(action, &values) {
                Ok(prospect) => assert!(sum(prospect.possible.iter().map(|way| &way.chance)).is_certain()),
                Err(message) => refusals.push(message),
            }
            drop(resolve(action, &values, &Thrown::Outcome(Default::default())));
            match roll(action, &values, &mut Vec::new(), &mut || sampler.byte()) {
                Ok(result) => {
                    result.follow_up(rules, action);
                    result.enemy_after(action, &rules.unit());
                    api::result(action, &result);
                }
                Err(message) => refusals.push(message),
            }
            refusals.extend(forecast(rules, action, &values, MAX_REPEATS).err());
        }
    }
    refusals.iter().map(ToString::to_string).collect()
}
