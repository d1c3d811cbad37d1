//! `/jev` in a host.

use jev_decisions::client::surface::Surface;
use jev_decisions::surfaces::slash::{self, Sender};
use serde_json::json;

use crate::fake::{Fake, Reply};

#[test]
fn every_subcommand_that_help_lists_is_known() {
    let fake = Fake::new();
    fake.script(|_| Reply::text(401, ""));
    let client = fake.try_client(Surface::Dsh, json!({})).unwrap();
    let is_unknown = |name: &str| {
        let reply = fake.run(slash::run(&client, name, &Sender::default()));
        reply.is_err_and(|error| error.message.starts_with("There is no such subcommand."))
    };
    assert!(is_unknown("other"));
    for name in slash::hint().split(" | ") {
        assert!(!is_unknown(name), "{name}");
    }
}
