//! A figure as a table, with a row for each bar.

use yew::prelude::*;

use crate::dice::{Chance, Notation};
use crate::rules::explore::{Bar, Figure};
use crate::rules::wording::isolated;

/// `bars_heading` stands over the first column.
pub fn table(figure: &Figure, caption: String, bars_heading: &str, notation: Notation) -> Html {
    let compares = figure.compares();
    let heading = |bar: &Bar| {
        if compares {
            format!("{} ({})", isolated(&bar.label), bar.version.label())
        } else {
            bar.label.clone()
        }
    };
    let print = |share: &Chance| match notation {
        Notation::Percentages => share.percent(),
        Notation::Fractions => share.to_string(),
    };
    html! {
        <div class="figures" role="region" tabindex="0" aria-label={caption}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ bars_heading }</th>
                        for series in &figure.series {
                            <th scope="col">{ &series.label }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for bar in &figure.bars {
                        <tr>
                            <th scope="row">{ heading(bar) }</th>
                            for share in &bar.shares {
                                <td>{ print(share) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
