//! Finding this app's page for a link to any copy of Steady.

use crate::ui::{FormAddress, Route};

/// The page for a link to any copy's page, plain sheet or embed, unless that embed holds a club's rules.
pub fn route_for(link: &str) -> Option<Route> {
    if let Some((_, path)) = link.split_once("#/") {
        Some(Route::parse(path)).filter(|route| *route != Route::NotFound)
    } else if let Some((_, file)) = link.split_once("/sheets/") {
        Some(route_for_sheet(file))
    } else {
        route_for_embed(link)
    }
}

fn route_for_sheet(file: &str) -> Route {
    match file.split_once(".html").map_or(file, |(id, _)| id) {
        "" | "index" => Route::Home,
        id => Route::Sheet(id.into()),
    }
}

fn route_for_embed(link: &str) -> Option<Route> {
    let mut system = None;
    let mut action = None;
    let mut is_sheet = false;
    let mut inputs = Vec::new();
    // A link that was copied from a page's HTML has `&amp;` for `&`.
    for pair in link.split(['?', '&', '#']).skip(1).map(|pair| pair.trim_start_matches("amp;")) {
        match pair.split_once('=')? {
            ("rules", _) => return None,
            ("system", id) => system = Some(id.into()),
            ("action", id) => action = Some(id.into()),
            ("view", view) => is_sheet = view == "sheet",
            ("theme", _) => {}
            _ => inputs.push(pair),
        }
    }
    let system = system?;
    Some(if is_sheet {
        Route::Sheet(system)
    } else {
        Route::Form(FormAddress { system, action, query: inputs.join("&") })
    })
}

#[cfg(test)]
mod tests {
    use super::route_for;

    #[test]
    fn a_link_to_any_copy_leads_to_the_same_page_here() {
        for (link, hash) in [
            ("https://a.example/steady/#/s/fubar/activate?x=1", Some("#/s/fubar/activate?x=1")),
            ("a.example/#/share/1abc", Some("#/share/1abc")),
            ("https://a.example/sheets/fubar.html", Some("#/s/fubar/sheet")),
            ("https://a.example/sheets/index.html", Some("#/")),
            (
                "https://a.example/embed.html?system=fubar&amp;action=go&theme=dark&x=1",
                Some("#/s/fubar/go?x=1"),
            ),
            ("https://a.example/embed.html?view=sheet&system=fubar&action=go", Some("#/s/fubar/sheet")),
            ("https://a.example/embed.html?system=fubar#rules=1abc", None),
            ("https://a.example/", None),
            ("https://a.example/#/minutes", None),
        ] {
            assert_eq!(route_for(link).map(|route| route.to_string()).as_deref(), hash, "{link}");
        }
    }
}
