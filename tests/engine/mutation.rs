//! Seeded fuzzing: the shipped packs, damaged as text, as data and by house rules. Whatever still loads
//! must work. `STEADY_ROUNDS=n` runs more.

use std::panic::{AssertUnwindSafe, catch_unwind};

use steady::data::Data;
use steady::rules::{Faults, Patch, Rules};

use crate::exercise::exercise;
use crate::sample::{LIBRARY, Sampler};

const NUMBERS: [i64; 12] = [0, 1, -1, 2, 7, 100, 101, 1000, -9999, 1_000_000_000, -1_000_000_000, i64::MIN];
const TEXTS: &str = "|up|pool|score|target|margin|band|face|100d6|d100|0d6|2147483647|-2147483647 - 1|true|false|\
    score * 2147483647|{|{_}|é|'|side|house|after|nothing|example";

/// Runs rounds on every pack, and insists that some damaged packs load and some don't.
fn fuzz(damage: impl Fn(&Data, &mut Sampler, &mut String) -> Result<Rules, Faults>) {
    let rounds = std::env::var("STEADY_ROUNDS").map_or(20, |rounds| rounds.parse().unwrap());
    let (mut sampler, mut loaded, mut tried) = (Sampler::new(), 0, 0);
    for pack in LIBRARY.with(|library| library.packs.clone()) {
        let pack = LIBRARY.with(|library| library.complete(&pack).unwrap());
        for _ in 0..rounds {
            let mut what = String::new();
            let round = catch_unwind(AssertUnwindSafe(|| match damage(&pack, &mut sampler, &mut what) {
                Ok(rules) => {
                    exercise(&rules, &|_| true, &mut sampler);
                    loaded += usize::from(rules.stale.is_empty());
                }
                Err(faults) => {
                    assert!(!faults.is_empty() && faults.0.iter().all(|fault| !fault.message.is_empty()))
                }
            }));
            assert!(round.is_ok(), "{}: {what}", pack.get("id"));
            tried += 1;
        }
    }
    assert!(loaded > tried / 20 && loaded < tried, "{loaded} of {tried} loaded");
}

fn paths(data: &Data, path: &str, all: &mut Vec<String>) {
    for (key, value) in data.entries() {
        let path = format!("{path}{}{key}", if path.is_empty() { "" } else { "." });
        paths(value, &path, all);
        // Words are most of a pack, and damage to them tries little.
        if !matches!(&**key, "text" | "label") {
            all.push(path);
        }
    }
}

/// A path, and a new value for it.
fn change(pack: &Data, sampler: &mut Sampler) -> (String, Data) {
    let mut all = Vec::new();
    paths(pack, "", &mut all);
    let (path, other) = (sampler.pick(&all).clone(), sampler.pick(&all).clone());
    let key = |path: &str| path.rsplit('.').next().unwrap().to_string();
    let alike: Vec<&String> = all.iter().filter(|known| key(known) == key(&path)).collect();
    let value = match (sampler.below(8), pack.at(&path)) {
        (0, _) => Data::Null,
        (1, _) => pack.at(&other).clone(),
        (2, _) => pack.at(sampler.pick(&alike).as_str()).clone(),
        (3, Data::Table(_)) => return (format!("{path}.{}", key(&other)), pack.at(&other).clone()),
        (_, Data::Number(_)) => Data::Number(*sampler.pick(&NUMBERS)),
        (_, Data::Flag(flag)) => Data::Flag(!flag),
        (_, Data::List(items)) => items.iter().map(|_| sampler.pick(items).clone()).skip(1).collect(),
        (4, Data::Text(text)) => format!("({text}) * {}", sampler.pick(&NUMBERS)).as_str().into(),
        (5, _) => key(&other).as_str().into(),
        _ => (*sampler.pick(&TEXTS.split('|').collect::<Vec<_>>())).into(),
    };
    (path, value)
}

#[test]
fn damaged_data_is_refused_or_works() {
    fuzz(|pack, sampler, what| {
        let mut damaged = pack.clone();
        for _ in 0..=sampler.below(2) {
            let (path, value) = change(pack, sampler);
            *what += &format!("{path} = {}; ", value.to_json());
            damaged.set_at(&path, value);
        }
        let compiled = LIBRARY.with(|library| library.compile(&damaged, &Patch::default()));
        let loaded = LIBRARY.with(|library| library.load(&damaged, &Patch::default()));
        assert!(compiled.is_ok() || loaded.is_err(), "whatever loads must compile");
        loaded
    });
}

#[test]
fn no_house_rule_stops_a_pack_from_loading() {
    fuzz(|pack, sampler, what| {
        let mut patch = Patch::default();
        for _ in 0..=sampler.below(4) {
            let (path, value) = change(pack, sampler);
            patch.set(pack, &path, value);
        }
        *what = patch.data().to_json();
        let patch = Patch::read(&patch.data())?;
        let rules = LIBRARY.with(|library| library.load(pack, &patch)).unwrap();
        // Other dice for a pool are kept as changes to its count and its sides, of which there may be none or two.
        if !patch.0.iter().any(|change| change.path.ends_with(".throw")) {
            assert_eq!(rules.changes.len() + rules.stale.len(), patch.0.len());
        }
        Ok(rules)
    });
}

#[test]
fn damaged_text_is_refused_by_line_or_works() {
    fuzz(|pack, sampler, what| {
        let mut bytes = std::fs::read(format!("rules/{}.toml", pack.get("id").text())).unwrap();
        let (at, from) = (sampler.below(bytes.len()), sampler.below(bytes.len()));
        let new = match sampler.below(3) {
            0 => vec![sampler.byte()],
            1 => vec![*sampler.pick(b"[]{}\"'.,=\n\\#-0")],
            _ => bytes[from..].iter().copied().take(sampler.below(60)).collect(),
        };
        let end = bytes.len().min(at + sampler.below(4));
        *what = format!("bytes {at}..{end} = {new:?}");
        bytes.splice(at..end, new);
        let loaded = LIBRARY.with(|library| library.parse(&String::from_utf8_lossy(&bytes)));
        loaded.map(|(_, rules)| rules).inspect_err(|faults| assert!(faults.0[0].line.is_some(), "{faults}"))
    });
}
