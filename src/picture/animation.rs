//! Writes an animated GIF, in which each frame holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{PALETTE, Palette};
use super::stamp::{Canvas, Scale};
use super::{Error, Theme};

/// A GIF of boards at [`Scale::Replay`]. Delays are in hundredths of a second.
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    shown: Option<Canvas>,
}

impl GifWriter {
    pub fn new(theme: Theme) -> Result<Self, Error> {
        let side = Scale::Replay.area().x.len() as u16;
        let mut colours = PALETTE.bytes(theme);
        // The unused index stands for "unchanged", so the table has to reach it.
        colours.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), side, side, &colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: None,
        })
    }

    pub fn add(&mut self, canvas: Canvas, delay: u16) -> Result<(), Error> {
        let side = canvas.area().x.len();
        let pixels = match &self.shown {
            Some(shown) => changes(shown, &canvas),
            None => Frame {
                width: side as u16,
                height: side as u16,
                buffer: canvas.pixels().to_vec().into(),
                ..Frame::default()
            },
        };
        self.shown = Some(canvas);
        let dispose = DisposalMethod::Keep;
        Ok(self.encoder.write_frame(&Frame {
            delay,
            dispose,
            ..pixels
        })?)
    }

    /// The size of the file if it ended here, with its one closing byte.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len() + 1
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        Ok(self.encoder.into_inner()?)
    }
}

/// The smallest rectangle that holds every change, transparent where nothing has changed.
fn changes(before: &Canvas, after: &Canvas) -> Frame<'static> {
    let side = after.area().x.len();
    let rows = || before.rows().zip(after.rows());
    let mut left = side - 1;
    let mut right = 0;
    let mut top = side - 1;
    let mut bottom = 0;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y);
        if old[..left] != new[..left] {
            left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        }
        if old[right..] != new[right..] {
            right = (right..side).rfind(|&x| old[x] != new[x]).unwrap_or(right);
        }
    }
    // A frame in which nothing changes still needs a pixel.
    let (left, top) = (left.min(right), top.min(bottom));
    let mut buffer = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
    for (old, new) in rows().take(bottom + 1).skip(top) {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        buffer.extend(pairs.map(|(old, &new)| if *old == new { Palette::UNUSED } else { new }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(Palette::UNUSED),
        buffer: buffer.into(),
        ..Frame::default()
    }
}
