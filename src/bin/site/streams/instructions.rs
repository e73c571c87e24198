//! Reads a function as instructions, and says which stream each one's operand belongs in.

use super::binary::take_number;

const LOCAL_GET: u8 = 0x20;
const LOCAL_TEE: u8 = 0x22;
const GLOBAL_GET: u8 = 0x23;
const I32_CONST: u8 = 0x41;
const I32_ADD: u8 = 0x6a;

/// A kind of operand. `web/loader/streams.js` knows the first two by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stream {
    /// There is no operand.
    None,
    /// The local that points to the function's stack frame. It is given once for each function.
    Frame,
    Locals,
    FrameOffsets,
    OtherOffsets,
    Calls,
    Constants,
    /// Constants of four bytes, which are mostly the addresses of data.
    Addresses,
    WideConstants,
    Branches,
}

impl Stream {
    pub const COUNT: usize = Stream::Branches as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instruction<'a> {
    pub bytes: &'a [u8],
    /// How many of the bytes come before the operand.
    pub head: usize,
    pub stream: Stream,
}

impl Instruction<'_> {
    /// Whether it compresses better in one piece, if it is common.
    pub fn is_best_whole(&self) -> bool {
        match self.stream {
            Stream::Calls | Stream::Constants | Stream::WideConstants => true,
            Stream::Locals => self.bytes[1] == 0,
            _ => false,
        }
    }
}

/// The function's instructions, and its frame's local if it has one. Whatever is not understood is taken a byte at a
/// time, which can cost a little room but loses nothing.
pub fn read_function(mut function: &[u8]) -> (Vec<Instruction<'_>>, Option<u8>) {
    let (mut instructions, mut frame) = (Vec::<Instruction>::new(), None);
    while !function.is_empty() {
        let mut next = first_of(function);
        function = &function[next.bytes.len()..];
        // A frame is made by `global.get`, `i32.const`, `i32.sub` and `local.tee`.
        let makes_frame =
            instructions.iter().nth_back(2).is_some_and(|earlier| earlier.bytes[0] == GLOBAL_GET);
        if let (&[LOCAL_TEE, local], true) = (next.bytes, makes_frame) {
            frame.get_or_insert(local);
        }
        let follows_frame = instructions.last().is_some_and(|last| last.stream == Stream::Frame);
        next.stream = match next.stream {
            Stream::Locals if next.bytes[1..] == *frame.as_slice() => Stream::Frame,
            Stream::OtherOffsets if follows_frame => Stream::FrameOffsets,
            Stream::Constants if follows_frame && function.starts_with(&[I32_ADD]) => Stream::FrameOffsets,
            Stream::Constants if next.bytes.len() == 5 => Stream::Addresses,
            other => other,
        };
        instructions.push(next);
    }
    (instructions, frame)
}

fn first_of(code: &[u8]) -> Instruction<'_> {
    let (head, stream) = match code[0] {
        // Blocks, and globals.
        0x02..=0x04 | GLOBAL_GET | 0x24 => (2, Stream::None),
        0x0c | 0x0d => (1, Stream::Branches),
        0x10 => (1, Stream::Calls),
        LOCAL_GET..=LOCAL_TEE => (1, Stream::Locals),
        // Loads and stores, each with its alignment.
        0x28..=0x3e => (2, Stream::OtherOffsets),
        I32_CONST => (1, Stream::Constants),
        0x42 => (1, Stream::WideConstants),
        _ => (1, Stream::None),
    };
    let operand = code.get(head..).and_then(|mut rest| match stream {
        Stream::None => Some(&[][..]),
        _ => take_number(&mut rest),
    });
    match operand {
        Some(operand) => Instruction { bytes: &code[..head + operand.len()], head, stream },
        None => Instruction { bytes: &code[..1], head: 1, stream: Stream::None },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_reached_through_the_frame_has_its_own_stream() {
        // A frame is made in local 2, and read from. Then local 1 is read from, and the end cuts a constant off.
        let function =
            [0x23, 0, 0x41, 16, 0x6b, 0x22, 2, 0x20, 2, 0x28, 2, 8, 0x20, 1, 0x28, 2, 0xac, 2, 0x41];
        let (instructions, frame) = read_function(&function);
        use Stream::{Constants, Frame, FrameOffsets, Locals, None, OtherOffsets};
        assert_eq!(
            Vec::from_iter(instructions.iter().map(|instruction| instruction.stream)),
            [None, Constants, None, Frame, Frame, FrameOffsets, Locals, OtherOffsets, None]
        );
        assert_eq!(frame, Some(2));
    }
}
