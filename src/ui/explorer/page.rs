//! The page itself: a tab for each test, the situation, and the two questions.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, Followed, Situation, Step};
use super::repeating::TestAfterTest;
use super::varying::AsOneThingVaries;
use crate::data::Text;
use crate::platform::{location, page};
use crate::rules::expr::Type;
use crate::rules::wording::isolated;
use crate::rules::{Action, Form, Rules, Values, Var, marks};
use crate::store::{Store, System};
use crate::ui::components::{Fold, h2, link_button, mark_tags, no_such_system, problem, system_warnings};
use crate::ui::form::{Controls, Setting};
use crate::ui::help::help_link;
use crate::ui::hooks::use_store;
use crate::ui::{FormAddress, Route};

/// The parts of a [`Route::Explorer`].
#[derive(Clone, PartialEq, Properties)]
pub struct ExplorerPageProps {
    pub form: FormAddress,
    pub varied: Option<Text>,
    pub followed: Option<Text>,
    /// The page rewrites its address at each tap, so an arrival at the same route must still start it afresh.
    pub visit_number: u32,
}

#[component]
pub fn ExplorerPage(arrival: &ExplorerPageProps) -> Html {
    let store = use_store();
    let id = &arrival.form.system;
    match (store.systems().open(id), store.systems().original(id)) {
        (Ok(system), Ok(original)) => {
            html! { <Explorer store={store.clone()} {system} {original} arrival={arrival.clone()} /> }
        }
        (Err(error), _) | (_, Err(error)) => no_such_system(&error),
    }
}

#[derive(PartialEq, Properties)]
struct ExplorerProps {
    store: Store,
    system: System,
    original: Rc<Rules>,
    arrival: ExplorerPageProps,
}

struct Explorer {
    exploration: Rc<Exploration>,
    /// It stays the same, so that the controls are drawn again only when a value changes.
    on_set: Callback<Setting>,
    /// Whether the controls start in view, since there are no odds until one of them is answered.
    opens_unanswered: bool,
}

impl Explorer {
    fn arrive(context: &Context<Self>) -> Explorer {
        let ExplorerProps { store, system, original, arrival } = context.props();
        let exploration = Exploration {
            varied: arrival.varied.clone(),
            followed: arrival.followed.as_deref().map(Followed::read),
            notation: store.preferences().notation(),
            ..Exploration::open(system.rules.clone(), original.clone(), &arrival.form)
        };
        page::set_title(&format!(
            "{}: odds of {}",
            system.rules.pack.name,
            exploration.situation.action().def.label
        ));
        let situation = &exploration.situation;
        let opens_unanswered = Form::of(situation.action()).check_answered(&situation.values).is_err();
        Explorer {
            opens_unanswered,
            exploration: Rc::new(exploration),
            on_set: context.link().callback(Step::Set),
        }
    }
}

impl Component for Explorer {
    type Message = Step;
    type Properties = ExplorerProps;

    fn create(context: &Context<Self>) -> Self {
        Explorer::arrive(context)
    }

    fn changed(&mut self, context: &Context<Self>, _: &ExplorerProps) -> bool {
        *self = Explorer::arrive(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, step: Step) -> bool {
        if let Step::PrintAs(notation) = step {
            context.props().store.preferences().set_notation(notation);
        }
        Rc::make_mut(&mut self.exploration).take(step);
        location::rewrite(self.exploration.route());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let exploration = &self.exploration;
        let Situation { rules, values, .. } = &exploration.situation;
        let action = exploration.situation.action();
        let caveats = marks::caveats(rules, action, None);
        let on_step = context.link().callback(|step| step);
        html! {
            <main class="page explorer">
                <h1 class="title">{ format!("{}: odds", rules.pack.name) }</h1>
                { tabs(exploration) }
                for message in &exploration.problems {
                    { problem(message) }
                }
                { system_warnings(&context.props().system) }
                <Fold class="situation" open={self.opens_unanswered} summary={situation(action, values)}>
                    <Controls {rules} action={action.index} values={values.clone()} on_set={&self.on_set} />
                </Fold>
                if !caveats.is_empty() {
                    <div class="basis">{ "These odds rest on: " }{ mark_tags(&caveats) }</div>
                }
                <div class="charts">
                    <section>
                        { h2("As one thing varies") }
                        <AsOneThingVaries {exploration} on_step={&on_step} />
                    </section>
                    <section>
                        { h2("Test after test") }
                        <TestAfterTest {exploration} {on_step} />
                    </section>
                </div>
                <p>{ link_button("Take this test", &Route::Form(exploration.situation.form())) }</p>
                { help_link("odds") }
            </main>
        }
    }
}

/// A link to each test that has any odds.
fn tabs(exploration: &Exploration) -> Html {
    let rules = &exploration.situation.rules;
    let afresh = |action: &Action| Route::Explorer {
        form: FormAddress::new(rules.id(), action.id(), String::new()),
        varied: None,
        followed: None,
    };
    html! {
        <nav class="tabs" aria-label="Tests">
            for action in &rules.actions {
                if action.index == exploration.situation.action {
                    <a class="tab" href={exploration.route()} aria-current="page">{ &*action.def.label }</a>
                } else if action.has_chance() {
                    <a class="tab" href={afresh(action)} aria-current="false">{ &*action.def.label }</a>
                }
            }
        </nav>
    }
}

/// What is not at its default, as the line that opens the controls.
fn situation(action: &Action, values: &Values) -> String {
    let describe = |var: &Var| match values.get(var) {
        1 if var.kind == Type::Flag => isolated(var.label()),
        value => format!("{} ({})", isolated(var.label()), isolated(&var.text(value))),
    };
    let changed = Form::of(action).offered(values).filter(|var| values.get(var) != var.default);
    let changed: Vec<String> = changed.map(describe).collect();
    if changed.is_empty() {
        "Set the situation".into()
    } else {
        format!("Set the situation: {}", changed.join(", "))
    }
}
