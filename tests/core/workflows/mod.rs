mod calibrate;
mod change;
mod corrections;
mod find;
mod guard;
mod map;
mod policy;
mod rows;
