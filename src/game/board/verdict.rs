//! The players' comments on a battle, and who won it.
