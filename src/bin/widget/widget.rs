//! The widget that an embed mounts. `WidgetOptions` in `web/loader/contract.d.ts` declares its options.

use std::rc::Rc;

use steady::data::{Data, Text};
use steady::platform::{catalogue, js};
use steady::rules::{Patch, Rules};
use steady::ui::{Widget, WidgetProps};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Callback};

#[wasm_bindgen]
pub struct MountedWidget(AppHandle<Widget>);

#[wasm_bindgen]
impl MountedWidget {
    pub fn update(&mut self, options: &JsValue) {
        self.0.update(props(options));
    }

    pub fn destroy(self) {
        self.0.destroy();
    }
}

#[wasm_bindgen(js_name = mountWidget)]
pub fn mount_widget(element: web_sys::Element, options: &JsValue) -> MountedWidget {
    MountedWidget(yew::Renderer::<Widget>::with_root_and_props(element, props(options)).render())
}

fn props(options: &JsValue) -> WidgetProps {
    let text = |key| Text::from(js::property(options, key).as_string().unwrap_or_default());
    let callback = |key| {
        let function: js_sys::Function = js::property(options, key).unchecked_into();
        Callback::from(move |value: Data| drop(function.call1(&JsValue::UNDEFINED, &js::from_data(&value))))
    };
    WidgetProps {
        rules: rules(
            &text("system"),
            js::to_data(&js::property(options, "pack")),
            &js::to_data(&js::property(options, "changes")),
        ),
        action: text("action"),
        view: text("view"),
        query: text("query"),
        on_result: callback("onResult"),
        on_change: callback("onChange").reform(|hash: String| hash.as_str().into()),
    }
}

fn rules(system: &str, pack: Data, changes: &Data) -> Result<Rc<Rules>, String> {
    if pack.is_null() && changes.is_null() {
        return catalogue::original(system);
    }
    let pack = if pack.is_null() { catalogue::pack(system)? } else { pack };
    let rules = Patch::read(changes).and_then(|patch| catalogue::library().load(&pack, &patch));
    rules.map(Rc::new).map_err(|faults| faults.to_string())
}
