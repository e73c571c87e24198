//! A scenario's briefing, and the rules that apply to one game alone.
