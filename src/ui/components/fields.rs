//! The controls of a form that changes a pack, for house rules and the builder.

use yew::prelude::*;

use super::{Choice, Select, Selection, button, chips, named_button, tick};
use crate::data::{Data, Text};
use crate::rules::editing::{Alternative, Control, Entry, Input, NumberBox};
use crate::ui::events::{send, typed_text};

/// The longest label, and the longest text, that fit a field of half a phone's width.
const SHORT_LABEL: usize = 16;
const SHORT_TEXT: usize = 24;

/// The box that is being typed in. It shows exactly what was typed, where the working copy holds what that means.
#[derive(Clone, PartialEq)]
pub struct Typing {
    pub path: Text,
    pub text: String,
}

/// Every control, under its group's heading, as it stands in the working `copy`.
pub fn fields(
    controls: &[Control],
    copy: &Data,
    typing: Option<&Typing>,
    on_enter: &Callback<(Control, Entry)>,
) -> Html {
    let field = |&(place, control): &(usize, &Control)| {
        let typed = typing.filter(|typing| typing.path == control.path);
        let entered = control.clone();
        field(&Field {
            id: format!("field-{place}").into(),
            control,
            value: control.value(copy),
            text: typed.map_or_else(|| control.text(copy), |typing| typing.text.clone()).into(),
            on_enter: on_enter.reform(move |entry| (entered.clone(), entry)),
        })
    };
    let placed: Vec<(usize, &Control)> = controls.iter().enumerate().collect();
    // A group's key is its number, so a box keeps the focus while what is typed in it renames a heading.
    let groups = placed.chunk_by(|(_, a), (_, b)| a.group == b.group).enumerate().map(|(number, group)| {
        let fields = html! { <div class="club-fields">{ for group.iter().map(field) }</div> };
        let (_, first) = group[0];
        match &first.group {
            Some(heading) => {
                html! { <fieldset key={number} class="club-group"><legend>{ heading }</legend>{ fields }</fieldset> }
            }
            None => html! { <key={number}>{ fields }</> },
        }
    });
    html! { <div>{ for groups }</div> }
}

struct Field<'a> {
    id: AttrValue,
    control: &'a Control,
    value: &'a Data,
    /// What its box shows, if it has one.
    text: AttrValue,
    on_enter: Callback<Entry>,
}

impl Field<'_> {
    fn hint_id(&self) -> Option<AttrValue> {
        self.control.fault.as_ref().or(self.control.hint.as_ref()).map(|_| format!("{}-hint", self.id).into())
    }

    fn on_input(&self) -> Callback<InputEvent> {
        self.on_enter.reform(|event: InputEvent| Entry::Typed(typed_text(&event)))
    }
}

fn field(field: &Field) -> Html {
    let Field { id, control, value, text, on_enter } = field;
    let Control { label, hint, fault, input, .. } = control;
    let labelled = |input: Html| {
        html! {
            <>
                <label for={id}>{ label }</label>
                { input }
                if let Some(hint) = hint.as_ref().filter(|_| fault.is_none()) {
                    <small id={field.hint_id()}>{ hint }</small>
                }
            </>
        }
    };
    let content = match input {
        Input::Button(value) => button(label, send(on_enter, Entry::Picked(value.clone()))),
        Input::Flag => {
            tick(label, hint.as_deref(), **value == Data::Flag(true), &on_enter.reform(Entry::Ticked))
        }
        Input::Choice(alternatives) => labelled(dropdown(field, alternatives)),
        Input::Chips(alternatives) => {
            chips(label, &choices(alternatives), value, &on_enter.reform(Entry::Picked))
        }
        Input::Remark => html! { <small>{ label }</small> },
        // A chart has too many cells for each to have its own buttons.
        Input::Number(number_box) if number_box.may_be_blank => labelled(text_box(field)),
        Input::Number(_) => labelled(stepper(field)),
        Input::Words | Input::Code | Input::Die => labelled(text_box(field)),
        Input::Paragraph => labelled(html! {
            <textarea {id} dir="auto" rows="3" autocomplete="off" aria-describedby={field.hint_id()} value={text} oninput={field.on_input()} />
        }),
    };
    // Lists and buttons may share a path, and the label of a box may change as another is typed in.
    let is_typed_in = !matches!(input, Input::Button(_) | Input::Choice(_) | Input::Chips(_) | Input::Remark);
    let key = format!("{} {}", control.path, if is_typed_in { "" } else { label });
    html! {
        <div {key} class={classes!("club-field", width_class(control, text), fault.is_some().then_some("faulty"))}>
            { content }
            if let Some(fault) = fault {
                <span id={field.hint_id()} class="field-fault" role="alert">{ fault }</span>
            }
        </div>
    }
}

/// The class of a field that is narrower or wider than most.
fn width_class(control: &Control, text: &str) -> Option<&'static str> {
    let is_whole = match &control.input {
        Input::Number(number_box) => return number_box.may_be_blank.then_some("cell"),
        Input::Button(_) | Input::Chips(_) | Input::Flag | Input::Paragraph | Input::Remark => true,
        Input::Choice(alternatives) => {
            control.label.len() > SHORT_LABEL
                || alternatives.iter().any(|alternative| alternative.label.len() >= SHORT_LABEL)
        }
        Input::Words => {
            control.group.is_none() || control.label.len() > SHORT_LABEL || text.len() > SHORT_TEXT
        }
        Input::Code | Input::Die => false,
    };
    is_whole.then_some("whole")
}

fn choices(alternatives: &[Alternative]) -> Vec<Choice<Data>> {
    alternatives.iter().map(|Alternative { value, label }| Choice::new(value.clone(), label)).collect()
}

fn dropdown(field: &Field, alternatives: &[Alternative]) -> Html {
    let selection =
        Selection::new(&choices(alternatives), &[], field.value, field.on_enter.reform(Entry::Picked));
    html! { <Select id={&field.id} described_by={field.hint_id()} {selection} /> }
}

fn text_box(field: &Field) -> Html {
    let input = &field.control.input;
    // A phone's number pad has no minus sign.
    let inputmode = matches!(input, Input::Number(NumberBox { min: 0.., .. })).then_some("numeric");
    // A phone must not correct a number, dice or a formula.
    let is_code = *input != Input::Words;
    html! {
        <input
            id={&field.id}
            {inputmode}
            dir={(!is_code).then_some("auto")}
            autocomplete="off"
            autocapitalize={is_code.then_some("off")}
            autocorrect={is_code.then_some("off")}
            spellcheck={is_code.then_some("false")}
            aria-describedby={field.hint_id()}
            value={&field.text}
            oninput={field.on_input()}
        />
    }
}

fn stepper(field: &Field) -> Html {
    let step = |sign: &str, verb: &str, by: i32| {
        let name = format!("{verb} {}", field.control.name());
        let onclick = send(&field.on_enter, Entry::Stepped(by));
        named_button(sign, name, onclick)
    };
    html! {
        <div class="club-number" data-counts-taps="">
            { step("−", "Lower", -1) }
            { text_box(field) }
            { step("+", "Raise", 1) }
        </div>
    }
}
