//! The cells of a board, and what is wrong with a layout or a rule that does not fit them.

/// A row and a column, counted from 0 at the top left of the whole board.
#[cfg_attr(feature = "tsify", tsify::declare)]
pub type Place = [usize; 2];

/// The cells that a puzzle's grids cover. A *cell* is an index in reading order over the whole
/// board, gaps between grids included.
#[derive(Debug)]
pub struct Geometry {
    size: usize,
    width: usize,
    /// For each cell, whether it lies in some grid.
    inside: Vec<bool>,
}

impl Geometry {
    pub(crate) fn new(size: usize, [height, width]: [usize; 2], corners: &[Place]) -> Self {
        let mut inside = vec![false; height * width];
        for &[top, left] in corners {
            (top..top + size).for_each(|row| inside[row * width + left..][..size].fill(true));
        }
        Self { size, width, inside }
    }

    /// The digits run from 1 to this.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cells in a row of the board.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The length of a grid of digits, which has a 0 in each gap.
    #[inline]
    pub fn area(&self) -> usize {
        self.inside.len()
    }

    /// Whether a cell lies in some grid.
    #[inline]
    pub fn has_cell(&self, cell: usize) -> bool {
        self.inside.get(cell) == Some(&true)
    }

    /// The cells that lie in some grid, ascending.
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.area()).filter(|&cell| self.inside[cell])
    }

    /// A cell's row and column.
    pub fn place(&self, cell: usize) -> Place {
        [cell / self.width, cell % self.width]
    }

    /// The cell at a place, if that lies in some grid.
    pub fn cell(&self, [row, column]: Place) -> Option<usize> {
        let cell = row.checked_mul(self.width)?.checked_add(column)?;
        (column < self.width && self.has_cell(cell)).then_some(cell)
    }

    /// The cell so many rows down and columns across from another, if that lies in some grid.
    pub fn step(&self, cell: usize, [down, across]: [isize; 2]) -> Option<usize> {
        let [row, column] = self.place(cell);
        self.cell([row.checked_add_signed(down)?, column.checked_add_signed(across)?])
    }

    /// "row 3, column 4".
    pub fn name(&self, cell: usize) -> String {
        let [row, column] = self.place(cell);
        format!("row {}, column {}", row + 1, column + 1)
    }

    /// The cells at the places of the rule `name`, each of which must be on the board, once.
    pub(crate) fn cells_at(&self, name: &str, places: &[Place]) -> Result<Vec<usize>, LayoutError> {
        let mut cells = Vec::with_capacity(places.len().min(self.area()));
        for &place in places {
            let fault = |fault| Err(LayoutError::at(format!("{name} {fault}"), &[place]));
            match self.cell(place) {
                None => return fault("has a cell outside the grid"),
                Some(cell) if cells.contains(&cell) => return fault("lists a cell twice"),
                Some(cell) => cells.push(cell),
            }
        }
        Ok(cells)
    }
}

/// "r3c4".
pub(crate) fn short_name([row, column]: Place) -> String {
    format!("r{}c{}", row.saturating_add(1), column.saturating_add(1))
}

/// Why a layout does not make rules. The message counts rows and columns from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct LayoutError {
    message: String,
    places: Vec<Place>,
}

impl LayoutError {
    pub(crate) fn new(message: String) -> Self {
        Self { message, places: Vec::new() }
    }

    /// An error whose message ends with the cells at fault.
    pub(crate) fn at(message: String, places: &[Place]) -> Self {
        const LISTED: usize = 12;
        let names: Vec<String> = places.iter().copied().take(LISTED).map(short_name).collect();
        let more = if places.len() > LISTED { " and more" } else { "" };
        Self { message: format!("{message}: {}{more}", names.join(", ")), places: places.into() }
    }

    /// The cells at fault, if the fault lies in cells.
    pub fn places(&self) -> &[Place] {
        &self.places
    }
}

pub(crate) fn require(holds: bool, message: impl FnOnce() -> String) -> Result<(), LayoutError> {
    if holds { Ok(()) } else { Err(LayoutError::new(message())) }
}
