//! Steady: the morale, activation and disorder rules of tabletop wargames.
