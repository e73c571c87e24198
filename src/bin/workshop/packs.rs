//! The exports that read and check a club's rules, for the API and the embeds.

use steady::data::{Data, Faults};
use steady::platform::bundle::Bundle;
use steady::platform::js;
use steady::rules::{Patch, Shared};
use steady::store::BuiltInPacks;
use wasm_bindgen::prelude::*;

/// A pack's TOML as plain data. It throws every fault, each with its line.
#[wasm_bindgen(js_name = parsePack)]
pub fn parse_pack(text: &str) -> Result<JsValue, JsError> {
    let text = text.trim_start_matches('\u{feff}');
    let (pack, _) = Bundle.library().parse_own(text, &|id| Bundle.contains(&id.into()))?;
    Ok(js::from_data(&pack))
}

/// A token, a link, a house-rules file or a pack, as the `Shared` of `web/loader/contract.d.ts`.
#[wasm_bindgen(js_name = readShared)]
pub fn read_shared(text: &str) -> Result<JsValue, JsError> {
    Ok(js::from_data(&checked(&Shared::read(text)?)?))
}

/// The widget has no checker, so it is given only the changes that are in force, and a warning about the rest.
fn checked(shared: &Shared) -> Result<Data, Faults> {
    let library = Bundle.library();
    let own_pack = shared.checked_pack(&library)?;
    let mut answer =
        Data::table(vec![("system", (&shared.system).into()), ("token", shared.token().as_str().into())]);
    // The widget itself says so if there is no such system.
    if let Some(pack) = own_pack.clone().or_else(|| Bundle.fetched(&shared.system)) {
        let rules = library.load(&pack, &shared.patch)?;
        if !rules.stale.is_empty() {
            answer.set("warning", not_in_force(rules.stale.len()).as_str().into());
        }
        if own_pack.is_some() || !rules.changes.is_empty() {
            // As played, since the widget can't make a pack's words follow its house rules.
            answer.set("pack", rules.data);
            answer.set("changes", Patch(rules.changes).data());
        }
    }
    Ok(answer)
}

fn not_in_force(count: usize) -> String {
    match count {
        1 => "One of the club’s house rules is no longer in force, as it doesn’t fit these rules.".into(),
        _ => format!(
            "{count} of the club’s house rules are no longer in force, as they don’t fit these rules."
        ),
    }
}
