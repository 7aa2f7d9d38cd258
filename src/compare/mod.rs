//! Star and cross on one board: what the page shows, and all that it needs to know of the rules.

pub(crate) mod showcase;
