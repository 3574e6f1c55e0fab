//! Compares the line orders that colouring leaves open.
//!
//! Where lines tie, each in turn is singled out and the colours are refined again. The grids at
//! the ends of these paths are the same set for every disguise, so their least is too.
//!
//! A symmetric grid has a vast number of paths but few different ends. When two paths end in the
//! same grid, with their lines in the same places, a symmetry maps one onto the other. All that
//! lies below their parting is then a copy of what was searched already, and is skipped.

use std::collections::HashMap;

use super::colouring::{Colours, Givens};

/// The grid at the end of a path, and the places that the path's lines have in it.
type End = (Box<[u8]>, Vec<usize>);

struct Search<'a> {
    givens: &'a Givens,
    /// The lines singled out so far.
    path: Vec<usize>,
    /// The first path to reach each end.
    ends: HashMap<End, Vec<usize>>,
}

pub(super) fn least_disguise(givens: &Givens) -> Box<[u8]> {
    let mut search = Search { givens, path: Vec::new(), ends: HashMap::new() };
    search.descend(&givens.colours());
    let grids = search.ends.into_keys().map(|(grid, _)| grid);
    grids.min().expect("every search reaches an end")
}

impl Search<'_> {
    /// Returns the depth at which to go on, if a symmetry makes the rest of this branch a copy.
    fn descend(&mut self, colours: &Colours) -> Option<usize> {
        let tied = self.givens.tied_lines(colours);
        if tied.is_empty() {
            return self.arrive(colours);
        }
        for line in tied {
            self.path.push(line);
            let parting = self.descend(&self.givens.single_out(colours, line));
            self.path.pop();
            if parting.is_some_and(|depth| depth < self.path.len()) {
                return parting;
            }
        }
        None
    }

    fn arrive(&mut self, colours: &Colours) -> Option<usize> {
        let order = self.givens.order(colours);
        let place = |line| order.iter().position(|other| other == line);
        let end = (self.givens.rearranged(&order), self.path.iter().filter_map(place).collect());
        let first = self.ends.entry(end).or_insert_with(|| self.path.clone());
        first.iter().zip(&self.path).position(|(a, b)| a != b)
    }
}
