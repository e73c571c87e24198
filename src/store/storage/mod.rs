//! Text by key: the platform's storage, and the writing of several keys to it as one.

mod backend;
mod batch;
mod buffered;
mod memory;

pub use backend::{Refusal, Storage};
pub use batch::Batch;
pub use buffered::{BufferedStorage, Kept};
pub use memory::MemoryStorage;
