//! Settings as people type them.

use jev_decisions::client::settings::Settings;
use jev_decisions::client::surface::Surface;
use jev_decisions::protocol::error::Result;
use serde_json::{Map, json};

use crate::fake::Fake;

fn read(name: &str, typed: &str) -> Result<Settings> {
    Settings::read(&Map::from_iter([(name.to_owned(), json!(typed))]))
}

#[test]
fn a_number_is_read_as_it_was_meant() {
    for (typed, meant) in
        [("$0.10", 0.1), (" $ 2 ", 2.0), ("$1,250.50", 1250.5), ("＄０。５", 0.5), (".5", 0.5), ("1e2", 100.0)]
    {
        assert_eq!(read("maxUsdPerDay", typed).unwrap().max_usd_per_day(), meant, "{typed}");
    }
    for (typed, meant) in [("1,000", 1000), ("12,345,678", 12_345_678), ("１，０００", 1000), ("0", 0)] {
        assert_eq!(read("maxRequestsPerDay", typed).unwrap().max_requests_per_day, Some(meant), "{typed}");
    }
}

#[test]
fn a_number_that_could_mean_two_things_is_refused_with_its_range() {
    let refusal = |name, typed| read(name, typed).err().unwrap_or_else(|| panic!("{typed} was taken")).message;
    for typed in ["1,5", "0,100", "1,0000", "1000,000", "1.000,5", ",500", "1,", "1 000", "¥5", "-$1", "$-1", "$"] {
        assert!(refusal("maxUsdPerDay", typed).contains("0 or more, written like 2.5"), "{typed}");
    }
    assert!(refusal("maxRequestsPerDay", "$5").contains("a whole number, 0 or more"));
    for typed in ["70", "0,7", "0,700"] {
        assert!(refusal("guardAskAt", typed).contains("from 0 to 1"), "{typed}");
    }
}

#[test]
fn an_unknown_option_is_answered_with_those_that_a_program_has() {
    let refusal = |name: &str| Fake::new().try_client(Surface::Library, json!({ name: 1 })).err().unwrap().message;
    let listed = refusal("colour");
    assert!(["timeoutMs", "headers", "fetch", "onDecision"].iter().all(|name| listed.contains(name)), "{listed}");
    assert!(!listed.contains("guard") && !listed.contains("tools"), "{listed}");
    assert!(refusal("timeout").starts_with("There is no setting \"timeout\". Use timeoutMs"));
}
