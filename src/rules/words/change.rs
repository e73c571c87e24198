//! A house rule as a sentence, in the labels and numbers that the sheet prints.

use super::amounts::band_base;
use crate::data::{Data, Text};
use crate::rules::{Change, Rules, wording};

/// Keys that tell a player nothing.
const SILENT: &str =
    "actions add bands cards cells charts decks default fields gives inputs lines off outcomes sections";

/// "Unsupported: now −2, was −1."
pub fn describe_change(rules: &Rules, change: &Change) -> String {
    let (mut words, mut place) = (Vec::new(), &rules.data);
    for key in change.path.split('.') {
        place = place.get(key);
        match place.get("label").text() {
            "" if !place.get("by").is_null() => words = vec![key],
            "" if SILENT.split(' ').any(|silent| silent == key) => {}
            "" => words.push(key),
            label => words = vec![label],
        }
    }
    let vars = || rules.actions.iter().flat_map(|action| &action.vars);
    let var = vars().find(|var| change.path.strip_suffix(".default") == Some(&*var.def.path));
    let banded = rules.actions.iter().find(|action| {
        change.path.contains(".bands")
            && crate::rules::format::patch::is_within(&change.path, &action.def.path)
    });
    let base = banded.map(|action| band_base(action, &action.defaults()));
    let show = |value: &Data| match (value, var.and_then(|var| Some(var.text(var.read(value).ok()?)))) {
        (_, Some(text)) => text,
        (Data::Number(number), _) => match (*number as i32, base) {
            (top, Some(Some(base))) => format!("up to {}", wording::number(top.saturating_add(base))),
            (top, Some(None)) => format!("up to a margin of {}", wording::signed(top)),
            (amount, _) if change.path.split('.').any(|key| key == "add") => wording::signed(amount),
            (number, _) => wording::number(number),
        },
        _ => value.to_string(),
    };
    // A table of tops, as "Routs up to 3, Shaken up to 6, then Passes".
    let bands = |table: &Data| {
        let band = |(id, top): &(Text, Data)| {
            let label = &banded?.def.outcomes.find(id)?.label;
            top.entries().is_empty().then(|| match top.text() {
                "up" => format!("then {label}"),
                _ => format!("{label} {}", show(top)),
            })
        };
        let bands: Option<Vec<String>> = table.entries().iter().map(band).collect();
        bands.filter(|bands| !bands.is_empty()).map(|bands| bands.join(", "))
    };
    let what = match (&change.was, &change.now) {
        (was, now) if was == now => "confirmed".into(),
        (_, Data::Flag(true)) if change.path.ends_with(".off") => "switched off".into(),
        (Data::Null, now @ Data::Table(_)) => match now.get("add").number() {
            Some(amount) => format!("added, {}", wording::signed(amount as i32)),
            None => "added".into(),
        },
        (_, Data::Null) => "removed".into(),
        (was, now @ Data::Table(_)) if banded.is_some() => match (bands(now), bands(was)) {
            (Some(now), Some(was)) => format!("now {now}; was {was}"),
            _ => "result bands changed".into(),
        },
        (_, Data::Table(_) | Data::List(_)) => "changed".into(),
        (Data::Null, now) => format!("now {}", show(now)),
        (was, now) => format!("now {}, was {}", show(now), show(was)),
    };
    wording::capital(&format!("{}: {what}.", wording::spaced(&words.join(", "))))
}
