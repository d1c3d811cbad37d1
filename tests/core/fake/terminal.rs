//! What one command has besides files: its three streams, Ctrl-C, real git, and other programs as scripted.

use std::cell::{Cell, RefCell};
use std::future::ready;
use std::io;
use std::process::{Command, Output};
use std::rc::Rc;

use futures_channel::oneshot;
use jev_decisions::host::{Exit, Fault, Machine, OwnFiles, Task, Terminal};

use super::machine::{TempMachine, fault};

/// Runs git in the current folder. It sees no configuration of the developer's, and no repository above the machine.
pub(super) fn git(machine: &TempMachine, arguments: &[&str]) -> io::Result<Output> {
    Command::new("git")
        .args(arguments)
        .current_dir(machine.current_folder())
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", machine.home_folder())
        .env("GIT_CONFIG_NOSYSTEM", "1")
        .env("GIT_CEILING_DIRECTORIES", machine.root())
        .output()
}

/// Gets a program's path and arguments, and says how it ends.
pub type Programs = Box<dyn Fn(&str, &[&str]) -> Exit>;

pub(super) struct FakeTerminal {
    machine: Rc<TempMachine>,
    /// `None` while the streams are pipes.
    pub columns: Cell<Option<usize>>,
    pub input: RefCell<Vec<u8>>,
    pub stdout: RefCell<String>,
    pub stderr: RefCell<String>,
    pub ctrl_c: RefCell<CtrlC>,
    pub programs: RefCell<Option<Programs>>,
}

#[derive(Default)]
pub(super) struct CtrlC {
    would_be_caught: bool,
    was_caught: bool,
    waiting: Vec<oneshot::Sender<()>>,
}

impl CtrlC {
    pub fn press(&mut self) {
        assert!(self.would_be_caught && !self.was_caught, "this Ctrl-C would end the process, which needs a real one");
        self.was_caught = true;
        // Dropping a sender wakes its receiver.
        self.waiting.clear();
    }
}

impl FakeTerminal {
    pub fn new(machine: Rc<TempMachine>) -> Self {
        Self {
            machine,
            columns: Cell::default(),
            input: RefCell::default(),
            stdout: RefCell::default(),
            stderr: RefCell::default(),
            ctrl_c: RefCell::default(),
            programs: RefCell::default(),
        }
    }
}

impl Terminal for FakeTerminal {
    fn print(&self, text: &str) {
        self.stdout.borrow_mut().push_str(text);
    }

    fn note(&self, text: &str) {
        self.stderr.borrow_mut().push_str(text);
    }

    fn output_columns(&self) -> Option<usize> {
        self.columns.get()
    }

    fn note_columns(&self) -> Option<usize> {
        self.columns.get()
    }

    fn input_is_terminal(&self) -> bool {
        self.columns.get().is_some()
    }

    fn read_input(&self) -> Task<Result<Vec<u8>, Fault>> {
        Box::pin(ready(Ok(self.input.take())))
    }

    fn read_hidden_line(&self) -> Task<Result<String, Fault>> {
        self.note("\n");
        Box::pin(ready(Ok(String::from_utf8(self.input.take()).unwrap())))
    }

    fn own_files(&self) -> Option<OwnFiles> {
        let root = self.machine.root();
        Some(OwnFiles { node: format!("{root}/node/26/node"), folder: format!("{root}/package/dist") })
    }

    fn run(&self, program: &str, arguments: &[&str], _input: &str, max_bytes: usize) -> Task<Result<Exit, Fault>> {
        if program != "git" {
            let exit = self.programs.borrow().as_ref().expect("the test has scripted its programs")(program, arguments);
            return Box::pin(ready(Ok(exit)));
        }
        let exit = git(&self.machine, arguments).map_err(fault).and_then(|Output { status, stdout, stderr }| {
            if stdout.len() > max_bytes {
                return Err(Fault::new("EFBIG"));
            }
            let complaint = String::from_utf8_lossy(&stderr).into_owned();
            Ok(Exit { code: status.code().unwrap_or(-1), output: stdout, complaint })
        });
        Box::pin(ready(exit))
    }

    fn catch_first_signal(&self) {
        self.ctrl_c.borrow_mut().would_be_caught = true;
    }

    fn has_caught_signal(&self) -> bool {
        self.ctrl_c.borrow().was_caught
    }

    fn signal_caught(&self) -> Task<()> {
        let (sender, receiver) = oneshot::channel();
        if !self.has_caught_signal() {
            self.ctrl_c.borrow_mut().waiting.push(sender);
        }
        Box::pin(async { receiver.await.unwrap_or_default() })
    }
}
