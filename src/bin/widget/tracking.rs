//! Telling a frame's inputs from what newsletters, social sites and advertisers add to its address.

use steady::data::Unknown;
use steady::rules::{Rules, Var};

/// The frame's own parameters, as in `web/embed/frame.js`.
const OPTIONS: [&str; 5] = ["system", "action", "view", "theme", "rules"];

/// The pairs of a query that are meant for Steady. No list of trackers is ever complete, so those are the ones whose
/// names are the system's inputs or the frame's options, or slips for them.
pub fn without_tracking(rules: &Rules, query: &str) -> String {
    let inputs = rules.actions.iter().flat_map(|action| &action.vars).map(Var::id);
    let known: Vec<&str> = inputs.chain(OPTIONS).collect();
    let is_meant = |pair: &&str| {
        let name = pair.split_once('=').map_or(*pair, |(name, _)| name);
        known.iter().any(|known| is_meant_for(name, known))
    };
    query.split('&').filter(is_meant).collect::<Vec<_>>().join("&")
}

fn is_meant_for(name: &str, known: &str) -> bool {
    // Any name of a letter or two, such as Twitter's `s` and `t`, is one slip from any other.
    name.eq_ignore_ascii_case(known)
        || name.len() > 2 && Unknown::new("input", name, [known]).nearest().is_some()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use steady::rules::Library;

    use super::without_tracking;

    const TRACKING: &str = "mc_cid=a&mc_eid=b&igshid=c&igsh=d&fbclid=e&gclid=f&gbraid=g&msclkid=h&utm_source=i&_ga=j&\
                            _gl=k&_hsenc=l&mkt_tok=m&ttclid=n&si=o&s=20&t=p&ref=q&ref_src=r&trk=s&srsltid=t&amp";

    #[test]
    fn tracking_is_left_out_in_every_system() {
        let library = Library::from_dir("rules").unwrap();
        for id in library.ids() {
            assert_eq!(without_tracking(&library.rules(id).unwrap(), TRACKING), "", "{id}");
        }
    }

    #[test]
    fn inputs_and_slips_for_them_stay() {
        let rules = Library::from_dir("rules").unwrap().rules("pike-and-shot").unwrap();
        for meant in
            ["grade=raw", "grade=wizard", "garde=raw", "Grade=raw", "unsuported=true", "acton=morale"]
        {
            assert_eq!(without_tracking(&rules, &format!("{TRACKING}&{meant}&x=1")), meant);
        }
    }
}
