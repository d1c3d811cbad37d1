//! The jobs that are built from decisions. None knows which surface runs it.

pub mod account;
pub mod affected;
pub mod browsing;
pub mod calibrate;
pub mod change;
pub mod find;
pub mod gate;
pub mod guard;
pub mod map;
pub mod options;
pub mod parts;
pub mod policy;
pub mod review;
pub mod rows;
pub mod status;
