//! The controls of a house-rule form.

use yew::prelude::*;

use super::Intent;
use super::pieces::{action, label, on_input, select, text_box, verbatim};
use crate::data::Data;
use crate::rules::house::{Control, Input};
use crate::ui::parts::{all, group, keyed, send, tag, text, text_if_any, toggle, with};

/// Every control, under its group's heading. `typing` is the place and raw text of the box last typed in.
pub fn fields(
    controls: &[Control],
    draft: &Data,
    typing: Option<&(usize, String)>,
    intent: &Callback<Intent>,
) -> Html {
    let (mut groups, mut place) = (Vec::new(), 0);
    for neighbours in controls.chunk_by(|a, b| a.group == b.group) {
        let mut fields = Vec::new();
        for control in neighbours {
            let typed = typing.filter(|(at, _)| *at == place).map(|(_, typed)| typed.clone());
            fields.push(field(control, place, draft, &typed.unwrap_or_else(|| control.text(draft)), intent));
            place += 1;
        }
        let fields = group("div", "club-fields", fields);
        let piece = match &*neighbours[0].group {
            "" => fields,
            title => group("fieldset", "", vec![text("legend", "", title), fields]),
        };
        // Keyed by place, so that a box keeps the focus while what is typed in it renames a heading.
        groups.push(keyed(&groups.len().to_string(), piece));
    }
    tag("div", "", all(groups))
}

fn field(control: &Control, place: usize, draft: &Data, shown: &str, intent: &Callback<Intent>) -> Html {
    let (id, oninput) = (format!("field-{place}"), on_input(intent, Some(place)));
    let hint_id = format!("{id}-hint");
    let described =
        |element| if control.hint.is_empty() { element } else { with(element, "aria-describedby", &hint_id) };
    let input = |name| described(text_box(name, &id, shown, oninput.clone()));
    let (class, body) = match &control.input {
        Input::Button(_) => {
            ("club-field whole", action(&control.label, intent, Intent::Enter(place, String::new())))
        }
        Input::Flag => {
            let ticked = *control.value(draft) == Data::Flag(true);
            let tap = send(intent, Intent::Enter(place, if ticked { "false" } else { "true" }.into()));
            (
                "club-field whole",
                described(toggle("tick", text("span", "label", &control.label), ticked, tap)),
            )
        }
        Input::Choice(options) => {
            let chosen = options.iter().position(|(value, _)| value == control.value(draft)).unwrap_or(0);
            let options: Vec<_> =
                options.iter().enumerate().map(|(at, option)| (at.to_string(), &*option.1)).collect();
            let is_long = control.label.len() > 16 || options.iter().any(|option| option.1.len() > 16);
            let list = described(select(&id, &options, &chosen.to_string(), oninput.clone()));
            (if is_long { "club-field whole" } else { "club-field" }, list)
        }
        // A chart has too many cells for each to have its own buttons.
        Input::Number { blank: true, .. } => {
            ("club-field cell", with(input("input"), "inputmode", "numeric"))
        }
        Input::Number { min, .. } => {
            let step = |sign, word, by| {
                with(
                    action(sign, intent, Intent::Step(place, by)),
                    "aria-label",
                    &format!("{word} {}", control.name()),
                )
            };
            // A phone's number pad has no minus sign.
            let number = with(input("input"), "inputmode", if *min < 0 { "text" } else { "numeric" });
            (
                "club-field",
                group("div", "club-number", vec![step("−", "Lower", -1), number, step("+", "Raise", 1)]),
            )
        }
        Input::Words if control.group.is_empty() || shown.len() > 24 => ("club-field whole", input("input")),
        Input::Words => ("club-field", input("input")),
        Input::Paragraph => ("club-field whole", with(input("textarea"), "rows", "3")),
        Input::Code => ("club-field", verbatim(input("input"))),
    };
    let is_named = matches!(control.input, Input::Button(_) | Input::Flag);
    let name = if is_named { Html::default() } else { label(&id, &control.label) };
    let hint = with(text_if_any("small", "", &control.hint), "id", &hint_id);
    keyed(
        &format!("{} {}", control.path, if is_named { &control.label } else { "" }),
        group("div", class, vec![name, body, hint]),
    )
}
