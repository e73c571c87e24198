//! A whole form for a quick roll, with no game set up.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::bar::RollBar;
use super::controls::{Controls, Setting};
use super::result::ResultCard;
use crate::platform::page;
use crate::play::{QuickRoll, QuickTap, Refusal, Tap, Who};
use crate::rules::Form;
use crate::rules::wording::isolated;
use crate::ui::components::Fold;
use crate::ui::events::send;

#[derive(PartialEq, Properties)]
pub struct QuickFormProps {
    pub roll: Rc<QuickRoll>,
    pub on_tap: Callback<QuickTap>,
    /// Why the latest tap did nothing.
    pub refusal: Option<Refusal>,
    /// What else the latest tap did.
    #[prop_or_default]
    pub notice: Option<AttrValue>,
    pub own_dice_first: bool,
    pub on_own_dice_first: Callback<bool>,
    /// The rule for the form, in print.
    pub rule: Html,
    /// Whether that is unfolded.
    #[prop_or_default]
    pub is_rule_open: bool,
    #[prop_or_default]
    pub on_rule_toggled: Callback<bool>,
    /// What goes under the controls.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn QuickForm(props: &QuickFormProps) -> Html {
    let QuickFormProps {
        roll,
        on_tap,
        refusal,
        notice,
        own_dice_first,
        on_own_dice_first,
        rule,
        is_rule_open,
        on_rule_toggled,
        children,
    } = props;
    let (test, rules, action) = (roll.test(), roll.rules(), roll.test().action());
    let on_set = use_callback(on_tap.clone(), |setting: Setting, on_tap| {
        on_tap.emit(QuickTap::Test(setting.tap_for(Who::Everyone)));
    });
    let on_test_tap = on_tap.reform(QuickTap::Test);
    let values = test.values(Who::Everyone);
    let has_controls = Form::of(action).offered(values).next().is_some();
    let form = use_result_in_view(roll.result().map(|_| roll.result_count()));

    html! {
        <div class="form" ref={form}>
            <div class="form-layout">
                <div class="form-body">
                    <Controls {rules} action={action.index} values={values.clone()} {on_set} />
                    if !action.def.text.is_empty() {
                        <p class="lede">{ &*action.def.text }</p>
                    }
                    <div class="form-buttons">
                        if has_controls {
                            <button type="button" class="button" onclick={send(on_tap, QuickTap::Clear)}>
                                { "Clear the form" }
                            </button>
                        }
                        if !test.drawn().is_empty() {
                            <button type="button" class="button" onclick={send(&on_test_tap, Tap::Reshuffle)}>
                                { "Reshuffle the deck" }
                            </button>
                        }
                    </div>
                    <Fold class="rule" summary="The rule in full" lazy=true open={is_rule_open} on_toggle={on_rule_toggled}>
                        { rule.clone() }
                    </Fold>
                    <div>
                        if !roll.log().is_empty() {
                            <Fold summary="Earlier results">
                                <ol class="log">for line in roll.log().iter().rev() { <li>{ &**line }</li> }</ol>
                            </Fold>
                        }
                    </div>
                    { children.clone() }
                </div>
                <div class="dock">
                    <div class="outcome" role="status">
                        for notice in notice.iter().map(ToString::to_string).chain(overrides(roll)) {
                            <p class="dock-note">{ notice }</p>
                        }
                        if roll.result().is_some() {
                            // Each result is drawn afresh, so that its dice tumble and it is announced.
                            <key={roll.result_count()}>
                                <ResultCard {test} place=0 on_tap={&on_test_tap} />
                                { ways_on(roll, on_tap) }
                            </>
                        }
                    </div>
                    <RollBar {test} on_tap={on_test_tap} refusal={refusal.clone()} {own_dice_first} {on_own_dice_first} />
                </div>
            </div>
        </div>
    }
}

/// A sentence for each of the house's values that a link, or a tap that is not kept, has set against the rules.
fn overrides(roll: &QuickRoll) -> impl Iterator<Item = String> {
    let values = roll.test().values(Who::Everyone);
    roll.house_values_overridden().map(|var| {
        let in_rules = var.text(var.default);
        format!(
            "{} on this form, where the rules have {}.",
            var.labelled(values.get(var)),
            isolated(&in_rules)
        )
    })
}

/// The buttons under a result.
fn ways_on(roll: &QuickRoll, on_tap: &Callback<QuickTap>) -> Html {
    html! {
        <div class="ways-on">
            if let Some(next) = roll.follow_up() {
                <button type="button" class="button primary follow-up" onclick={send(on_tap, QuickTap::FollowUp)}>
                    { format!("Next: {}", roll.rules().actions[next.action].def.label) }
                </button>
            }
            <button type="button" class="button" onclick={send(on_tap, QuickTap::NextUnit)}>{ "Next unit" }</button>
            <button type="button" class="button" onclick={send(on_tap, QuickTap::SameUnit)}>{ "Same unit again" }</button>
            <button
                type="button"
                class="button close"
                aria-label="Close the result"
                onclick={send(on_tap, QuickTap::Test(Tap::CloseResult))}
            />
        </div>
    }
}

/// Scrolls each new `result` into view. When one goes and takes the keyboard's focus with it, Roll gets the focus. The
/// ref is for the form.
#[hook]
fn use_result_in_view(result: Option<usize>) -> NodeRef {
    let form = use_node_ref();
    // A result that is there from the start scrolls nothing, since no tap has brought it.
    let latest = use_mut_ref(|| result);
    use_effect_with((result, form.clone()), move |(result, form)| {
        let earlier = latest.replace(*result);
        let Some(form) = form.cast::<Element>().filter(|_| earlier != *result) else { return };
        let part = |selector| form.query_selector(selector).ok().flatten();
        if result.is_some() {
            // One that is taller than the screen shows its heading.
            [".outcome", ".result-head"].into_iter().filter_map(part).for_each(|part| page::show(&part));
        }
        if earlier.is_some()
            && form.matches(":focus-within") == Ok(false)
            && let Some(roll) = part(".roll")
        {
            page::focus(&roll);
        }
    });
    form
}
