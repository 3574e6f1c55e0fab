//! Opaque colours: the printer allows no transparency.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Black ink at this many per cent, which is all that an interior uses.
    Ink(u8),
    Rgb(u8, u8, u8),
}

impl Colour {
    pub const BLACK: Self = Self::Ink(100);
    pub const WHITE: Self = Self::Ink(0);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Ink(percent) => [(255 - u32::from(percent.min(100)) * 255 / 100) as u8; 3],
            Self::Rgb(red, green, blue) => [red, green, blue],
        }
    }
}
