//! Finds a rate limit that the service does not disclose. It does no I/O, and time is an argument.
//!
//! Until the service pushes back, only the number in flight is limited, and that grows with each answer. A run of
//! refusals then shows the limit: it is what was accepted in the second before. From there on sends are evenly spaced.
//! Each answer raises the rate a little and each refusal lowers it, which holds it just around the limit.
//!
//! A limit that is counted over longer than a second shuts out everything once it is used up. Single requests then test
//! it until one gets through, and the rate is what was accepted over that whole span.

use std::collections::VecDeque;

const SECOND: f64 = 1000.0;
/// Small enough that a limit of 20 a second refuses few of the first sends.
const FIRST_WINDOW: f64 = 8.0;
/// Half as many again in flight with each round trip.
const WINDOW_GAIN: f64 = 0.5;
/// This many refusals in a row, or that many among the last 32 outcomes, are a limit. Fewer may be chance.
const SIGN_OF_A_LIMIT: (u32, u32) = (5, 10);
/// Lowering a rate that was found takes more, or an overloaded service's chance refusals would lower it again and again.
const SIGN_OF_A_LOWER_LIMIT: (u32, u32) = (7, 18);
/// Requests a second added for each answer: 1% a span. Once a span and `CALM_MS` have passed with no refusal, that
/// doubles each second.
const RATE_GAIN: f64 = 0.01;
const CALM_MS: f64 = SECOND;
const RATE_LOSS: f64 = 0.9;
const LOWEST_RATE: f64 = 0.5;
/// Timers fire late, so this much lost time may be made up.
const CATCH_UP_MS: f64 = 30.0;
/// A service that asks for a longer wait means every request, and not only the refused one.
const SHORT_WAIT_MS: f64 = 2.0 * SECOND;
/// TypeSafe has published a limit by the minute, and none over a longer span.
const LONGEST_SPAN_MS: f64 = 60.0 * SECOND;
/// Requests a second while the service accepts none.
const TESTING_RATE: f64 = 2.0;
/// A sliding window frees its first places as slowly as they were taken, so sending waits this much longer.
const REOPENING_MS: f64 = 2.0 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Permission {
    /// Counted as in flight. Report how it ended with exactly one `handle_*` call.
    Granted,
    NotBefore(f64),
    /// Ask again when a request has ended.
    Full,
}

/// What was accepted in the second before a run of refusals. It stays open, since refusals can overtake answers.
#[derive(Debug)]
struct Count {
    until: f64,
    accepted: f64,
    /// Bounds on the rate that is taken from it.
    least: f64,
    most: f64,
}

impl Count {
    fn covers(&self, sent: f64) -> bool {
        sent <= self.until && sent > self.until - SECOND
    }

    fn rate(&self) -> f64 {
        self.accepted.clamp(self.least, self.most).max(LOWEST_RATE)
    }
}

#[derive(Debug)]
pub struct Control {
    most_in_flight: f64,
    window: f64,
    in_flight: usize,
    /// Requests a second, once a limit has shown itself.
    rate: Option<f64>,
    next_send: f64,
    paused_until: f64,
    /// When each request that was answered lately had been sent.
    accepted: VecDeque<f64>,
    /// A bit for each of the last 32 outcomes, set for a refusal.
    outcomes: u32,
    /// What was sent before this says nothing of the present rate.
    last_cut: f64,
    count: Count,
    last_refusal: f64,
    fastest_ms: f64,
    /// When the service was found to accept nothing.
    shut_at: Option<f64>,
    /// When it began to accept, and how many it has accepted since.
    opening: Option<(f64, f64)>,
    /// The time over which it seems to count.
    span_ms: f64,
}

impl Control {
    pub fn new(most_in_flight: usize) -> Self {
        let most_in_flight = most_in_flight.max(1) as f64;
        Self {
            most_in_flight,
            window: FIRST_WINDOW.min(most_in_flight),
            in_flight: 0,
            rate: None,
            next_send: f64::MIN,
            paused_until: f64::MIN,
            accepted: VecDeque::new(),
            outcomes: 0,
            last_cut: f64::MIN,
            count: Count { until: f64::MIN, accepted: 0.0, least: 0.0, most: 0.0 },
            last_refusal: f64::MIN,
            fastest_ms: f64::MAX,
            shut_at: None,
            opening: None,
            span_ms: SECOND,
        }
    }

    pub fn window(&self) -> usize {
        self.window as usize
    }

    #[must_use]
    pub fn poll_send(&mut self, now: f64) -> Permission {
        let earliest = self.next_send.max(self.paused_until);
        if now < earliest {
            return Permission::NotBefore(earliest);
        }
        if self.in_flight >= self.window as usize {
            return Permission::Full;
        }
        self.in_flight += 1;
        if let Some(rate) = self.shut_at.map(|_| TESTING_RATE).or(self.rate) {
            self.next_send = earliest.max(now - CATCH_UP_MS) + SECOND / rate;
        }
        Permission::Granted
    }

    pub fn handle_answer(&mut self, sent: f64, now: f64) {
        self.in_flight -= 1;
        if self.shut_at.take_if(|shut_at| sent > *shut_at).is_some() {
            self.reopen(sent, now);
        }
        self.opening.get_or_insert((sent, 0.0)).1 += 1.0;
        self.accepted.push_back(sent);
        while self.accepted.front().is_some_and(|&oldest| oldest < sent - 2.0 * SECOND) {
            self.accepted.pop_front();
        }
        self.fit_window(now - sent);
        if sent > self.last_cut {
            self.outcomes <<= 1;
        }
        let Some(rate) = &mut self.rate else { return };
        if self.count.covers(sent) {
            self.shut_at = None;
            self.count.accepted += 1.0;
            *rate = self.count.rate();
        } else if sent > self.last_cut && *rate < self.accepted.len() as f64 + FIRST_WINDOW {
            let calm_seconds = ((now - self.last_refusal - self.span_ms - CALM_MS) / SECOND).max(0.0);
            // A count that no refusal has followed was too low, perhaps by far.
            let doublings = if self.last_refusal <= self.last_cut { 6.0 * calm_seconds } else { calm_seconds };
            *rate += (RATE_GAIN * SECOND / self.span_ms * doublings.exp2()).min(1.0);
        }
    }

    fn reopen(&mut self, sent: f64, now: f64) {
        self.rate = self.opening.take().map(|(since, accepted)| {
            self.span_ms = (sent - since).clamp(SECOND, LONGEST_SPAN_MS);
            let rate = accepted * SECOND / (sent - since).max(SECOND);
            self.count = Count { until: f64::MIN, accepted: rate, least: rate, most: rate };
            self.count.rate()
        });
        (self.next_send, self.last_refusal, self.last_cut, self.outcomes) = (now + REOPENING_MS, now, now, 0);
    }

    /// A server that queues instead of refusing, as a local one does, shows it by answering ever more slowly.
    fn fit_window(&mut self, latency_ms: f64) {
        self.fastest_ms = self.fastest_ms.min(latency_ms);
        let queued_ms = latency_ms - 3.0 * self.fastest_ms;
        if queued_ms < 0.1 * SECOND {
            self.window = (self.window + WINDOW_GAIN).min(self.most_in_flight);
        } else if queued_ms > 2.0 * SECOND && self.window > FIRST_WINDOW {
            self.window -= WINDOW_GAIN;
        }
    }

    pub fn handle_refusal(&mut self, sent: f64, now: f64, retry_after_ms: Option<f64>) {
        self.in_flight -= 1;
        let asked_ms = retry_after_ms.unwrap_or(0.0);
        if asked_ms > SHORT_WAIT_MS {
            self.paused_until = self.paused_until.max(now + asked_ms);
        }
        if sent <= self.last_cut || self.shut_at.is_some() {
            return;
        }
        self.last_refusal = now;
        self.outcomes = self.outcomes << 1 | 1;
        let (run, share) = if self.rate.is_none() { SIGN_OF_A_LIMIT } else { SIGN_OF_A_LOWER_LIMIT };
        if self.outcomes.trailing_ones() < run && self.outcomes.count_ones() < share {
            // Slowing down does not cure refusals that come by chance, so there is a floor.
            let floor = (0.5 * self.count.rate()).max(LOWEST_RATE);
            self.rate = self.rate.map(|rate| (rate - RATE_LOSS).max(floor));
            return;
        }

        let (least, most) = self.rate.map_or((2.0, f64::MAX), |rate| (0.25 * rate, 0.97 * rate));
        self.count = Count { until: sent, accepted: 0.0, least, most };
        self.count.accepted = self.accepted.iter().filter(|&&at| self.count.covers(at)).count() as f64;
        if self.rate.is_some_and(|rate| rate > TESTING_RATE) && self.count.accepted == 0.0 {
            self.shut_at = Some(now);
        }
        if self.rate.is_none() {
            // The first sends came in bursts, which have to leave the service's own window.
            self.paused_until = self.paused_until.max(sent + SECOND).max(now + asked_ms);
        }
        self.rate = Some(self.count.rate());
        self.outcomes = 0;
        self.last_cut = now.max(sent + 0.9 * SECOND);
    }

    /// It timed out, so too much may have been asked at once.
    pub fn handle_crowding(&mut self) {
        self.in_flight -= 1;
        self.window = (self.window / 2.0).max(1.0);
    }

    /// It failed for a reason that says nothing of the rate, or was dropped.
    pub fn handle_failure(&mut self) {
        self.in_flight -= 1;
    }

    /// It was answered from the cache, so its turn goes to the next.
    pub fn handle_unsent(&mut self) {
        self.in_flight -= 1;
        self.next_send -= self.rate.map_or(0.0, |rate| SECOND / rate);
    }
}
