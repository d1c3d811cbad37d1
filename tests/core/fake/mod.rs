//! A host with a virtual clock and a scripted service. Nothing here sleeps or opens a socket.
//!
//! [`Fake`] alone is like a browser. [`Jev`] adds a machine and a terminal, and runs commands.

mod encoder;
mod jev;
mod machine;
mod plugin;
mod sqlite;
mod terminal;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use futures_channel::oneshot;
use jev_decisions::client::Client;
use jev_decisions::client::outbound::Call;
use jev_decisions::client::setup::Setup;
use jev_decisions::client::surface::Surface;
use jev_decisions::host::{
    Credential, Edit, Entry, Fault, Host, HttpRequest, HttpResponse, Listing, Machine, Task, Terminal,
};
use jev_decisions::protocol::admission;
use jev_decisions::protocol::answer::Decision;
use jev_decisions::protocol::error::Result;
use serde_json::{Map, Value, json};

pub use self::jev::{Jev, Run};
use self::machine::TempMachine;
pub use self::plugin::Plugin;
use self::terminal::FakeTerminal;

pub const KEY: &str = "planted-key-0123456789";
/// Noon UTC on 2027-01-02.
pub const START_UNIX_MS: f64 = 1_798_891_200_000.0;
pub const INPUT_TOKENS: u32 = 300;

/// A request as the service saw it.
#[derive(Clone, Debug)]
pub struct Seen {
    pub at: f64,
    pub url: String,
    pub text: String,
    pub body: Value,
    pub headers: BTreeMap<String, String>,
    pub proxy: Option<String>,
}

#[derive(Clone)]
pub struct Reply {
    pub after_ms: f64,
    pub outcome: Result<HttpResponse, Fault>,
}

impl Reply {
    pub fn text(status: u16, body: &str) -> Self {
        Self { after_ms: 250.0, outcome: Ok(HttpResponse { status, headers: Vec::new(), body: body.into() }) }
    }

    pub fn json(status: u16, body: &Value) -> Self {
        Self::text(status, &body.to_string())
    }

    pub fn answers(answers: Value) -> Self {
        let usage = json!({ "input_tokens": INPUT_TOKENS, "output_tokens": 20 });
        Self::json(200, &json!({ "model": "jev-1.14.0", "answers": answers, "usage": usage }))
    }

    /// A valid reply in which every noul gets `yes`, and the first option or level wins.
    pub fn valid(seen: &Seen, yes: f64) -> Self {
        let body = if seen.body["input"].is_object() { &seen.body["input"] } else { &seen.body };
        let questions = body["questions"].as_object().expect("the request has questions");
        Self::answers(questions.iter().map(|(id, question)| (id.clone(), valid_answer(question, yes))).collect())
    }

    pub fn fault(code: &str) -> Self {
        Self { after_ms: 10.0, outcome: Err(Fault::new(code)) }
    }

    pub fn after(self, after_ms: f64) -> Self {
        Self { after_ms, ..self }
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        let response = self.outcome.as_mut().expect("a fault has no headers");
        response.headers.push((name.to_owned(), value.to_owned()));
        self
    }
}

fn valid_answer(question: &Value, yes: f64) -> Value {
    let first_wins = |keys: Vec<String>| -> Map<_, _> {
        keys.into_iter().enumerate().map(|(at, key)| (key, json!(u8::from(at == 0)))).collect()
    };
    match (question["type"].as_str(), &question["criteria"]) {
        (Some("choice"), Value::Object(options)) => {
            let probabilities = first_wins(options.keys().cloned().collect());
            json!({ "type": "choice", "choice": options.keys().next(), "confidence": 1, "probabilities": probabilities })
        }
        (Some("score"), Value::Array(levels)) => {
            let legend: Map<_, _> =
                levels.iter().enumerate().map(|(at, level)| (at.to_string(), level.clone())).collect();
            let probabilities = first_wins(legend.keys().cloned().collect());
            json!({ "type": "score", "score": 0, "confidence": 1, "legend": legend, "probabilities": probabilities })
        }
        _ => json!({ "type": "noul", "noul": yes }),
    }
}

type Script = Box<dyn FnMut(&Seen) -> Reply>;

#[derive(Default)]
pub struct Fake {
    now: Cell<f64>,
    /// Added to the wall clock only.
    pub clock_jump_ms: Cell<f64>,
    pub is_withdrawn: Cell<bool>,
    pub variables: RefCell<Vec<(String, String)>>,
    pub seen: RefCell<Vec<Seen>>,
    pub roster: RefCell<Option<Vec<Entry>>>,
    seed: Cell<u64>,
    /// By the bits of the time, which order as the times do, and then by when they were set.
    timers: RefCell<BTreeMap<(u64, u64), oneshot::Sender<()>>>,
    timers_set: Cell<u64>,
    queue: RefCell<VecDeque<Reply>>,
    script: RefCell<Option<Script>>,
    machine: Option<Rc<TempMachine>>,
    terminal: Option<FakeTerminal>,
}

struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Fake {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    pub fn seeded(seed: u64) -> Rc<Self> {
        Rc::new(Self { seed: Cell::new(seed), ..Self::default() })
    }

    /// Replies for the next requests. After them the script answers, or else every request gets a valid reply.
    pub fn enqueue(&self, replies: impl IntoIterator<Item = Reply>) {
        self.queue.borrow_mut().extend(replies);
    }

    pub fn script(&self, script: impl FnMut(&Seen) -> Reply + 'static) {
        *self.script.borrow_mut() = Some(Box::new(script));
    }

    pub fn set_variable(&self, name: &str, value: &str) {
        let mut variables = self.variables.borrow_mut();
        variables.retain(|(known, _)| known != name);
        variables.push((name.to_owned(), value.to_owned()));
    }

    pub fn requests(&self) -> usize {
        self.seen.borrow().len()
    }

    pub fn last(&self) -> Seen {
        self.seen.borrow().last().expect("a request was sent").clone()
    }

    /// Timers and requests that something is still waiting for.
    pub fn pending(&self) -> usize {
        self.timers.borrow().values().filter(|timer| !timer.is_canceled()).count()
    }

    /// A library client with `KEY` for TypeSafe, and these settings laid over that.
    pub fn client(self: &Rc<Self>, settings: Value) -> Client {
        self.try_client(Surface::Library, settings).expect("the settings are valid")
    }

    pub fn try_client(self: &Rc<Self>, surface: Surface, settings: Value) -> Result<Client> {
        let mut all = Map::from_iter([("apiKey".to_owned(), json!(KEY))]);
        all.extend(settings.as_object().cloned().unwrap_or_default());
        Client::new(self.clone(), Setup { surface, settings: all, ..Setup::default() })
    }

    /// Runs a future to its end, moving the clock to the next timer whenever it waits.
    pub fn run<T>(&self, work: impl Future<Output = T>) -> T {
        let woken = Arc::new(Woken(AtomicBool::new(false)));
        let waker = Waker::from(woken.clone());
        let mut work = pin!(work);
        loop {
            if let Poll::Ready(value) = work.as_mut().poll(&mut Context::from_waker(&waker)) {
                return value;
            }
            while !woken.0.swap(false, Ordering::Relaxed) {
                let ((at, _), timer) = self.timers.borrow_mut().pop_first().expect("the work waits for nothing");
                if timer.send(()).is_ok() {
                    self.now.set(f64::from_bits(at));
                }
            }
        }
    }

    pub fn ask(&self, client: &Client, request: &Value) -> Result<Decision> {
        self.run(client.decide(&admission::request(&request.to_string())?, &Call::of("test")))
    }
}

impl Host for Fake {
    fn now(&self) -> f64 {
        self.now.get()
    }

    fn unix_ms(&self) -> f64 {
        START_UNIX_MS + self.now.get() + self.clock_jump_ms.get()
    }

    fn utc_offset_minutes(&self) -> i32 {
        0
    }

    fn random(&self) -> f64 {
        let hash = blake3::hash(&self.seed.get().to_le_bytes());
        self.seed.set(u64::from_le_bytes(*hash.as_bytes().first_chunk().expect("a hash has 32 bytes")));
        (self.seed.get() >> 11) as f64 / (1u64 << 53) as f64
    }

    fn sleep(&self, milliseconds: f64) -> Task<()> {
        let (sender, receiver) = oneshot::channel();
        let order = self.timers_set.replace(self.timers_set.get() + 1);
        self.timers.borrow_mut().insert(((self.now.get() + milliseconds.max(0.0)).to_bits(), order), sender);
        Box::pin(async { receiver.await.expect("timers outlive the work") })
    }

    fn next_turn(&self) -> Task<()> {
        self.sleep(0.0)
    }

    fn fetch(&self, request: &HttpRequest<'_>) -> Task<Result<HttpResponse, Fault>> {
        let seen = Seen {
            at: self.now.get(),
            url: request.url.to_owned(),
            text: request.body.to_owned(),
            body: serde_json::from_str(request.body).unwrap_or_default(),
            headers: request.headers.iter().map(|(name, value)| ((*name).to_owned(), (*value).to_owned())).collect(),
            proxy: request.proxy.map(str::to_owned),
        };
        let queued = self.queue.borrow_mut().pop_front();
        let scripted = || self.script.borrow_mut().as_mut().map(|script| script(&seen));
        let reply = queued.or_else(scripted).unwrap_or_else(|| Reply::valid(&seen, 0.9));
        self.seen.borrow_mut().push(seen);
        let latency = self.sleep(reply.after_ms);
        Box::pin(async move {
            latency.await;
            reply.outcome
        })
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.variables.borrow().iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    fn environment(&self) -> Vec<(String, String)> {
        self.variables.borrow().clone()
    }

    fn credential(&self, _: &str) -> Task<Result<Option<Credential>, Fault>> {
        Box::pin(async { Ok(None) })
    }

    fn edit(&self, _: &[Edit]) -> Task<Result<(), Fault>> {
        Box::pin(async { Err(Fault::new("EROFS")) })
    }

    fn roster(&self, _: Listing) -> Task<Result<Option<Vec<Entry>>, Fault>> {
        Box::pin(std::future::ready(Ok(self.roster.borrow().clone())))
    }

    fn may_send(&self) -> bool {
        !self.is_withdrawn.get()
    }

    fn machine(&self) -> Option<&dyn Machine> {
        Some(self.machine.as_deref()?)
    }

    fn terminal(&self) -> Option<&dyn Terminal> {
        Some(self.terminal.as_ref()?)
    }
}

/// A request with one noul, whose id is "q".
pub fn one_noul(state: impl Into<Value>) -> Value {
    json!({ "state": state.into(), "questions": { "q": { "type": "noul", "instructions": "Is it so?" } } })
}
