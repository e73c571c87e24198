//! The plain sheets: the app's own sheet component, rendered to HTML that needs no script.

use std::{collections::BTreeMap, path::Path, rc::Rc};

use anyhow::{Result, anyhow};
use futures::executor::block_on;
use steady::{
    rules::{Library, Rules},
    ui::{SheetView, app::PERIODS, qr_code},
};
use yew::{LocalServerRenderer, prelude::*};

use crate::{
    files::{Files, read},
    pages, styles,
};

/// The contents of `sheets/`. Given the site's public address, the QR codes are drawn now. Otherwise a
/// script draws them, since only the browser knows where the site has been put.
pub fn render(library: &Library, address: Option<&str>) -> Result<Files> {
    let mut files = Files::default();
    let mut systems = Vec::new();
    for id in library.ids() {
        let rules = Rc::new(library.rules(id).map_err(|faults| anyhow!("{id}: {faults}"))?);
        files.add(&format!("{id}.html"), sheet(&rules, address)?);
        systems.push(rules);
    }
    files.add("index.html", index(&systems)?);
    files.add("sheet.css", styles::group("core")? + &styles::group("sheets")?);
    for script in ["qr.js", "lean-qr.js"] {
        files.add(script, read(&Path::new("web/sheets").join(script))?);
    }
    Ok(files)
}

fn sheet(rules: &Rc<Rules>, address: Option<&str>) -> Result<String> {
    let pack = &rules.pack;
    let live = format!("{}/#/s/{}", address.unwrap_or("..").trim_end_matches('/'), pack.id);
    let qr = address.and_then(|_| qr_code(&live, "QR code of the live form"));
    let head = html! {
        <>
            <title>{ format!("{}: reference sheet", pack.name) }</title>
            <meta name="description" content={pack.summary.to_string()} />
            if qr.is_none() { <script type="module" src="qr.js"></script> }
        </>
    };
    let body = html! {
        <>
            <nav class="plain-nav">
                <a href="index.html">{ "All sheets" }</a>
                <a href={live.clone()}>{ "Roll these tests" }</a>
            </nav>
            <main><SheetView rules={rules.clone()} /></main>
            <footer class="plain-live">
                <p>
                    <a href={live.clone()}>{ "Roll these tests on your phone, with the exact odds" }</a>
                    <span class="plain-address">{ address.map(|_| live) }</span>
                </p>
                { qr }
            </footer>
        </>
    };
    page(head, body)
}

fn index(systems: &[Rc<Rules>]) -> Result<String> {
    let mut periods = BTreeMap::<_, Vec<_>>::new();
    for rules in systems {
        let period = &*rules.pack.period;
        let place = PERIODS.iter().position(|known| *known == period).unwrap_or(PERIODS.len());
        periods.entry((place, period)).or_default().push(&rules.pack);
    }
    let sections = periods.into_iter().map(|((_, period), mut packs)| {
        packs.sort_by_key(|pack| &pack.name);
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

fn page(head: Html, body: Html) -> Result<String> {
    pages::fill("web/sheets/page.html", &to_text(head), &to_text(body))
}

#[derive(PartialEq, Properties)]
struct FragmentProps {
    html: Html,
}

#[component]
fn Fragment(props: &FragmentProps) -> Html {
    props.html.clone()
}

fn to_text(html: Html) -> String {
    block_on(LocalServerRenderer::<Fragment>::with_props(FragmentProps { html }).hydratable(false).render())
}
