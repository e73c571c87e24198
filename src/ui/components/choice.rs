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

#[derive(PartialEq, Properties)]
pub struct ChipsProps<T: PartialEq + 'static> {
    /// What is being picked. It is printed above the chips.
    pub legend: AttrValue,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub on_pick: Callback<T>,
    /// Classes for the row, such as `numbers`.
    #[prop_or_default]
    pub class: Classes,
}

/// A row of chips under its legend, of which the chosen one is pressed.
#[component]
pub fn Chips<T: Clone + PartialEq + 'static>(props: &ChipsProps<T>) -> Html {
    let ChipsProps { legend, choices, chosen, on_pick, class } = props;
    html! {
        <div class="control" role="group" aria-label={legend}>
            <div class="legend">{ legend }</div>
            <div class={classes!("chips", class.clone())}>
                for Choice { value, label, .. } in choices {
                    <button
                        type="button"
                        class="chip"
                        aria-pressed={(value == chosen).to_string()}
                        onclick={send(on_pick, value.clone())}
                    >
                        { label }
                    </button>
                }
            </div>
        </div>
    }
}

/// Choices under a heading, in a list that drops down.
#[derive(Clone, PartialEq)]
pub struct ChoiceGroup<T> {
    pub heading: AttrValue,
    pub choices: Vec<Choice<T>>,
}

#[derive(PartialEq, Properties)]
pub struct DropdownProps<T: PartialEq + 'static> {
    pub choices: Vec<Choice<T>>,
    /// More choices, after those.
    #[prop_or_default]
    pub groups: Vec<ChoiceGroup<T>>,
    /// The list shows nothing while this is none of the choices.
    pub chosen: T,
    pub on_pick: Callback<T>,
    /// For a `<label for>`, unless the list is inside its label.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// The id of a hint about it.
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
}

/// A drop-down list that always shows `chosen`, even after a pick that its owner did not take up.
#[component]
pub fn Dropdown<T: Clone + PartialEq + 'static>(props: &DropdownProps<T>) -> Html {
    let DropdownProps { choices, groups, chosen, on_pick, id, described_by } = props;
    let all = choices.iter().chain(groups.iter().flat_map(|group| &group.choices));
    let values: Vec<T> = all.map(|choice| choice.value.clone()).collect();
    let list = use_node_ref();
    let redraw = use_force_update();

    // Yew has no controlled `<select>`, and a list that has been touched ignores its options' `selected`.
    let place = values.iter().position(|value| value == chosen);
    use_effect({
        let list = list.clone();
        move || {
            if let Some(list) = list.cast::<HtmlSelectElement>() {
                list.set_selected_index(place.map_or(-1, |place| place as i32));
            }
        }
    });

    let on_pick = on_pick.clone();
    let onchange = move |event: Event| {
        let picked = usize::try_from(event.target_unchecked_into::<HtmlSelectElement>().selected_index());
        if let Some(value) = picked.ok().and_then(|place| values.get(place)) {
            on_pick.emit(value.clone());
        }
        redraw.force_update();
    };

    // On a busy page, a new list is painted before the effect has run.
    let option = |Choice { value, label, id }: &Choice<T>| {
        html! { <option value={id.clone()} selected={value == chosen}>{ label }</option> }
    };
    html! {
        <select ref={list} id={id.clone()} aria-describedby={described_by.clone()} {onchange}>
            { choices.iter().map(option).collect::<Html>() }
            for ChoiceGroup { heading, choices } in groups {
                <optgroup label={heading}>{ for choices.iter().map(option) }</optgroup>
            }
        </select>
    }
}
