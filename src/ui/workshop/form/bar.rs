//! The bar under the thumb: what to throw, what is needed, the odds, and the buttons that take the test.

use std::rc::Rc;

use yew::prelude::*;

use super::Taken;
use crate::data::Text;
use crate::dice::Chance;
use crate::platform::entropy;
use crate::rules::{
    Action, Deck, Form, Odds, Progress, Reading, Rules, Step, Throw, Thrown, Values, resolve, wording,
};
use crate::ui::parts::{
    all, button, group, named, plain, problem, send, tag, text, text_if_any, toggle, with,
};
use crate::ui::workshop::marks;

#[derive(Clone, PartialEq, Properties)]
pub struct BarProps {
    pub rules: Rc<Rules>,
    /// The index of the action.
    pub action: usize,
    pub values: Values,
    /// The cards that are out of the action's deck.
    #[prop_or_default]
    pub drawn: Vec<Text>,
    /// Whether the buttons for real dice lead, rather than Roll.
    pub own_dice: bool,
    pub on_own_dice: Callback<bool>,
    pub on_taken: Callback<Taken>,
}

#[derive(Clone)]
pub enum Tap {
    ShowOdds,
    Roll,
    Draw,
    /// A real card, by the value that it gives.
    Card(i32),
    Outcome(crate::rules::OutcomeIndex),
    /// Starts or stops entering real dice throw by throw.
    Enter(bool),
    Read(Reading),
}

/// Put it last in a `div.dock`, which sticks to the foot of the screen.
pub struct RollBar {
    odds_open: bool,
    /// The real dice entered so far, while that is being done throw by throw.
    entered: Option<Vec<Reading>>,
    refusal: Option<String>,
}

impl Component for RollBar {
    type Message = Tap;
    type Properties = BarProps;

    fn create(_: &Context<Self>) -> Self {
        RollBar { odds_open: false, entered: None, refusal: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &BarProps) -> bool {
        let props = context.props();
        if props.values != old.values || props.action != old.action || props.rules != old.rules {
            (self.entered, self.refusal) = (None, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, tap: Tap) -> bool {
        let props = context.props();
        let (action, mut values) = (&props.rules.actions[props.action], props.values.clone());
        let taken = match (tap, &action.deck) {
            (Tap::ShowOdds, _) => {
                self.odds_open = !self.odds_open;
                Ok(None)
            }
            (Tap::Enter(on), _) => {
                self.entered = on.then(Vec::new);
                Ok(None)
            }
            (Tap::Draw, Some(deck)) => {
                let mut drawn = props.drawn.clone();
                deck.draw(&mut drawn, &mut values, &mut entropy::byte);
                Taken::roll(action, &values, Vec::new())
                    .map(|taken| Some(Taken { drawn: Some(drawn), ..taken }))
            }
            (Tap::Card(value), Some(deck)) => {
                values.set(&deck.supplies, value);
                Taken::roll(action, &values, Vec::new()).map(|taken| Some(Taken { real: true, ..taken }))
            }
            (Tap::Outcome(outcome), _) => Taken::record(action, &values, Thrown::Outcome(outcome)),
            (Tap::Read(reading), _) => {
                let entered = self.entered.get_or_insert_default();
                entered.push(reading);
                Taken::record(action, &values, Thrown::Dice(entered.clone()))
            }
            _ => Taken::roll(action, &values, Vec::new()).map(Some),
        };
        self.refusal = taken.as_ref().err().cloned();
        if taken != Ok(None) {
            (self.entered, self.odds_open) = (None, false);
        }
        if let Ok(Some(taken)) = taken {
            props.on_taken.emit(taken);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let action = &props.rules.actions[props.action];
        let tap = context.link().callback(|tap| tap);
        let deck = action.deck.as_ref().filter(|_| action.exemption(&props.values).is_none());
        let prospect = match deck {
            Some(deck) => Odds::of_next_card(action, deck, &props.drawn, &props.values),
            None => Odds::of(action, &props.values),
        };
        let prospect = match prospect {
            Ok(prospect) => prospect,
            Err(message) => return tag("div", "bar", problem(&message.to_string())),
        };
        let chancy = deck.is_some() || prospect.throw.is_some();
        let buttons = match (&self.entered, deck, &prospect.throw) {
            (Some(entered), ..) => entry(action, &props.values, entered, &tap),
            (_, Some(deck), _) => leading(props, once("Draw", Tap::Draw, &tap), cards(deck, &tap), false),
            (_, _, Some(throw)) => leading(
                props,
                once("Roll", Tap::Roll, &tap),
                real_dice(action, &prospect, throw, &tap),
                prospect.needs_dice,
            ),
            _ => tag("div", "throws", once("Apply", Tap::Roll, &tap)),
        };
        let odds = if self.odds_open && chancy {
            let lead = toggle(
                "tick",
                text("span", "label", "Put my own dice first"),
                props.own_dice,
                send(&props.on_own_dice, !props.own_dice),
            );
            group("div", "odds", vec![odds_bars(action, &prospect), lead])
        } else {
            Html::default()
        };
        let headline = if chancy {
            self.headline(action, &props.values, &prospect, &tap)
        } else {
            verdict(action, &props.values, &prospect)
        };
        let caveats = crate::rules::marks::caveats(&props.rules, action, Some(&props.values));
        let head = group("div", "bar-head", vec![headline, marks::tags(&caveats)]);
        group(
            "div",
            "bar",
            vec![odds, head, self.refusal.as_deref().map(problem).unwrap_or_default(), buttons],
        )
    }
}

impl RollBar {
    fn headline(&self, action: &Action, values: &Values, prospect: &Odds, tap: &Callback<Tap>) -> Html {
        let goal = if action.def.goal.is_empty() { "to pass" } else { &action.def.goal };
        let need = match prospect.good.as_ref().map(Chance::percent) {
            Some(chance) => vec![
                text("span", "", &format!("{}: ", prospect.headline)),
                text("b", "", &chance),
                text("small", "", &format!(" {goal}")),
            ],
            None => vec![text("span", "", &prospect.headline)],
        };
        let need = with(with(group("span", "need", need), "aria-live", "polite"), "aria-atomic", "true");
        let applied: Vec<String> = Step::before_throwing(action, values)
            .iter()
            .map(|step| format!("{}\u{a0}{}", step.label, step.text))
            .collect();
        let applied = text_if_any("small", "applied", &applied.join(" · "));
        let opener = button("headline", all(vec![need, applied]), send(tap, Tap::ShowOdds));
        with(opener, "aria-expanded", if self.odds_open { "true" } else { "false" })
    }
}

/// What will happen where nothing is left to chance, and why.
fn verdict(action: &Action, values: &Values, prospect: &Odds) -> Html {
    let outcome = prospect.possible.first().map_or("", |way| &action.outcomes[way.outcome].def.label);
    let why = match action.exemption(values) {
        Some(case) => {
            let deciding: Vec<&str> = Form::of(action)
                .offered(values)
                .filter(|var| var.is_in(case.when.reads))
                .map(|var| &**var.label())
                .collect();
            format!("{}. Decided by: {}.", case.def.text.trim_end_matches('.'), deciding.join(", "))
        }
        None if action.has_dice() => "No dice are left to throw.".into(),
        None => "No dice are thrown.".into(),
    };
    with(
        group("div", "headline", vec![text("span", "need", outcome), text("small", "", &why)]),
        "aria-live",
        "polite",
    )
}

/// Each possible outcome's range and chance, as bars.
pub fn odds_bars(action: &Action, prospect: &Odds) -> Html {
    let rows = prospect.possible.iter().map(|way| {
        let outcome = &action.outcomes[way.outcome].def;
        let meter = with(
            with(text("progress", "", ""), "max", "1000"),
            "value",
            &way.chance.parts_in(1000).to_string(),
        );
        let label = group(
            "span",
            "",
            vec![
                text("span", "", &outcome.label),
                text_if_any("small", "", way.range.as_deref().unwrap_or_default()),
            ],
        );
        let exact = with(text("b", "", &way.chance.percent()), "title", &way.chance.to_string());
        with(
            group("li", "", vec![label, with(meter, "aria-hidden", "true"), exact]),
            "data-tone",
            outcome.tone.map_or("", |tone| tone.as_str()),
        )
    });
    group("ul", "odds-bars", rows.collect())
}

/// The main button. The second half of a double tap does nothing.
fn once(label: &str, message: Tap, tap: &Callback<Tap>) -> Html {
    let tap = tap.clone();
    button(
        "button roll",
        plain(label),
        Callback::from(move |event: MouseEvent| {
            if event.detail() < 2 {
                tap.emit(message.clone());
            }
        }),
    )
}

fn leading(props: &BarProps, roll: Html, real: Vec<Html>, are_numbers: bool) -> Html {
    let crowded = real.len() > 3;
    let real =
        named(group("div", if are_numbers { "real numbers" } else { "real" }, real), "Record your own throw");
    match (props.own_dice, crowded) {
        (true, true) => group("div", "throws own-first crowded", vec![real, roll]),
        (true, false) => group("div", "throws own-first", vec![real, roll]),
        (false, true) => group("div", "throws crowded", vec![roll, real]),
        (false, false) => group("div", "throws", vec![roll, real]),
    }
}

fn answer(range: &str, label: &str, tone: &str, onclick: Callback<MouseEvent>) -> Html {
    let content = all(vec![text_if_any("b", "", range), plain(" "), text_if_any("span", "", label)]);
    with(button("answer", content, onclick), "data-tone", tone)
}

fn cards(deck: &Deck, tap: &Callback<Tap>) -> Vec<Html> {
    let var = &deck.supplies;
    (var.min..=var.max)
        .take(40)
        .map(|value| answer("", &var.text(value), "", send(tap, Tap::Card(value))))
        .collect()
}

/// A button for each outcome, or for each number where the outcome alone would not be enough.
fn real_dice(action: &Action, prospect: &Odds, throw: &Throw, tap: &Callback<Tap>) -> Vec<Html> {
    if prospect.needs_dice {
        return numbers(throw, tap);
    }
    let mut buttons: Vec<Html> = Vec::new();
    for way in &prospect.possible {
        let outcome = &action.outcomes[way.outcome].def;
        buttons.push(answer(
            way.range.as_deref().unwrap_or_default(),
            &outcome.label,
            outcome.tone.map_or("", |tone| tone.as_str()),
            send(tap, Tap::Outcome(way.outcome)),
        ));
    }
    if prospect.several_throws {
        buttons.push(answer("", "Enter dice", "", send(tap, Tap::Enter(true))));
    }
    buttons
}

fn numbers(throw: &Throw, tap: &Callback<Tap>) -> Vec<Html> {
    let readings =
        Reading::all_of(throw).into_iter().map(|reading| (reading, reading.number(), ())).take(200);
    readings
        .map(|(reading, number, _)| {
            button("answer number", plain(&wording::number(number)), send(tap, Tap::Read(reading)))
        })
        .collect()
}

/// Asks for the next throw of the player's own dice.
fn entry(action: &Action, values: &Values, entered: &[Reading], tap: &Callback<Tap>) -> Html {
    let Ok(Progress::Needs(throw)) = resolve(action, values, &Thrown::Dice(entered.to_vec())) else {
        return Html::default();
    };
    let so_far: Vec<String> = entered
        .iter()
        .map(|(Reading::Face(number) | Reading::Total(number))| wording::number(*number))
        .collect();
    let so_far = if so_far.is_empty() { String::new() } else { format!("So far: {}. ", so_far.join(", ")) };
    let name = if throw.label.is_empty() { "Your throw" } else { &throw.label };
    let wanted = if throw.is_single() {
        ""
    } else if throw.counts.is_empty() {
        ", the total"
    } else {
        ", how many count"
    };
    let prompt =
        with(text("p", "prompt", &format!("{so_far}{name} ({}{wanted}):", throw.text())), "role", "status");
    let mut buttons = numbers(&throw, tap);
    buttons.push(answer("", "Cancel", "", send(tap, Tap::Enter(false))));
    group("div", "throws crowded own-first", vec![prompt, group("div", "real numbers", buttons)])
}
