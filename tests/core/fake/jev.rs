//! The `jev` command on a machine of its own.
//!
//! Commands run one after another, and share the files, the variables, the service and the clock. Each prints its line
//! and its output, which a failing test then shows.

use std::fs;
use std::rc::Rc;

use futures_util::future::join;
use jev_decisions::client::setup::Setup;
use jev_decisions::client::surface::Surface;
use jev_decisions::host::{Exit, Host};
use jev_decisions::surfaces::cli;
use serde_json::Value;

use super::machine::TempMachine;
use super::terminal::{FakeTerminal, git};
use super::{Fake, KEY, Reply, Seen};

pub struct Jev {
    /// For scripting the service, setting variables and moving the clock.
    pub host: Rc<Fake>,
    pub machine: Rc<TempMachine>,
}

impl Jev {
    /// An empty project, with `KEY` in `TYPESAFE_API_KEY`.
    pub fn new() -> Self {
        let jev = Self::without_key();
        jev.host.set_variable("TYPESAFE_API_KEY", KEY);
        jev
    }

    pub fn without_key() -> Self {
        let machine = Rc::new(TempMachine::new());
        let terminal = Some(FakeTerminal::new(machine.clone()));
        Self { host: Rc::new(Fake { machine: Some(machine.clone()), terminal, ..Fake::default() }), machine }
    }

    /// A machine with no terminal and no key, as a host has it.
    pub fn for_host() -> Self {
        let machine = Rc::new(TempMachine::new());
        Self { host: Rc::new(Fake { machine: Some(machine.clone()), ..Fake::default() }), machine }
    }

    /// A repository whose branch `main` holds these files, with a new branch `change` checked out.
    pub fn in_repository(files: &[(&str, &str)]) -> Self {
        let jev = Self::new();
        jev.git("init --initial-branch=main");
        jev.commit(files);
        jev.git("checkout -b change");
        jev
    }

    /// Runs a command line, quoted as in a shell, with nothing on standard input.
    pub fn run(&self, line: &str) -> Run {
        self.command(line).run()
    }

    /// For a run that needs more than `run` gives it.
    pub fn command<'a>(&'a self, line: &'a str) -> Command<'a> {
        Command { jev: self, line, input: Vec::new(), columns: None, event: None }
    }

    /// From now on, every noul of a request gets the probability that `yes` gives for the request's whole text.
    pub fn answer(&self, yes: impl Fn(&str) -> f64 + 'static) {
        self.host.script(move |seen| Reply::valid(seen, yes(&seen.text)));
    }

    /// From now on, this says how each program but git ends, given its path and arguments.
    pub fn programs(&self, run: impl Fn(&str, &[&str]) -> Exit + 'static) {
        self.terminal().programs.replace(Some(Box::new(run)));
    }

    /// Paths start from the current folder, or with `~/` from the home folder.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.machine.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.machine.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.machine.path(folder)).unwrap_or_else(|error| panic!("{folder}: {error}"));
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    pub fn git(&self, line: &str) {
        let arguments = words(&format!("-c user.name=test -c user.email=test@localhost {line}"));
        let output = git(&self.machine, &arguments.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
        assert!(output.status.success(), "git {line}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// Writes the files, and commits everything.
    pub fn commit(&self, files: &[(&str, &str)]) {
        files.iter().for_each(|(path, text)| self.write(path, text));
        self.git("add --all");
        self.git("commit --allow-empty --message Commit");
    }

    /// Call it from `Command::meanwhile`.
    pub fn press_ctrl_c(&self) {
        self.terminal().ctrl_c.borrow_mut().press();
    }

    fn terminal(&self) -> &FakeTerminal {
        self.host.terminal.as_ref().unwrap()
    }
}

fn words(line: &str) -> Vec<String> {
    shlex::split(line).expect("every quote is closed")
}

#[must_use]
pub struct Command<'a> {
    jev: &'a Jev,
    line: &'a str,
    input: Vec<u8>,
    columns: Option<usize>,
    event: Option<(f64, Box<dyn FnOnce() + 'a>)>,
}

impl<'a> Command<'a> {
    /// What is piped in, or at a terminal what is typed.
    pub fn input(self, input: impl Into<Vec<u8>>) -> Self {
        Self { input: input.into(), ..self }
    }

    /// Makes all three streams a terminal of this width.
    pub fn at_terminal(self, columns: usize) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Does something once the command has run for this long. A reply takes 250 ms unless it says otherwise.
    pub fn meanwhile(self, after_ms: f64, event: impl FnOnce() + 'a) -> Self {
        Self { event: Some((after_ms, Box::new(event))), ..self }
    }

    pub fn run(self) -> Run {
        let (host, terminal) = (&self.jev.host, self.jev.terminal());
        terminal.input.replace(self.input);
        terminal.columns.set(self.columns);
        terminal.ctrl_c.take();
        let earlier_requests = host.requests();

        let command = async {
            let code =
                cli::run(host.clone(), Setup { surface: Surface::Cli, ..Setup::default() }, words(self.line)).await;
            (code, host.now())
        };
        let event = async {
            let (after_ms, event) = self.event?;
            host.sleep(after_ms).await;
            event();
            Some(host.now())
        };
        let ((code, ended_at), event_at) = host.run(join(command, event));

        let [stdout, stderr] =
            [&terminal.stdout, &terminal.stderr].map(|stream| stream.take().replace(self.jev.machine.root(), ""));
        println!("$ jev {}\n{stdout}--- stderr\n{stderr}--- exit {code}", self.line);
        assert!(event_at.is_none_or(|at| at <= ended_at), "the command ended before the event");
        Run { code, stdout, stderr, requests: host.seen.borrow()[earlier_requests..].to_vec() }
    }
}

/// What a command did. Its output lacks the temporary folder's name, so paths start with `/home` or `/project`.
pub struct Run {
    pub code: u8,
    pub stdout: String,
    pub stderr: String,
    pub requests: Vec<Seen>,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).expect("standard output is one JSON value")
    }

    /// The state of each request, in the order in which they were sent.
    pub fn states(&self) -> Vec<Value> {
        self.requests.iter().map(|seen| seen.body["state"].clone()).collect()
    }

    /// The message of a command that could not judge. It must have sent nothing and printed no data.
    #[track_caller]
    pub fn refusal(&self) -> &str {
        assert_eq!((self.code, &*self.stdout, self.requests.len()), (2, "", 0), "exit code, output and requests");
        self.stderr.trim_start_matches("jev: ").trim_end()
    }
}
