//! The plain sheets: the app's own sheet component, rendered to HTML that needs no script.

use std::{path::Path, rc::Rc};

use anyhow::{Result, anyhow};
use steady::{
    rules::{Library, Rules},
    store::{BuiltInPacks, by_period},
    ui::{Sheet, components::qr_code},
};
use yew::prelude::*;

use crate::{
    files::{Files, read},
    markup::to_text,
    pages, styles,
};

/// The contents of `sheets/`. Given the site's public address, the QR codes are drawn now. Otherwise a
/// script draws them, since only the browser knows where the site has been put.
pub fn render(library: &Library, address: Option<&str>) -> Result<Files> {
    let mut files = Files::default();
    for id in library.ids() {
        let rules = Rc::new(library.rules(id).map_err(|faults| anyhow!("{id}: {faults}"))?);
        files.add(&format!("{id}.html"), sheet(&rules, address)?);
    }
    files.add("index.html", index(library)?);
    files.add("offline.html", offline_index(library));
    files.add("sheet.css", styles::join(&["core", "reference", "sheets"])?);
    for script in ["qr.js", "lean-qr.js"] {
        files.add(script, read(&Path::new("web/sheets").join(script))?);
    }
    Ok(files)
}

fn sheet(rules: &Rc<Rules>, address: Option<&str>) -> Result<String> {
    let pack = &rules.pack;
    let live = format!("{}/#/s/{}", address.unwrap_or("..").trim_end_matches('/'), pack.id);
    let head = html! {
        <>
            <title>{ format!("{}: reference sheet", pack.name) }</title>
            <meta name="description" content={pack.summary.to_string()} />
            if address.is_none() { <script type="module" src="qr.js"></script> }
        </>
    };
    let body = html! {
        <>
            <nav class="plain-nav">
                <a href="index.html">{ "All sheets" }</a>
                <a href={live.clone()}>{ "Roll these tests" }</a>
            </nav>
            <main><Sheet {rules} titled=true /></main>
            <footer class={classes!("plain-live", address.is_none().then_some("unaddressed"))}>
                <p>
                    <a href={live.clone()}>{ "Roll these tests on your phone, with the exact odds" }</a>
                    <span class="plain-address">{ address.map(|_| live.clone()) }</span>
                </p>
                if address.is_some() {
                    { qr_code(&live, "QR code of the live form") }
                }
            </footer>
        </>
    };
    page(head, body)
}

fn index(library: &Library) -> Result<String> {
    let mut systems = library.summaries();
    systems.sort();
    let sections = by_period(&systems).into_iter().map(|(period, packs)| {
        html! {
            <section>
                <h2>{ period.to_string() }</h2>
                <ul>
                    for pack in packs {
                        <li><a href={format!("{}.html", pack.id)}>{ &*pack.name }</a>{ &*pack.summary }</li>
                    }
                </ul>
            </section>
        }
    });
    let body = html! {
        <>
            <nav class="plain-nav"><a href="../">{ "Open the full app" }</a></nav>
            <main class="plain-index">
                <h1>{ "Reference sheets" }</h1>
                <p>{ "Morale, activation and disorder rules, to read or print. They work in any browser." }</p>
                { for sections }
            </main>
        </>
    };
    page(html! { <title>{ "Steady: reference sheets" }</title> }, body)
}

/// The list for the offline copy, which has no room for the sheets or their styles. It leads to the app's own sheets.
fn offline_index(library: &Library) -> String {
    let mut systems = library.summaries();
    systems.sort();
    let page = html! {
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width" />
                <title>{ "Steady: reference sheets" }</title>
            </head>
            <body>
                <h1>{ "Reference sheets" }</h1>
                for pack in systems {
                    <p><a href={format!("../#/s/{}/sheet", pack.id)}>{ &*pack.name }</a></p>
                }
            </body>
        </html>
    };
    format!("<!doctype html>{}", to_text(page))
}

fn page(head: Html, body: Html) -> Result<String> {
    pages::fill("web/sheets/page.html", &to_text(head), &to_text(body))
}
