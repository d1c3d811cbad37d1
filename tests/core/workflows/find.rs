use jev_decisions::client::surface::Surface;
use jev_decisions::host::{Entry, Host};
use jev_decisions::workflows::find::lexical::Index;
use jev_decisions::workflows::find::{Finding, Method, Search, hint, roster};
use proptest::prelude::*;
use serde_json::{Map, Value, json};

use crate::fake::{Fake, Jev, Reply, Seen};

fn options(seen: &Seen) -> Vec<String> {
    seen.body["questions"]["skill"]["criteria"].as_object().unwrap().keys().cloned().collect()
}

/// Gives the options these chances, in order.
fn chances(chances: &'static [f64]) -> impl Fn(&Seen) -> Reply {
    |seen| {
        let labels = options(seen);
        let best = (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap();
        let probabilities: Map<_, _> = labels.iter().cloned().zip(chances.iter().map(|chance| json!(chance))).collect();
        let answer =
            json!({ "type": "choice", "choice": labels[best], "confidence": 0.5, "probabilities": probabilities });
        Reply::answers(json!({ "skill": answer }))
    }
}

fn three() -> Vec<Entry> {
    vec![Entry::new("pdf", "Fill in forms"), Entry::new("sqlTuning", "Speed up queries"), Entry::new("none", "")]
}

fn find(fake: &std::rc::Rc<Fake>, settings: Value, query: &str, entries: &[Entry]) -> Finding {
    let client = fake.client(settings);
    fake.run(Search::new(&client, query, "skill", entries).run(&client, "find")).unwrap()
}

fn names(finding: &Finding) -> Vec<&str> {
    finding.recommended.iter().map(|found| &*found.entry.name).collect()
}

#[test]
fn a_match_is_sure_unsure_or_absent() {
    let cases: [(&[f64], &[&str], bool); 4] = [
        (&[0.1, 0.7, 0.1, 0.1], &["sqlTuning"], false),
        (&[0.3, 0.45, 0.2, 0.05], &["sqlTuning", "pdf"], true),
        (&[0.0, 0.0, 0.9, 0.1], &["none"], false),
        (&[0.3, 0.0, 0.0, 0.7], &[], false),
    ];
    for (given, expected, is_unsure) in cases {
        let fake = Fake::new();
        fake.script(chances(given));
        let finding = find(&fake, json!({}), "a task", &three());
        assert_eq!((&names(&finding)[..], finding.is_low_confidence), (expected, is_unsure));
        assert_eq!(finding.none_fits, expected.is_empty());
        assert_eq!(options(&fake.last()), ["pdf", "sqlTuning", "none", "none of these"]);
    }
}

#[test]
fn a_failure_gives_a_lexical_ranking_with_no_probability() {
    let fake = Fake::new();
    fake.script(|_| Reply::text(503, ""));
    let finding = find(&fake, json!({}), "tune my SQL query", &three());
    assert_eq!((finding.method, finding.fallback_used, names(&finding)), (Method::Lexical, true, vec!["sqlTuning"]));
    assert!(!finding.none_fits && !serde_json::to_string(&finding).unwrap().contains("robability"));
}

#[test]
fn only_a_roster_that_does_not_fit_is_shortlisted() {
    let roster = |count: usize, filler: &str| -> Vec<_> {
        let fillers = (1..count).map(|at| Entry::new(&format!("s{at}"), filler));
        fillers.chain([Entry::new("wanted", "把表格转换成图表")]).collect()
    };
    let long = "word ".repeat(400);
    let cases = [
        (json!({}), 254, "x", 254),
        (json!({}), 3000, "x", 254),
        (json!({}), 100, &long, 32),
        (json!({ "service": "ollama" }), 100, "x", 25),
    ];
    for (settings, count, filler, judged) in cases {
        let fake = Fake::new();
        let finding = find(&fake, settings, "画一张图表", &roster(count, filler));
        assert_eq!((finding.method, finding.candidates.len()), (Method::Model, judged));
        assert!(options(&fake.last()).contains(&"wanted".to_owned()));
    }
}

#[test]
fn a_hint_is_silent_unless_confident_and_prompt() {
    let hint_after = |reply: Box<dyn Fn(&Seen) -> Reply>| {
        let fake = Fake::new();
        fake.roster.replace(Some(three()));
        fake.script(reply);
        let client = fake.try_client(Surface::Dsh, json!({ "auto": true })).unwrap();
        let hint = fake.run(hint::for_prompt(&client, "a task"));
        assert!(fake.now() <= 1_500.0 && fake.requests() == 1);
        hint.map(|hint| hint.summary)
    };
    let sure = &[0.9, 0.05, 0.0, 0.05];
    assert_eq!(hint_after(Box::new(chances(sure))).as_deref(), Some("Skill hint: pdf"));
    assert_eq!(hint_after(Box::new(chances(&[0.75, 0.2, 0.0, 0.05]))), None);
    assert_eq!(hint_after(Box::new(|seen| chances(sure)(seen).after(5_000.0))), None);
    assert_eq!(hint_after(Box::new(|_| Reply::text(500, ""))), None);
}

#[test]
fn entries_are_encoded_once_as_words_and_by_the_encoder_that_the_query_needs() {
    let jev = Jev::new();
    let entries = [Entry::new("PDFReader", "Read forms"), Entry::new("sql_tuningTool", "Speed up queries")];
    for query in ["one", "two", "读取表格"] {
        find(&jev.host, json!({ "service": "embedded", "apiKey": null }), query, &entries);
    }
    let [pdf, sql] = ["PDF Reader: Read forms", "sql tuning Tool: Speed up queries"];
    assert_eq!(jev.machine.encoder.texts(), [pdf, sql, "one", "two", pdf, sql, "读取表格"]);
    let is_multilingual: Vec<_> =
        jev.machine.encoder.batches.take().iter().map(|(name, _)| name.contains("multi")).collect();
    assert_eq!(is_multilingual, [false, false, true]);
}

#[test]
fn shared_words_shortlist_a_huge_roster_and_decide_between_equally_near_entries() {
    let jev = Jev::new();
    jev.machine.encoder.synonyms.replace(vec![("graph", "chart")]);
    let mut entries: Vec<_> = (0..1_200).map(|at| Entry::new(&format!("s{at}"), "")).collect();
    entries[0] = Entry::new("graph", "");
    entries.push(Entry::new("chart", ""));
    let finding = find(&jev.host, json!({ "service": "embedded", "apiKey": null }), "chart", &entries);
    assert_eq!((&names(&finding)[..2], finding.candidates.len()), (&["chart", "graph"][..], 1_000));
    assert_eq!(finding.recommended[0].similarity, finding.recommended[1].similarity);
}

#[test]
fn a_hint_by_similarity_needs_a_near_skill_with_no_rival_and_an_english_prompt() {
    let jev = Jev::for_host();
    let skills = [("pdf", "fill forms"), ("mail", "send message"), ("chat", "send message")];
    jev.host.roster.replace(Some(skills.iter().map(|(name, what)| Entry::new(name, what)).collect()));
    let settings = json!({ "auto": true, "service": "embedded", "apiKey": null });
    let client = jev.host.try_client(Surface::Dsh, settings).unwrap();
    let hint = |prompt| jev.host.run(hint::for_prompt(&client, prompt)).map(|hint| hint.text);
    assert!(hint("fill pdf forms").unwrap().contains("\"pdf\" may fit this request (similarity 1.00)"));
    assert_eq!(["send message", "a pdf of bread recipes", "fill pdf forms 表格"].map(hint), [None, None, None]);
}

#[test]
fn a_description_is_read_in_each_of_yamls_styles() {
    let styles = [
        "It's: two lines",
        "\"It's: two lines\"",
        "'It''s: two lines'",
        ">-\r\n  It's: two\r\n\r\n  lines",
        "It's: two\n  lines",
        "It's: two lines # a remark\n  # another",
        "'It''s: two lines' # it's a remark",
        "\"It's: two lines\" # a \"remark\"",
    ];
    for style in styles {
        let skill = format!("---\nmeta:\n  description: no\ndescription: {style}\nname: x\n---\ndescription: no");
        assert_eq!(roster::front_matter(&skill, "description").as_deref(), Some("It's: two lines"), "{style}");
    }
}

#[test]
#[ignore = "needs ../shared/data; `npm test` runs it if that is there"]
fn lexical_recall_in_the_top_twelve() {
    let sets = [
        ("metatool/tools", "metatool/queries", 0.64),
        ("xquad/passages.zh", "xquad/queries.zh", 0.99),
        ("xquad/passages.en", "xquad/queries.en", 0.99),
    ];
    let read = |name| {
        let path = format!("{}/../shared/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
    };
    for (entries, queries, least) in sets {
        let (text, lines) = (read(entries), read(queries));
        let entries = roster::parse(entries, text.into()).unwrap();
        let index = Index::of_entries(&entries);
        let is_found = |line: &&str| {
            let query: Value = serde_json::from_str(line).unwrap();
            let label = query["label"].as_str().map_or_else(|| query["label"].to_string(), str::to_owned);
            index.rank(query["text"].as_str().unwrap()).iter().take(12).any(|&at| entries[at].name == label)
        };
        let recall = lines.lines().filter(is_found).count() as f64 / lines.lines().count() as f64;
        println!("{queries}: {recall:.4}");
        assert!(recall >= least);
    }
}

proptest! {
    #![proptest_config(crate::properties::config())]

    #[test]
    fn no_roster_or_skill_causes_a_panic(text in r#"(---\n|description:|[\[\]{}"':,>| \n]|"name"|"text"|ings|\PC){0,40}"#) {
        let _ = roster::parse("a", text.clone().into());
        let _ = roster::front_matter(&text, "description");
        let ranked = Index::of_entries(&[Entry::new("", ""), Entry::new("", &text)]).rank(&text);
        prop_assert!(ranked.is_empty() || ranked == [1]);
    }
}
