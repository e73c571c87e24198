//! Making a scenario of a game, and starting games from it.
