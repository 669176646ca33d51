//! The cells of a board, and what is wrong with a layout or a rule that does not fit them.

/// A row and a column, counted from 0 at the top left of the whole board.
#[cfg_attr(feature = "tsify", tsify::declare)]
pub type Place = [usize; 2];

/// The cells that a puzzle's grids cover. A *cell* is an index in reading order over the whole
/// board, gaps between grids included.
#[derive(Clone, Debug)]
pub struct Geometry {
    size: usize,
    width: usize,
    corners: Vec<Place>,
    /// For each cell, whether it lies in some grid.
    inside: Vec<bool>,
}

impl Geometry {
    pub(crate) fn new(size: usize, [height, width]: [usize; 2], corners: &[Place]) -> Self {
        let mut inside = vec![false; height * width];
        for &[top, left] in corners {
            (top..top + size).for_each(|row| inside[row * width + left..][..size].fill(true));
        }
        Self { size, width, corners: corners.into(), inside }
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

    /// "r3c4".
    pub fn short_name(&self, cell: usize) -> String {
        short_name(self.place(cell))
    }

    /// The top left corner of each grid.
    pub fn corners(&self) -> &[Place] {
        &self.corners
    }

    /// The corner of the first grid that has a place.
    pub(crate) fn corner_of(&self, place: Place) -> Place {
        self.corners
            .iter()
            .copied()
            .find(|&corner| self.grid_has(corner, place))
            .unwrap_or_default()
    }

    fn grid_has(&self, corner: Place, place: Place) -> bool {
        (0..2).all(|axis| place[axis].wrapping_sub(corner[axis]) < self.size)
    }

    /// Every two cells that lie one of these moves apart.
    pub(crate) fn pairs_apart(&self, moves: &[[isize; 2]]) -> impl Iterator<Item = [usize; 2]> {
        self.cells().flat_map(move |cell| {
            moves.iter().filter_map(move |&by| Some([cell, self.step(cell, by)?]))
        })
    }

    /// Whether some places on the board run straight, a step at a time, from an edge of a grid to an edge of a grid.
    pub(crate) fn is_crossing(&self, places: &[Place]) -> bool {
        let step = |two: &[Place]| [0, 1].map(|axis| two[1][axis] as isize - two[0][axis] as isize);
        let leaves = |place: Place, by: [isize; 2]| {
            let next = [0, 1].map(|axis| place[axis].wrapping_add_signed(by[axis]));
            self.corners
                .iter()
                .any(|&corner| self.grid_has(corner, place) && !self.grid_has(corner, next))
        };
        let crosses = |by: [isize; 2]| {
            let is_diagonal = by[0] * by[1] != 0;
            (is_diagonal || places.len() == self.size)
                && places.windows(2).all(|two| step(two) == by)
                && leaves(places[0], by.map(|part| -part))
                && leaves(places[places.len() - 1], by)
        };
        (0..9).map(|way| [way / 3 - 1, way % 3 - 1]).any(crosses)
    }
}

/// "r3c4".
pub fn short_name([row, column]: Place) -> String {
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
