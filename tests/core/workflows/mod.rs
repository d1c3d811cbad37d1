mod calibrate;
mod change;
mod corrections;
mod find;
pub mod guard;
mod learn;
mod map;
mod policy;
mod rows;
