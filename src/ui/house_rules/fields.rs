//! The controls of a house-rule form.

use std::rc::Rc;

use yew::prelude::*;

use crate::data::{Data, Text};
use crate::rules::house::{Alternative, Control, Entry, Input, NumberBox};
use crate::ui::components::{Choice, Dropdown, Tick};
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

#[derive(PartialEq, Properties)]
pub struct FieldsProps {
    pub controls: Vec<Control>,
    /// The working copy.
    pub copy: Rc<Data>,
    pub typing: Option<Typing>,
    pub on_enter: Callback<(Control, Entry)>,
}

/// Every control, under its group's heading.
#[component]
pub fn Fields(FieldsProps { controls, copy, typing, on_enter }: &FieldsProps) -> Html {
    let field = |&(place, control): &(usize, &Control)| {
        let typed = typing.as_ref().filter(|typing| typing.path == control.path);
        // Buttons share a path, and the label of a box may change as another is typed in.
        let key = if control.is_button() { &*control.label } else { &*control.path };
        let entered = control.clone();
        html! {
            <Field
                {key}
                id={format!("field-{place}")}
                control={control.clone()}
                value={control.value(copy).clone()}
                text={typed.map_or_else(|| control.text(copy), |typing| typing.text.clone())}
                on_enter={on_enter.reform(move |entry| (entered.clone(), entry))}
            />
        }
    };
    let placed: Vec<(usize, &Control)> = controls.iter().enumerate().collect();
    // A group's key is its number, so a box keeps the focus while what is typed in it renames a heading.
    let groups = placed.chunk_by(|(_, a), (_, b)| a.group == b.group).enumerate().map(|(number, group)| {
        let fields = html! { <div class="club-fields">{ for group.iter().map(field) }</div> };
        let (_, first) = group[0];
        match &first.group {
            Some(heading) => {
                html! { <fieldset key={number}><legend>{ heading }</legend>{ fields }</fieldset> }
            }
            None => html! { <key={number}>{ fields }</> },
        }
    });
    html! { <div>{ for groups }</div> }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    id: AttrValue,
    control: Control,
    value: Data,
    /// What its box shows, if it has one.
    text: AttrValue,
    on_enter: Callback<Entry>,
}

impl FieldProps {
    fn hint_id(&self) -> Option<AttrValue> {
        self.control.hint.as_ref().map(|_| format!("{}-hint", self.id).into())
    }

    fn on_input(&self) -> Callback<InputEvent> {
        self.on_enter.reform(|event: InputEvent| Entry::Typed(typed_text(&event)))
    }
}

#[component]
fn Field(props: &FieldProps) -> Html {
    let FieldProps { id, control, value, text, on_enter } = props;
    let Control { label, hint, input, .. } = control;
    let labelled = |input: Html| {
        html! {
            <>
                <label for={id}>{ label }</label>
                { input }
                if let Some(hint) = hint {
                    <small id={props.hint_id()}>{ hint }</small>
                }
            </>
        }
    };
    let content = match input {
        Input::Button(value) => html! {
            <button type="button" class="button" onclick={send(on_enter, Entry::Picked(value.clone()))}>{ label }</button>
        },
        Input::Flag => html! {
            <Tick
                label={label.clone()}
                hint={hint.clone().map(AttrValue::from)}
                ticked={*value == Data::Flag(true)}
                on_change={on_enter.reform(Entry::Ticked)}
            />
        },
        Input::Choice(alternatives) => labelled(dropdown(props, alternatives)),
        // A chart has too many cells for each to have its own buttons.
        Input::Number(number_box) if number_box.may_be_blank => labelled(text_box(props)),
        Input::Number(_) => labelled(stepper(props)),
        Input::Words | Input::Code | Input::Die => labelled(text_box(props)),
        Input::Paragraph => labelled(html! {
            <textarea {id} dir="auto" rows="3" autocomplete="off" aria-describedby={props.hint_id()} value={text} oninput={props.on_input()} />
        }),
    };
    html! { <div class={classes!("club-field", width_class(control, text))}>{ content }</div> }
}

/// The class of a field that is narrower or wider than most.
fn width_class(control: &Control, text: &str) -> Option<&'static str> {
    let is_whole = match &control.input {
        Input::Number(number_box) => return number_box.may_be_blank.then_some("cell"),
        Input::Button(_) | Input::Flag | Input::Paragraph => true,
        Input::Choice(alternatives) => {
            control.label.len() > SHORT_LABEL
                || alternatives.iter().any(|alternative| alternative.label.len() > SHORT_LABEL)
        }
        Input::Words => control.group.is_none() || text.len() > SHORT_TEXT,
        Input::Code | Input::Die => false,
    };
    is_whole.then_some("whole")
}

fn dropdown(props: &FieldProps, alternatives: &[Alternative]) -> Html {
    let choices = alternatives.iter().map(|Alternative { value, label }| Choice::new(value.clone(), label));
    html! {
        <Dropdown<Data>
            id={props.id.clone()}
            described_by={props.hint_id()}
            choices={choices.collect::<Vec<_>>()}
            chosen={props.value.clone()}
            on_pick={props.on_enter.reform(Entry::Picked)}
        />
    }
}

fn text_box(props: &FieldProps) -> Html {
    let input = &props.control.input;
    // A phone's number pad has no minus sign.
    let inputmode = matches!(input, Input::Number(NumberBox { min: 0.., .. })).then_some("numeric");
    // A phone must not correct a number, dice or a formula.
    let is_code = *input != Input::Words;
    html! {
        <input
            id={&props.id}
            {inputmode}
            dir={(!is_code).then_some("auto")}
            autocomplete="off"
            autocapitalize={is_code.then_some("off")}
            autocorrect={is_code.then_some("off")}
            spellcheck={is_code.then_some("false")}
            aria-describedby={props.hint_id()}
            value={&props.text}
            oninput={props.on_input()}
        />
    }
}

fn stepper(props: &FieldProps) -> Html {
    let step = |sign: &str, verb: &str, by: i32| {
        let name = format!("{verb} {}", props.control.name());
        let onclick = send(&props.on_enter, Entry::Stepped(by));
        html! { <button type="button" class="button" aria-label={name} {onclick}>{ sign }</button> }
    };
    html! {
        <div class="club-number" data-counts-taps="">
            { step("−", "Lower", -1) }
            { text_box(props) }
            { step("+", "Raise", 1) }
        </div>
    }
}
