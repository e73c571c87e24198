//! Picking one of several things: as a row of chips, or from a list that drops down.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::ui::events::send;

/// Something to pick, and what the player calls it.
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: AttrValue,
    /// Its `value` attribute in a drop-down list, where it has an id of its own.
    pub id: Option<AttrValue>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl ToString) -> Choice<T> {
        Choice { value, label: label.to_string().into(), id: None }
    }

    pub fn with_id(self, id: impl ToString) -> Choice<T> {
        Choice { id: Some(id.to_string().into()), ..self }
    }
}

/// Choices under a heading, in a list that drops down.
#[derive(Clone, PartialEq)]
pub struct ChoiceGroup<T> {
    pub heading: AttrValue,
    pub choices: Vec<Choice<T>>,
}

/// A row of chips under its legend, of which the chosen one is pressed.
pub fn chips<T: Clone + PartialEq + 'static>(
    legend: &str,
    choices: &[Choice<T>],
    chosen: &T,
    on_pick: &Callback<T>,
) -> Html {
    chips_of_class("chips", legend, choices, chosen, on_pick)
}

/// The same, with other classes for the row, such as `chips numbers`.
pub fn chips_of_class<T: Clone + PartialEq + 'static>(
    class: &'static str,
    legend: &str,
    choices: &[Choice<T>],
    chosen: &T,
    on_pick: &Callback<T>,
) -> Html {
    let row = html! {
        for Choice { value, label, .. } in choices {
            { chip(label, value == chosen, send(on_pick, value.clone())) }
        }
    };
    row_of_class(class, legend, row)
}

pub fn chip(label: &str, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="chip" aria-pressed={pressed.to_string()} {onclick}>{ label }</button> }
}

/// Any chips under their legend.
pub fn chip_row(legend: &str, chips: Html) -> Html {
    row_of_class("chips", legend, chips)
}

fn row_of_class(class: &'static str, legend: &str, chips: Html) -> Html {
    html! {
        <div class="control" role="group" aria-label={legend.to_string()}>
            <div class="legend">{ legend }</div>
            <div {class}>{ chips }</div>
        </div>
    }
}

/// A drop-down list that is inside its label.
pub fn dropdown<T: Clone + PartialEq + 'static>(
    choices: &[Choice<T>],
    chosen: &T,
    on_pick: Callback<T>,
) -> Html {
    html! { <Select selection={Selection::new(choices, &[], chosen, on_pick)} /> }
}

/// What a drop-down list offers and shows, whatever the type of its values.
#[derive(PartialEq)]
pub struct Selection {
    options: Html,
    /// The list shows nothing while there is none.
    chosen: Option<usize>,
    on_pick: Callback<usize>,
}

impl Selection {
    /// Offers the `choices`, and then the `groups`.
    pub fn new<T: Clone + PartialEq + 'static>(
        choices: &[Choice<T>],
        groups: &[ChoiceGroup<T>],
        chosen: &T,
        on_pick: Callback<T>,
    ) -> Selection {
        let mut values = Vec::new();
        let mut offer = |choices: &[Choice<T>]| {
            let mut options = Vec::new();
            for Choice { value, label, id } in choices {
                values.push(value.clone());
                options.push(option(label, id.clone(), value == chosen));
            }
            options
        };
        let mut options = offer(choices);
        for group in groups {
            options.push(option_group(&group.heading, offer(&group.choices)));
        }
        Selection {
            options: Html::from_iter(options),
            chosen: values.iter().position(|value| value == chosen),
            on_pick: Callback::from(move |place: usize| {
                if let Some(value) = values.get(place) {
                    on_pick.emit(value.clone());
                }
            }),
        }
    }
}

fn option(label: &AttrValue, value: Option<AttrValue>, selected: bool) -> Html {
    // On a busy page, a new list is painted before its effect has run.
    html! { <option {value} {selected}>{ label }</option> }
}

fn option_group(label: &AttrValue, options: Vec<Html>) -> Html {
    html! { <optgroup {label}>{ Html::from_iter(options) }</optgroup> }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub selection: Selection,
    /// For a `<label for>`, unless the list is inside its label.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// The id of a hint about it.
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
}

/// A drop-down list that always shows what is chosen, even after a pick that its owner did not take up.
#[component]
pub fn Select(SelectProps { selection, id, described_by }: &SelectProps) -> Html {
    let list = use_node_ref();
    let redraw = use_force_update();

    // Yew has no controlled `<select>`, and a list that has been touched ignores its options' `selected`.
    use_effect({
        let (list, chosen) = (list.clone(), selection.chosen);
        move || {
            if let Some(list) = list.cast::<HtmlSelectElement>() {
                list.set_selected_index(chosen.map_or(-1, |place| place as i32));
            }
        }
    });

    let on_pick = selection.on_pick.clone();
    let onchange = move |event: Event| {
        if let Ok(place) =
            usize::try_from(event.target_unchecked_into::<HtmlSelectElement>().selected_index())
        {
            on_pick.emit(place);
        }
        redraw.force_update();
    };
    html! {
        <select ref={list} id={id.clone()} aria-describedby={described_by.clone()} {onchange}>
            { selection.options.clone() }
        </select>
    }
}
