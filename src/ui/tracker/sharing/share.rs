//! The panel that shows a game, or what is new in it, as QR codes, a link and a file.

use yew::prelude::*;

use crate::data::Text;
use crate::rules::wording::counted;
use crate::store::{Dispatch, Player, Recipient, Save};
use crate::ui::Route;
use crate::ui::components::{Choice, chips, lede, link_button, problem};
use crate::ui::help::help_link;
use crate::ui::hooks::use_store;
use crate::ui::passing::{Codes, LinkAndFile, link_to, player_name_box};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;
use crate::ui::wording::{WHOLE_GAME_ON_EVERY_PHONE, player_name};

#[derive(PartialEq, Properties)]
pub struct SharePanelProps {
    pub scene: Scene,
    pub save: Save,
    /// The player's, once they have given it.
    pub name: Option<Text>,
}

#[component]
pub fn SharePanel(SharePanelProps { scene, save, name }: &SharePanelProps) -> Html {
    let store = use_store();
    let games = store.games();
    let choices = use_memo(save.clone(), |save| {
        let players = games.players(save);
        let choice =
            |recipient| Choice::new(Recipient::clone(recipient), recipient_name(recipient, &players));
        games.recipients(save).iter().map(choice).collect::<Vec<_>>()
    });
    let recipient = use_state(|| choices[0].value.clone());
    let asks_name_first = *use_memo((), |()| name.is_none());
    let wanted = (save.clone(), (*recipient).clone(), name.clone());
    let dispatch = use_memo(wanted, |(save, recipient, _)| games.dispatch(save, recipient));

    let name_box = player_name_box(&store, scene.on_message.reform(|()| Message::PlayerNamed));
    let on_pick = Callback::from({
        let recipient = recipient.setter();
        move |picked| recipient.set(picked)
    });
    let choice =
        html! { if choices.len() > 1 { { chips("What to send", &choices, &*recipient, &on_pick) } } };
    let foot = html! {
        <div class="buttons">
            { link_button("Scan a code", &Route::Scan) }
            { scene.done_button() }
        </div>
    };
    html! {
        <Frame title="Share" {foot}>
            <div class="stack share-game">
                if asks_name_first {
                    { name_box.clone() }
                }
                { match &*dispatch {
                    Ok(dispatch) => ways(save, dispatch, &games.today(), choice),
                    Err(error) => html! { <>{ problem(&format!("{error} Export it instead, under “Game”.")) }{ choice }</> },
                } }
                { lede(WHOLE_GAME_ON_EVERY_PHONE) }
                if !asks_name_first {
                    { name_box }
                }
                { help_link("sharing") }
            </div>
        </Frame>
    }
}

fn recipient_name(recipient: &Recipient, players: &[Player]) -> String {
    match recipient {
        Recipient::Player(device) => {
            let player = players.iter().find(|player| player.author.device == *device);
            format!("New for {}", player_name(player.and_then(|player| player.author.player.as_ref())))
        }
        Recipient::Everyone => "New for anyone".into(),
        Recipient::UpToLastShare => "Since you last shared".into(),
        Recipient::Newcomer => "The whole game".into(),
    }
}

/// The `choice` of what to send comes under the code, which must be whole on a small screen however many players there are.
fn ways(save: &Save, Dispatch { token, actions }: &Dispatch, today: &str, choice: Html) -> Html {
    let contents: String = match actions {
        None => "This holds the whole game. Anyone can join.".into(),
        Some(0) => "Nothing is new for them. This only tells their phone what yours has.".into(),
        Some(count) => format!("This holds {}, for a phone that has the rest.", counted(*count, "action")),
    };
    let file = format!(
        "This is a game in Steady. Follow the link, or choose this file under “Paste a link or open a file”.\n\n{}\n",
        link_to(token)
    );
    let file_name = format!("steady-{}-{today}.txt", save.game().heading.system);
    let token = AttrValue::from(token.clone());
    html! {
        <>
            { lede(&contents) }
            <Codes token={&token} />
            { choice }
            <LinkAndFile {token} {file_name} media_type="text/plain" {file} />
        </>
    }
}
