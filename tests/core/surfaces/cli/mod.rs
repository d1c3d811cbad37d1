//! The commands, each with its workflow, on the fake machine. What needs a real process is in `tests/e2e`.

mod account;
mod affected;
mod ask;
mod calibrate;
mod compare;
mod evidence;
mod find;
mod gate;
mod gate_history;
mod gate_waivers;
mod hidden_code;
mod map;
mod setup;
