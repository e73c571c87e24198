//! The widget that an embed mounts. `WidgetOptions` in `web/loader/contract.d.ts` declares its options.

#[path = "tracking.rs"]
mod tracking;

use std::rc::Rc;

use steady::data::{Data, Text, Unknown};
use steady::platform::bundle::Bundle;
use steady::platform::js;
use steady::rules::{Patch, Rules, SystemId, describe_change};
use steady::store::{BuiltInPacks, OpenError};
use steady::ui::components::problem;
use steady::ui::{Opening, Route, Widget, WidgetProps};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use self::tracking::without_tracking;
use crate::systems;

const VIEWS: [&str; 2] = ["form", "sheet"];

#[wasm_bindgen]
pub struct MountedWidget(AppHandle<Embed>);

#[wasm_bindgen]
impl MountedWidget {
    pub fn update(&mut self, options: &JsValue) {
        self.0.update(EmbedProps { widget: widget_props(options) });
    }

    pub fn destroy(self) {
        self.0.destroy();
    }
}

#[wasm_bindgen(js_name = mountWidget)]
pub fn mount_widget(element: web_sys::Element, options: &JsValue) -> MountedWidget {
    let props = EmbedProps { widget: widget_props(options) };
    MountedWidget(yew::Renderer::<Embed>::with_root_and_props(element, props).render())
}

#[derive(PartialEq, Properties)]
struct EmbedProps {
    widget: Result<WidgetProps, OpenError>,
}

/// The widget, or why it has no rules.
#[component]
fn Embed(EmbedProps { widget }: &EmbedProps) -> Html {
    match widget {
        Ok(props) => html! { <Widget ..props.clone() /> },
        Err(error) => html! { <div class="widget">{ problem(&error.to_string()) }</div> },
    }
}

fn widget_props(options: &JsValue) -> Result<WidgetProps, OpenError> {
    let text = |key| js::property(options, key).as_string().filter(|text| !text.is_empty()).map(Text::from);
    let data = |key| js::to_data(&js::property(options, key));
    let view = text("view");
    let unknown_view = view.as_ref().filter(|view| !VIEWS.contains(&&***view));
    let problems = unknown_view.map(|view| Unknown::new("view", view, VIEWS).to_string().into());
    let rules = rules(&SystemId::from(data("system").text()), &data("pack"), &data("changes"))?;
    let mut query = text("query").unwrap_or_default();
    if js::property(options, "mayHaveTracking").is_truthy() {
        query = without_tracking(&rules, &query).into();
    }
    Ok(WidgetProps {
        rules,
        opening: Opening { action: text("action"), query, sheet: view.as_deref() == Some("sheet") },
        problems: problems.into_iter().chain(text("warning").map(AttrValue::from)).collect(),
        on_result: listener(options, "onResult"),
        on_change: listener(options, "onChange").reform(|route: Route| route.to_string().as_str().into()),
    })
}

/// The system's rules, or the `pack` as a club plays it, with the `changes` that `readShared` has checked.
fn rules(system: &SystemId, pack: &Data, changes: &Data) -> Result<Rc<Rules>, OpenError> {
    if pack.is_null() {
        return systems::rules(system);
    }
    let rules = Bundle.library().compile(pack, &Patch::read(changes)?)?;
    Ok(Rc::new(Rules { describe: describe_change, ..rules }))
}

fn listener(options: &JsValue, key: &str) -> Callback<Data> {
    let function: js_sys::Function = js::property(options, key).unchecked_into();
    Callback::from(move |value| {
        // What the host page's own listener throws is not the widget's to handle.
        function.call1(&JsValue::UNDEFINED, &js::from_data(&value)).ok();
    })
}
