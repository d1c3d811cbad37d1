//! `jev learn`, on an encoder for which texts are as near as the words that they share.

use futures_util::TryStreamExt;
use jev_decisions::client::encoder::encode;
use jev_decisions::client::surface::Surface;
use jev_decisions::protocol::answer::Answer;
use jev_decisions::protocol::json::Content;
use jev_decisions::surfaces::slash::{self, Sender};
use jev_decisions::workflows::labelled::class_names;
use jev_decisions::workflows::policy::{Policy, Verdict};
use serde_json::json;

use crate::fake::Jev;

pub(super) const TOPICS: [(&str, &str); 3] = [
    ("billing", "invoice charge refund payment card"),
    ("shipping", "parcel courier tracking delivery box"),
    ("technical", "crash login error screen button"),
];

/// The text of a row, which has three of its topic's words and one of its own.
fn text(topic: usize, row: usize) -> String {
    let words: Vec<_> = TOPICS[topic].1.split(' ').cycle().skip(row % 5).take(3).collect();
    format!("my {} customer{row}", words.join(" "))
}

/// The rows go through the first `topics` in turn, and `label` is given each one's topic and number.
pub(super) fn table(rows: usize, topics: usize, label: impl Fn(usize, usize) -> &'static str) -> String {
    let line = |row| format!("T-{row},{},{}\n", text(row % topics, row), label(row % topics, row));
    "id,body,label\n".to_owned() + &(0..rows).map(line).collect::<String>()
}

fn with_rows(rows: String) -> Jev {
    let jev = Jev::without_key();
    jev.write("rows.csv", rows);
    jev
}

fn judge(jev: &Jev, policy: &Policy, text: &str) -> (Answer, Verdict) {
    let (client, model) = (jev.host.try_client(Surface::Cli, json!({})).unwrap(), policy.learned.as_ref().unwrap());
    let vector = jev.host.run(async { encode(&client, model.encoder, [text]).await?.try_next().await });
    let judgement = model.judge(&policy.question.kind, text, &vector.unwrap().unwrap());
    (judgement.answer.clone(), policy.verdict_of(&judgement))
}

#[test]
fn labels_become_a_policy_that_holds_weights_and_no_text() {
    let jev = with_rows(table(30, 3, |topic, _| TOPICS[topic].0) + "T-99,MY INVOICE charge refund customer0,billing\n");
    let run =
        jev.command("learn rows.csv --min-precision 0.7 --save p.json --report r.html --json").at_terminal(80).run();
    let (report, file) = (run.json(), jev.read("p.json"));
    assert_eq!((run.code, run.requests.len()), (0, 0));
    assert_eq!((&report["accuracy"], &report["scored"], &report["copies"]), (&json!(1), &json!(30), &json!(1)));
    assert!(run.stderr.contains("Reading row 1 of 30") && run.stderr.contains("Learning"));
    assert!(jev.read("r.html").contains("Reliability"));
    assert!(!file.contains("customer") && !file.contains("invoice") && !file.contains("T-1"));

    let policy = Policy::parse(&file).unwrap();
    assert_eq!((policy.to_json(), json!(policy.model)), (file, report["model"].clone()));
    assert_eq!(policy.columns, Some(vec!["body".to_owned()]));
    let (answer, verdict) = judge(&jev, &policy, "my parcel courier tracking delivery");
    assert_eq!((answer.leader(), verdict), (Some(1), Verdict::Accept));
    assert!((answer.probabilities().iter().sum::<f64>() - 1.0).abs() < 1e-3);
    assert!(policy.check_model("jev-1.14.0").unwrap_err().message.contains("learned"));
}

#[test]
fn text_unlike_the_examples_goes_to_review_however_sure_the_model_is() {
    let jev = with_rows(table(20, 2, |topic, _| ["yes", "no"][topic]));
    assert_eq!(jev.run("learn rows.csv -q 'Is it about money?' --save p.json").code, 0);
    let mut policy = Policy::parse(&jev.read("p.json")).unwrap();
    assert!(judge(&jev, &policy, "my invoice charge refund").0.noul().unwrap() > 0.8);
    assert!(judge(&jev, &policy, "my parcel courier box").0.noul().unwrap() < 0.2);

    (policy.accept_at, policy.reject_at) = (0.0, None);
    assert_eq!(judge(&jev, &policy, "my invoice charge refund").1, Verdict::Accept);
    assert_eq!(judge(&jev, &policy, "a recipe for plum jam").1, Verdict::Review);
}

#[test]
fn a_score_is_learned_from_several_columns_which_a_state_gives_as_the_same_text() {
    let line = |row: usize| format!("T-{row},about,{},{}\n", text(row % 2, row), ["low", "high"][row % 2]);
    let jev = with_rows("id,subject,body,label\n".to_owned() + &(0..20).map(line).collect::<String>());
    let run = jev.run("learn rows.csv -q 'How urgent?' --levels low,high,extreme --positive high --save p.json");
    assert!(run.stdout.contains("Label more examples of \"extreme\" (it has none"));

    let policy = Policy::parse(&jev.read("p.json")).unwrap();
    let read = policy.text_of(&Content::of(&json!({ "Body": text(1, 1), "subject": "about" })));
    assert_eq!(read, jev.machine.encoder.texts()[1]);
    assert!(matches!(judge(&jev, &policy, &read).0, Answer::Score { score, .. } if (score - 1.0).abs() < 0.2));
}

#[test]
fn labels_that_have_nothing_to_do_with_the_text_are_declined() {
    // A head gets every row that it has seen right, by the word that is the row's own.
    let jev = with_rows(table(30, 1, |_, row| ["a", "b"][row % 2]));
    let run = jev.run("learn rows.csv --min-precision 0.1 --save p.json");
    assert_eq!((run.code, jev.list(".")), (1, vec!["rows.csv".to_owned()]));
    assert!(run.stdout.contains("better than chance") && run.stderr.contains("No policy was saved."));
}

#[test]
fn near_copies_do_not_vouch_for_each_other() {
    // Only memory can get these labels right.
    let lines = |row: usize| {
        let (text, label) = (format!("{} item{row} shop{row} town{row}", text(0, row)), ["a", "b"][row % 2]);
        let reply = format!("Any news? I asked agent{row} and boss{row} and clerk{row}. You wrote: {text}");
        let forms = [format!("Re: {text}"), format!("{text} (order AB{row}77)"), reply, text];
        forms.map(|form| format!("{form},{label}\n")).concat()
    };
    let jev = with_rows("body,label\n".to_owned() + &(0..30).map(lines).collect::<String>());
    let run = jev.run("learn rows.csv --min-precision 0.7 --save p.json --json");
    assert_eq!((run.code, &run.json()["scored"], &run.json()["copies"]), (1, &json!(30), &json!(90)));
    assert!(run.stdout.contains("better than chance"));
    assert_eq!(jev.machine.encoder.texts().len(), 120 + 2);
}

#[test]
fn a_shared_signature_makes_no_copies() {
    let signature = " Kind regards. This message is confidential and meant only for its addressee. If you got it by \
        mistake please tell the sender and delete it.";
    let line = |row: usize| format!("T-{row},{}{signature},{}\n", text(row % 2, row), row % 2);
    let jev = with_rows("id,body,label\n".to_owned() + &(0..20).map(line).collect::<String>());
    let run = jev.run("learn rows.csv --dry-run");
    assert!(run.stdout.starts_with("rows.csv: 20 labelled rows.\n"), "{}", run.stdout);
    assert!(run.stderr.contains("The text is in \"body\"."), "{}", run.stderr);
}

#[test]
fn options_are_in_an_order_that_javascript_keeps_and_a_new_one_keeps_the_output() {
    let jev = with_rows(table(30, 2, |topic, _| ["10", "9"][topic]));
    jev.write("new.csv", "body\nmy invoice charge refund\nmy crash login error\n");
    let learn = "learn rows.csv --min-precision 0.5 --save p.json";
    let map = "map new.csv --policy p.json --out out.csv --review review.csv";
    assert_eq!([jev.run(learn).code, jev.run(map).code], [0, 0]);

    jev.write("rows.csv", table(30, 3, |topic, _| ["10", "9", "other"][topic]) + "T-99,a typo,othre\n");
    assert!(jev.run(learn).stdout.contains("\"othre\" (only 1, which may be a slip)"));
    assert_eq!(class_names(&Policy::parse(&jev.read("p.json")).unwrap().question.kind), ["9", "10", "other", "othre"]);
    assert_eq!(jev.run(map).code, 0);
    assert!(jev.read("out.csv").contains("my crash login error,other,"));
}

#[test]
fn an_answer_column_is_known_after_renaming_or_deleting_its_neighbours() {
    for (header, cells, is_refused) in [
        ("label,team_probability,verdict,error", "a,0.9,accept,", true),
        ("label,team_probability,team_by", "a,0.9,jev-1.14.0", true),
        ("label,label_by", "a,learned-07b8a495", true),
        ("team,label,team_probability,error", "0.12,low,0.9,", true),
        ("team,label,team_probability,error", "b,a,0.9,", false),
        ("label,jev_label,label_probability,error,label_by", "a,b,0.9,,learned-07b8a495", false),
        ("label,label_by", "a,second shift", false),
    ] {
        let run = with_rows(format!("body,{header}\nHello,{cells}\n")).run("learn rows.csv --column body");
        assert_eq!(run.stderr.contains("holds a model's answers"), is_refused, "{header}: {cells}");
        assert_eq!(run.code, if is_refused { 2 } else { 1 });
    }
}

#[test]
fn too_few_rows_are_declined_before_anything_is_encoded() {
    let jev = with_rows(table(24, 1, |_, row| if row < 3 { "rare" } else { "common" }));
    let run = jev.run("learn rows.csv --save p.json --json");
    assert_eq!((run.code, &run.json()["needsExamples"]), (1, &json!(["rare"])));
    assert!(run.stdout.contains("too few examples") && jev.machine.encoder.texts().is_empty());
}

#[test]
fn the_language_of_the_rows_picks_the_encoder() {
    let line = |row: usize| format!("我的订单A{row}还没有到,{}\n", row % 2);
    let jev = with_rows("body,label\n".to_owned() + &(0..20).map(line).collect::<String>());
    assert!(jev.run("learn rows.csv --dry-run").stdout.contains("multilingual"));
    assert!(jev.run("learn rows.csv --dry-run --encoder english").stdout.contains("all-MiniLM-L6-v2"));
    jev.write("rows.csv", table(20, 2, |topic, _| TOPICS[topic].0) + "T-99,我的订单还没有到,shipping\n");
    assert!(jev.run("learn rows.csv --dry-run").stdout.contains("A few rows seem not to be in English"));
    assert!(jev.machine.encoder.texts().is_empty());
}

#[test]
fn a_models_answers_are_never_labels() {
    let jev = Jev::new();
    jev.write("rows.csv", table(24, 2, |_, _| "").replace(",label", ",note"));
    jev.write("noul.json", r#"{"money": {"type": "noul", "instructions": "Is it about money?"}}"#);
    jev.write("choice.json", r#"{"label": {"type": "choice", "instructions": "Which?", "options": ["a", "b"]}}"#);
    jev.answer(|request| if request.contains("parcel") { 0.3 } else { 0.6 });
    for (made, learned, cause) in [
        ("choice.json --out a.csv", "a.csv --column body", "holds a model's answers"),
        ("choice.json --out b.csv --review b-review.csv", "b.csv --column body", "answers are not labels"),
        ("noul.json --out c.csv", "c.csv --label money --column body", "a model's probabilities"),
        ("noul.json --out c.csv", "c.csv --label money --questions noul.json --column body", "holds a model's answers"),
        ("choice.json --out d.jsonl", "d.jsonl --column id --label answers.label.choice", "answers are not labels"),
        ("choice.json --out d.jsonl", "d.jsonl --column id --label Answers.label.choice", "answers are not labels"),
    ] {
        assert_eq!(jev.run(&format!("map rows.csv --column body --questions {made}")).code, 0);
        let run = jev.run(&format!("learn {learned}"));
        assert!(run.refusal().contains(cause), "{learned}");
    }

    jev.run("map rows.csv --column body --questions noul.json --out e.csv --review review.csv");
    let review = jev.read("review.csv");
    let at = review.lines().next().unwrap().split(',').position(|name| name == "label").unwrap();
    let fill = |(number, line): (usize, &str)| {
        let mut cells: Vec<_> = line.split(',').collect();
        if (1..=22).contains(&number) {
            cells[at] = ["no", "yes"][number % 2];
        }
        cells.join(",") + "\n"
    };
    jev.write("review.csv", review.lines().enumerate().map(fill).collect::<String>());
    let run = jev.run("learn review.csv --questions noul.json --dry-run");
    assert!(run.stdout.starts_with("review.csv: 22 labelled rows, 2 without a label."));
}

#[test]
fn in_a_host_it_is_for_an_operator() {
    let jev = Jev::for_host();
    let client = jev.host.try_client(Surface::Dsh, json!({})).unwrap();
    let run = |line| jev.host.run(slash::run(&client, line, &Sender::default()));
    assert!(run("learn").unwrap().contains("/jev learn labelled.csv"));
    assert!(run("learn rows.csv").unwrap_err().message.contains("Only an operator"));
}

const STORED: &str = include_str!("../../fixtures/stored/policy-3/routing.json");

#[test]
fn a_stored_policy_opens_whole_and_answers_as_it_did() {
    let policy = Policy::parse(STORED).unwrap();
    assert_eq!(policy.to_json(), STORED);
    let (answer, verdict) = judge(&Jev::without_key(), &policy, "Where is my Parcel? 包裹 №7");
    assert_eq!((answer.probabilities(), verdict), (&[0.5001, 0.0795, 0.4204][..], Verdict::Review));
}

#[test]
fn a_damaged_policy_is_refused() {
    for (from, to, cause) in [
        ("\"bytes\": \"", "\"bytes\": \"AAAA", "weights are damaged"),
        ("\"bytes\": \"", "\"bytes\": \"!", "is damaged"),
        ("\"trust\": ", "\"trust\": 1", "weights are damaged"),
        ("\"encoderRevision\": \"", "\"encoderRevision\": \"0", "needs an encoder"),
        ("\"body\"", "", "names the columns"),
    ] {
        assert!(Policy::parse(&STORED.replacen(from, to, 1)).unwrap_err().message.contains(cause), "{to}");
    }
    let mut without_weights: serde_json::Value = serde_json::from_str(STORED).unwrap();
    without_weights["learned"].take();
    assert!(Policy::parse(&without_weights.to_string()).unwrap_err().message.contains("weights are missing"));
}
