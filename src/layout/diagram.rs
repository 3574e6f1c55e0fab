//! A step, drawn on the position in which it was found.

use super::design::Design;
use super::grid::{Drawing, Lettering, Ruling};
use crate::grid::{Candidate, Cell, House, Shape, Symbol};
use crate::locale::Alphabet;
use crate::logic::{Position, Role, Step, Technique};
use crate::page::{Colour, Face, Frame, Length, Point, Stroke};

const PATTERN: Colour = Colour::Ink(34);

pub struct Diagram<'a> {
    pub design: &'a Design<'a>,
    pub alphabet: &'a Alphabet,
    pub position: &'a Position,
    pub step: &'a Step,
}

/// How many candidates are shown. Small cells get the most that they can hold.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// All those of the cells concerned.
    Full,
    /// Only the step's own symbols, and those that it removes.
    Own,
    /// Only those that it removes.
    Removed,
}

pub fn ruling(design: &Design) -> Ruling {
    Ruling::light(design.theme).numbered(design.theme.least_size)
}

impl Diagram<'_> {
    pub fn draw(&self, side: Length) -> Frame {
        let (design, shape, step) = (self.design, self.shape(), self.step);
        let ruling = ruling(design);
        let mut drawing = Drawing::new(design.fonts, shape, ruling, ruling.cell(shape, side));
        let lettering = Lettering::new(design.fonts, design.theme, self.alphabet, shape);
        let size = lettering.size(drawing.cell);
        let bold = Stroke::new(ruling.boxes.width * 1.3, Colour::BLACK);

        let blockers = self.blockers();
        for house in self.houses(&blockers) {
            drawing.shade(drawing.house(house), design.shade());
        }
        for &(cell, _) in &step.pattern {
            drawing.shade(
                drawing.area(cell),
                if self.is_black(cell) { Colour::BLACK } else { PATTERN },
            );
        }
        // Filled cells recede, so that the candidates stand out.
        let filled =
            Face::Grid.at(size).coloured(Colour::Ink(if step.place.is_some() { 100 } else { 60 }));
        let plain = shape.cells().filter(|cell| blockers.iter().all(|blocker| blocker.0 != *cell));
        drawing.symbols(&self.position.grid, plain, self.alphabet, filled);
        for &(cell, _) in &blockers {
            let centre = drawing.area(cell).centre();
            drawing.symbols(
                &self.position.grid,
                [cell].into_iter(),
                self.alphabet,
                Face::GridBold.at(size),
            );
            drawing.over.circle(
                centre,
                drawing.cell * 0.43,
                Stroke::new(ruling.cells.width, Colour::BLACK),
            );
        }
        if let Some(Candidate { cell, symbol }) = step.place {
            let style = Face::GridBold.at(size).coloured(Colour::WHITE);
            drawing.write(self.alphabet.symbol(symbol), style, drawing.area(cell).centre());
            for house in step.houses(Role::Base) {
                drawing.over.rect(drawing.house(house), Stroke { width: bold.width * 1.3, ..bold });
            }
        } else {
            for cell in shape.cells().filter(|&cell| self.loses(cell)) {
                drawing.over.rect(drawing.area(cell), bold);
            }
            self.candidates(&mut drawing, lettering.widest);
        }
        drawing.finish()
    }

    fn shape(&self) -> Shape {
        self.position.grid.shape()
    }

    fn loses(&self, cell: Cell) -> bool {
        self.step.eliminate.iter().any(|gone| gone.cell == cell)
    }

    /// The cell to fill, or one whose part in the pattern is special.
    fn is_black(&self, cell: Cell) -> bool {
        let special = [Role::Fin, Role::Pivot, Role::Link, Role::Dark, Role::Roof];
        self.step.place.is_some_and(|place| place.cell == cell)
            || self.step.pattern.iter().any(|part| part.0 == cell && special.contains(&part.1))
    }

    /// The copies of a hidden single's symbol that shut it out of its house's other cells, each
    /// with the house that it acts along.
    fn blockers(&self) -> Vec<(Cell, House)> {
        let (shape, grid) = (self.shape(), &self.position.grid);
        let Some(place) =
            self.step.place.filter(|_| self.step.technique == Technique::HiddenSingle)
        else {
            return Vec::new();
        };
        let mut blockers: Vec<(Cell, House)> = Vec::new();
        let others = self.step.houses(Role::Base).flat_map(|house| shape.cells_of(house));
        for cell in others.filter(|&cell| cell != place.cell && grid.get(cell).is_none()) {
            let houses = shape.houses_of(cell);
            if !blockers.iter().any(|(_, house)| houses.contains(house)) {
                blockers.extend(houses.into_iter().find_map(|house| {
                    let copy =
                        shape.cells_of(house).find(|&at| grid.get(at) == Some(place.symbol))?;
                    Some((copy, house))
                }));
            }
        }
        blockers
    }

    /// The houses to look along.
    fn houses(&self, blockers: &[(Cell, House)]) -> Vec<House> {
        match (self.step.technique, self.step.place) {
            (Technique::HiddenSingle, _) => blockers.iter().map(|blocker| blocker.1).collect(),
            (Technique::NakedSingle, Some(place)) => self.shape().houses_of(place.cell).into(),
            _ => self.step.houses(Role::Base).collect(),
        }
    }

    fn shown(&self, cell: Cell, detail: Detail) -> Vec<Symbol> {
        let step = self.step;
        let everywhere = step.technique == Technique::BugPlusOne;
        let one_symbol = step.symbols.len() == 1 && !everywhere;
        let concerned = everywhere
            || self.loses(cell)
            || step.pattern.iter().any(|part| part.0 == cell)
            || step.houses(Role::Base).any(|house| self.shape().houses_of(cell).contains(&house));
        let candidates = self.position.candidates(cell).iter().filter(|&symbol| {
            let own = step.symbols.contains(&symbol);
            step.eliminate.contains(&Candidate { cell, symbol })
                || match detail {
                    Detail::Full if one_symbol => own,
                    Detail::Full => concerned,
                    Detail::Own => concerned && own,
                    Detail::Removed => false,
                }
        });
        candidates.collect()
    }

    /// Candidates run in centred rows, since a fixed place for each would need far larger cells.
    fn candidates(&self, drawing: &mut Drawing, widest: f64) {
        let (least, room) = (self.design.theme.least_size, drawing.cell - Length::pt(2.6));
        // Symbols of two figures need space between them to be told apart.
        let pitch = (widest + if widest > 1.0 { 0.3 } else { 0.04 }, 0.88);
        let size_for = |count: usize, across: usize| {
            (room / (pitch.0 * across as f64)).min(room / (pitch.1 * count.div_ceil(across) as f64))
        };
        let chosen = [Detail::Full, Detail::Own, Detail::Removed].into_iter().find_map(|detail| {
            let most = self.shape().cells().map(|cell| self.shown(cell, detail).len()).max()?;
            let options = (1..=most).map(|across| {
                (size_for(most, across).min((drawing.cell * 0.42).max(least)), across)
            });
            let (size, across) =
                options.reduce(|best, next| if next.0 >= best.0 { next } else { best })?;
            (size >= least).then_some((detail, size, across))
        });
        let Some((detail, size, across)) = chosen else { return };
        for cell in self.shape().cells() {
            let (symbols, centre) = (self.shown(cell, detail), drawing.area(cell).centre());
            let colour = if self.is_black(cell) { Colour::WHITE } else { Colour::BLACK };
            let rows = symbols.len().div_ceil(across);
            let offset = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
            for (row, line) in
                symbols.chunks(symbols.len().div_ceil(rows.max(1)).max(1)).enumerate()
            {
                for (column, &symbol) in line.iter().enumerate() {
                    let at = centre
                        + Point::new(
                            size * pitch.0 * offset(column, line.len()),
                            size * pitch.1 * offset(row, rows),
                        );
                    let own = self.step.symbols.contains(&symbol);
                    let struck = self.step.eliminate.contains(&Candidate { cell, symbol });
                    let face = if own && !struck { Face::GridBold } else { Face::Grid };
                    drawing.write(self.alphabet.symbol(symbol), face.at(size).coloured(colour), at);
                    if struck {
                        let (x, y) = (size * (widest / 2.0 + 0.08), size * 0.4);
                        let stroke = Stroke::new(self.design.theme.cell_line, colour);
                        drawing.over.line(at + Point::new(-x, y), at + Point::new(x, -y), stroke);
                    }
                }
            }
        }
    }
}
