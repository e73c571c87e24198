//! Rules leave one phone as TOML or a token, and must reach the next unchanged.
#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use steady::data::squeeze::{Counting, Unsqueezed, squeeze, unsqueeze};
use steady::data::{Data, TomlFile};
use steady::rules::{Library, MAX_SHARED_BYTES, Patch, Shared};

const HOUSE_RULES: &str = r#"house_rules = 1
system = "pike-and-shot"

[changes]
"lines.factors.unsupported.add" = { was = -1, now = -2 }
"#;
const PACK: &str = include_str!("../rules/pike-and-shot.toml");

fn refusal(text: &str) -> String {
    Shared::read(text).unwrap_err().to_string()
}

fn table(value: impl Strategy<Value = Data>) -> impl Strategy<Value = Data> {
    prop::collection::vec(("[a-c]{1,2}|[-.\"' 1é]{0,3}", value), 0..6).prop_map(|entries| {
        Data::table(entries.iter().map(|(key, value)| (key.as_str(), value.clone())).collect())
    })
}

fn document() -> impl Strategy<Value = Data> {
    let leaf = prop_oneof![
        any::<bool>().prop_map(Data::Flag),
        any::<i64>().prop_map(Data::Number),
        "(?s).{0,40}|[\"'\\\\\n\r\t\x7f#]{0,5}".prop_map(|text| text.as_str().into()),
    ];
    table(leaf.prop_recursive(5, 60, 5, |inner| {
        prop_oneof![1 => prop::collection::vec(inner.clone(), 0..4).prop_map(Data::List), 3 => table(inner)]
    }))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, cases: 96, ..Default::default() })]

    #[test]
    fn written_toml_parses_back_in_the_same_order(data in document()) {
        let text = data.to_toml();
        prop_assert_eq!(TomlFile::parse(&text).map(|file| file.data), Ok(data), "{}", text);
    }

    #[test]
    fn any_bytes_are_squeezed_and_come_back(runs in prop::collection::vec((any::<u8>(), 1..12_usize), 0..60)) {
        let bytes: Vec<u8> = runs.into_iter().flat_map(|(byte, count)| vec![byte; count]).collect();
        prop_assert_eq!(unsqueeze(&mut Counting::default(), &squeeze(&mut Counting::default(), &bytes), bytes.len()), Unsqueezed::Bytes(bytes));
    }

    #[test]
    fn noise_is_no_code(noise in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert_eq!(unsqueeze(&mut Counting::default(), &[&[0, 1], &noise[..]].concat(), 1000), Unsqueezed::Damaged);
    }

    #[test]
    fn any_change_survives_its_token(now in document()) {
        let mut shared = Shared { system: "fubar".into(), ..Shared::default() };
        shared.patch.set(&Data::Null, "sections.club", now);
        let token = shared.token();
        prop_assert!(token.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert_eq!(Shared::read(&token), Ok(shared));
    }
}

#[test]
fn only_a_token_that_the_first_release_could_not_play_asks_it_to_update() {
    for (dice, start) in [("3d6", "1"), ("3d6kl2", "2R"), ("2d6!", "2R")] {
        let mut shared = Shared { system: "fubar".into(), ..Shared::default() };
        shared.patch.set(&Data::Null, "actions.activation.lines.dice.throw", dice.into());
        assert!(shared.token().starts_with(start), "{dice}");
        assert_eq!(Shared::read(&shared.token()), Ok(shared));
    }
}

#[test]
fn a_house_rules_file_is_written_as_documented() {
    let shared = Shared::read(HOUSE_RULES).unwrap();
    assert_eq!(
        (shared.file().as_str(), shared.file_name().as_str()),
        (HOUSE_RULES, "pike-and-shot-house-rules.toml")
    );
}

#[test]
fn a_token_is_found_in_any_link() {
    let shared = Shared::read(HOUSE_RULES).unwrap();
    let token = shared.token();
    for link in [
        format!(" https://example.org/steady/#/share/{token}\n"),
        format!("https://example.org/embed.html?system=pike-and-shot&rules={token}&view=sheet"),
        format!("https://example.org/embed.html#rules={token}"),
    ] {
        assert_eq!(Shared::read(&link).as_ref(), Ok(&shared), "{link}");
    }
}

#[test]
fn a_pack_travels_as_written_with_or_without_changes() {
    let alone = Shared::read(PACK).unwrap();
    assert_eq!((&*alone.system, alone.file().as_str()), ("pike-and-shot", PACK));
    let both = Shared { patch: Shared::read(HOUSE_RULES).unwrap().patch, ..alone.clone() };
    for shared in [alone, both] {
        assert!(shared.token().len() < PACK.len() * 3 / 5);
        assert!(shared.checked_pack(&Library::default()).is_ok());
        assert_eq!(Shared::read(&shared.token()), Ok(shared));
    }
}

#[test]
fn a_pack_cannot_bring_changes_for_another_system() {
    let shared = Shared { system: "fubar".into(), pack: PACK.into(), patch: Patch::default() };
    assert!(shared.checked_pack(&Library::default()).unwrap_err().to_string().starts_with("system: must be"));
}

#[test]
fn a_token_cut_anywhere_is_refused() {
    let token = Shared::read(HOUSE_RULES).unwrap().token();
    for length in 0..token.len() - 2 {
        assert!(refusal(&format!("#/share/{}", &token[..length])).contains("cut short"), "{length}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_the_cause() {
    for (text, cause) in [
        (format!("1{}", "z".repeat(40)), "more than the limit of 200000"),
        ("1".repeat(MAX_SHARED_BYTES + 1), "the limit is 300000"),
        (format!("# {}", "x".repeat(250_000)), "the limit is 200000"),
        ("2abc".into(), "newer version"),
        (HOUSE_RULES.replace("= 1", "= 2"), "newer version"),
        (HOUSE_RULES.replace("[changes]", "[chnages]"), "line 4: chnages: unknown key"),
        (HOUSE_RULES.replace("lines.factors.unsupported.add", "id"), "can't be changed"),
        ("title = 'Minutes'".into(), "neither"),
        (String::new(), "neither"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}

#[test]
fn a_link_that_has_been_sent_still_opens() {
    let sent = "1AABt8wZml1vewVxtpp7Rjooe-lKn3B751-g1khic9TWr1nwFit98VRXREmHy-s7aguUCrYeCjtcdGQ_UNkaO05anyuT5MibOhp-WLjDxyunf0WeaDr3sPw";
    assert_eq!(Shared::read(sent).unwrap().file(), HOUSE_RULES);
}
