//! Compiling without the checks, as a first visit does.

use steady::data::Data;
use steady::rules::{Change, Library, Patch, Rules, api, outcome_chances, sheet};

use crate::sample::LIBRARY;

fn assert_same_system(compiled: &Rules, loaded: &Rules) {
    let id = loaded.id();
    assert_eq!(compiled.data, loaded.data, "{id}");
    assert_eq!(api::describe(compiled), api::describe(loaded), "{id}");
    assert_eq!(sheet::blocks(compiled), sheet::blocks(loaded), "{id}");
    assert_eq!(compiled.changes, loaded.changes, "{id}");
    assert_eq!(compiled.stale, loaded.stale, "{id}");
    for (own, theirs) in compiled.actions.iter().zip(&loaded.actions) {
        assert_eq!([own.reads, own.sways, own.writes], [theirs.reads, theirs.sways, theirs.writes], "{id}");
        assert_eq!(outcome_chances(own, &own.preset()), outcome_chances(theirs, &theirs.preset()), "{id}");
    }
}

fn sound_pack() -> Data {
    Library::default().parse(include_str!("../fixtures/packs/sound.toml")).unwrap().0
}

#[test]
fn every_shipped_pack_compiles_to_the_system_that_it_loads_as() {
    LIBRARY.with(|library| {
        for pack in &library.packs {
            let compiled = library.compile(pack, &Patch::default()).unwrap();
            assert_same_system(&compiled, &library.load(pack, &Patch::default()).unwrap());
        }
    });
}

#[test]
fn changes_that_fit_are_applied_and_the_others_are_stale() {
    let fitting = Change { path: "actions.test.target".into(), was: 7.into(), now: 8.into() };
    let outdated = Change { path: "fields.hits.max".into(), was: 5.into(), now: 6.into() };
    let patch = Patch(vec![fitting.clone(), outdated.clone()]);
    let compiled = Library::default().compile(&sound_pack(), &patch).unwrap();
    assert_eq!(compiled.actions[0].target.as_ref().unwrap().fixed(), Some(8));
    assert_eq!(compiled.changes, [fitting]);
    assert_eq!(compiled.stale, [outdated]);
    assert_same_system(&compiled, &Library::default().load(&sound_pack(), &patch).unwrap());
}

#[test]
fn a_pack_that_can_not_be_compiled_gives_one_plain_fault() {
    for (path, value) in [("actions.test.target", "hit + 1"), ("fields.hits.max", "nine")] {
        let mut pack = sound_pack();
        pack.set_at(path, value.into());
        let faults = Library::default().compile(&pack, &Patch::default()).err().unwrap();
        assert_eq!(faults.to_string(), "these rules have a fault, and can't be used", "{path}");
    }
}
