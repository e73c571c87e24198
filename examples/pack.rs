//! Checks packs in `rules/`, and prints each one's sheet and opening forms as text.
//!
//! `cargo run --example pack -- pike-and-shot tercios`

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use steady::rules::{Form, Library, Odds, read_query, sheet};

    let (library, faults) = Library::survey("rules")?;
    for id in std::env::args().skip(1) {
        let file = format!("{id}.toml");
        let own = faults.iter().filter(|fault| fault.file == file || fault.file.starts_with("shared/"));
        own.for_each(|fault| println!("FAULT {fault}"));
        let Ok(rules) = library.rules(&id) else {
            println!("######## {id} did not load");
            continue;
        };
        println!("######## {}", rules.pack.name);
        sheet::blocks(&rules).iter().for_each(|block| print!("{block}"));
        for mark in sheet::footnotes(&rules) {
            println!("[{} {}] {}", mark.kind.label(), mark.number.unwrap_or(0), mark.text);
        }
        for action in &rules.actions {
            let values = read_query(action, "").0;
            let prospect = Odds::of(action, &values)?;
            let controls: Vec<&str> = Form::of(action).offered(&values).map(|var| var.id()).collect();
            println!("FORM {}: {} | asks: {}", action.id(), prospect.headline, controls.join(", "));
            for way in prospect.possible {
                println!(
                    "  [{} {}] {}",
                    way.range.unwrap_or_default(),
                    action.outcomes[way.outcome].def.label,
                    way.chance.percent()
                );
            }
        }
    }
    Ok(())
}
