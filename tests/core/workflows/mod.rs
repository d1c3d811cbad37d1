mod change;
mod find;
mod guard;
mod map;
mod rows;
