//! The jobs that are built from decisions. None knows which surface runs it.

pub(crate) mod account;
pub(crate) mod affected;
pub mod ask;
pub(crate) mod browsing;
pub mod bulk;
pub mod calibrate;
pub mod change;
pub mod compare;
pub mod examples;
pub mod find;
pub mod gate;
pub mod given;
pub(crate) mod guard;
pub mod labelled;
pub mod learn;
pub mod learned;
pub mod local;
pub mod map;
pub(crate) mod options;
pub mod parts;
pub mod policy;
pub mod rate;
pub mod report;
pub mod review;
pub mod rows;
pub mod status;
mod status_line;
