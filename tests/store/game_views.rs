//! How a device shows a game: its folds, and "Mine".

use steady::game::{Board, Formation, FormationMove, Move, RosterEntry, UnitId};
use steady::store::{GameView, Kept, ViewChange};

use crate::browser::Browser;
use crate::saves::Tab;
use crate::table::{BLUE, RED, Table};

fn red(path: &[&str]) -> Formation {
    Formation { side: RED, path: path.iter().map(|name| (*name).into()).collect() }
}

/// Foot 1 is directly in I Corps, Foot 2 and 3 in its two divisions, and Foot 4 in no formation.
fn corps() -> Table {
    let mut table = Table::new("pike-and-shot");
    let units: [UnitId; 4] = table.add(RED, "foot");
    let places = [red(&["I Corps"]), red(&["I Corps", "Left"]), red(&["I Corps", "Right"])];
    for (unit, to) in units.into_iter().zip(places) {
        table.play(Move::Formation(FormationMove::Assign { units: vec![unit], to }));
    }
    table
}

fn view_after(changes: impl IntoIterator<Item = ViewChange>) -> GameView {
    let mut view = GameView::new(RED);
    for change in changes {
        view.apply(change);
    }
    view
}

fn shown(view: &GameView, board: &Board) -> Vec<String> {
    let entries = board.order_of_battle(RED).into_iter().filter(|entry| view.shows(board, entry));
    let name = |entry| match entry {
        RosterEntry::Formation(formation) => formation.name().into(),
        RosterEntry::Unit(unit) => board.name(unit).into(),
    };
    entries.map(name).collect()
}

#[test]
fn a_fold_hides_all_that_is_inside_it() {
    let table = corps();
    let board = table.game.board();
    let view = view_after([ViewChange::ToggleFold(red(&["I Corps", "Left"]))]);
    assert_eq!(shown(&view, board), ["I Corps", "Foot 1", "Left", "Right", "Foot 3", "Foot 4"]);
    let view = view_after([ViewChange::ToggleFold(red(&["I Corps"]))]);
    assert_eq!(shown(&view, board), ["I Corps", "Foot 4"]);
}

#[test]
fn mine_shows_a_division_even_inside_a_folded_corps() {
    let table = corps();
    let mut view = view_after([
        ViewChange::ToggleFold(red(&["I Corps"])),
        ViewChange::ToggleMine(red(&["I Corps"])),
        ViewChange::ToggleMine(red(&["I Corps", "Right"])),
    ]);
    assert_eq!(shown(&view, table.game.board()), ["Right", "Foot 3"]);
    view.apply(ViewChange::ShowAll);
    assert_eq!(shown(&view, table.game.board()), ["I Corps", "Foot 4"]);
}

#[test]
fn mine_turns_to_a_side_that_has_some_and_is_off_with_nothing_chosen() {
    let mut view = view_after([ViewChange::ToggleMine(Formation::whole(BLUE))]);
    assert_eq!((view.side, view.includes_side(RED)), (BLUE, false));
    view.apply(ViewChange::ToggleMine(Formation::whole(BLUE)));
    assert!(view.includes_side(RED));
}

#[test]
fn a_view_follows_a_renamed_formation_and_lets_go_of_a_disbanded_one() {
    let mut table = corps();
    let mut view = view_after([ViewChange::ToggleMine(red(&["I Corps", "Left"]))]);
    let mut after = |step| {
        let earlier = table.game.board().clone();
        table.play(Move::Formation(step));
        view.follow(&earlier, table.game.board());
        shown(&view, table.game.board())
    };
    assert_eq!(
        after(FormationMove::Rename { formation: red(&["I Corps"]), name: "Guard".into() }),
        ["Left", "Foot 2"]
    );
    assert_eq!(
        after(FormationMove::Disband(red(&["Guard", "Left"]))),
        ["Guard", "Foot 1", "Foot 2", "Right", "Foot 3", "Foot 4"]
    );
}

#[test]
fn a_view_is_kept_beside_its_game_and_erased_with_it() {
    let (browser, table) = (Browser::default(), corps());
    let Tab { store, save, .. } = Tab::with_new_game(browser.tab());
    let view = view_after([
        ViewChange::ToggleFold(red(&["I Corps", "Left"])),
        ViewChange::ToggleMine(Formation::whole(BLUE)),
    ]);
    store.preferences().set_game_view(save.id(), &view);
    let stored = || browser.tab().preferences().game_view(save.id(), table.game.board());
    assert_eq!(stored(), Some(view));
    let _ = store.games().erase(save.id());
    assert_eq!(stored(), None);
}

#[test]
fn a_view_that_storage_refuses_is_no_unsaved_work() {
    let browser = Browser::default();
    let Tab { store, save, .. } = Tab::with_new_game(browser.tab());
    browser.leave_room(0);
    store.preferences().set_game_view(save.id(), &GameView::new(BLUE));
    assert!(!store.has_unsaved());
    assert_eq!(store.games().kept(save.id()), Kept::Saved);
}
