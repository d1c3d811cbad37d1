mod calibrate;
mod change;
mod find;
mod guard;
mod map;
mod policy;
mod rows;
