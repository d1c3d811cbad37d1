//! Files of rows, as people save them.

use jev_decisions::client::fs::MemoryFile;
use jev_decisions::protocol::error::Result;
use jev_decisions::workflows::map::Arguments;
use jev_decisions::workflows::rows::Source;
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::{config, damaged};

/// Each row as `name=value|name=value`, or as `!` and its flaw.
fn read(name: &str, bytes: impl Into<Vec<u8>>, expected: &[&str]) -> Result<Vec<String>> {
    let mut source = Source::text(name, MemoryFile::holding(bytes.into()), None)?;
    source.expected = expected.iter().map(|&name| name.to_owned()).collect();
    let (mut reader, mut rows) = (source.read()?, Vec::new());
    while let Some(row) = reader.next_row()? {
        let fields: Vec<_> = row.fields().map(|(name, field)| format!("{name}={}", field.text())).collect();
        rows.push(row.flaw.as_ref().map_or(fields.join("|"), |flaw| format!("!{}: {}", row.place(), flaw.message)));
    }
    Ok(rows)
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = "id,text\n1,\"Café, \"\"open\"\"\"\n2,Plain\n";
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let files: [(&str, Vec<u8>); 14] = [
        ("a.csv", format!("```csv\n{clean}```\n").into()),
        ("a.csv", "id; text\n1; Café, \"open\"\n2; Plain".into()),
        ("a.csv", clean.into()),
        ("a.CSV", format!("\u{feff}{}", clean.replace('\n', "\r\n")).into()),
        ("a.csv", clean.replace('\n', "\r").into()),
        ("a.txt", utf16("id\ttext\r\n1\t\"Café, \"\"open\"\"\"\r\n2\tPlain\r\n")),
        ("a.csv", "id;text\n1;Café, \"open\"\n2;Plain".into()),
        ("a.csv", "sep=|\nid|text\n1|Café, \"open\"\n2|Plain".into()),
        ("a.csv", format!("Tickets of March\n\n{clean}").into()),
        ("a.csv", format!("Tickets,\n,\n{}\n\n,\n", clean.replace("\n2", "\n,\n\n2")).into()),
        ("a.csv", clean.replace('\n', ",,\n").into()),
        ("a.csv", clean.replace("\n2", "\nid,text\n2").into()),
        ("a.jsonl", "{\"id\":1,\"text\":\"Café, \\\"open\\\"\"}\r\n\r\n{\"id\":2,\"text\":\"Plain\"}".into()),
        (
            "a.json",
            utf16("[\n {\"id\": 1,\n \"text\": \"Café, \\\"open\\\"\"},\n {\"id\": 2, \"text\": \"Plain\"}\n]\n"),
        ),
    ];
    for (position, (name, bytes)) in files.into_iter().enumerate() {
        for expected in [&[][..], &["Text"]] {
            let rows = read(name, bytes.clone(), expected).unwrap();
            assert_eq!(rows, ["id=1|text=Café, \"open\"", "id=2|text=Plain"], "file {position}");
        }
    }
}

#[test]
fn json_that_wraps_one_list_is_that_list() {
    let list = r#"[{"id":1,"text":"NaN"},{"id":2,"text":NaN}]"#;
    for wrapped in [
        format!(r#"{{"data":{list}}}"#),
        format!(
            "{{\n \"ok\": true, \"errors\": [],\n \"result\": {{\"next\": \"a]\", \"items\": {list}}}, \"id\": 7\n}}\n"
        ),
        format!(r#"{{"padding":"{}","data":{list}}}"#, "p".repeat(200_000)),
        r#"{"id":{"0":1,"1":2},"text":{"0":"NaN","1":null}}"#.to_owned(),
        r#"{"0":{"id":1,"text":"NaN"},"1":{"id":2,"text":null}}"#.to_owned(),
        "{\"id\": 1, \"text\": \"NaN\"}\n{\"id\": 2, \"text\": NaN}\n".to_owned(),
    ] {
        for expected in [&[][..], &["id", "text"]] {
            assert_eq!(read("a.json", &*wrapped, expected).unwrap(), ["id=1|text=NaN", "id=2|text="]);
        }
    }
    assert_eq!(read("a.json", r#"{"tickets":["a","b"]}"#, &[]).unwrap(), ["text=a", "text=b"]);
    assert_eq!(read("a.jsonl", r#"{"a":-Infinity}"#, &[]).unwrap(), ["a=-Infinity"]);
}

#[test]
fn a_row_that_holds_a_list_stays_a_row() {
    let (row, read_as) = (r#"{"text":"Hi","tags":["a"]}"#, r#"text=Hi|tags=["a"]"#);
    assert_eq!(read("a.json", row, &["text"]).unwrap(), [read_as]);
    assert_eq!(read("a.jsonl", row, &[]).unwrap(), [read_as]);
    assert_eq!(read("a.json", row.replace(',', ",\n").repeat(2), &[]).unwrap(), [read_as; 2]);
}

#[test]
fn commas_that_lack_their_quotes_do_not_turn_the_header_into_a_title() {
    let rows = read("a.csv", "id,body\n1,Hi, it broke, again, help\n2,Well, no, thanks, bye\n", &[]).unwrap();
    assert!(rows.len() == 2 && rows.iter().all(|row| row.contains("the header has 2. Put quotes")), "{rows:?}");
}

#[test]
fn a_stray_byte_in_a_log_is_read_past_but_a_garbled_line_is_not_judged() {
    let rows = read("a.log", b"Caf\xe9 is down\n\xcd\xcb\xbf\xee\n", &[]).unwrap();
    assert!(rows[0] == "text=Caf\u{fffd} is down" && rows[1].contains("--encoding"), "{rows:?}");
}

#[test]
fn a_character_may_lie_across_the_edge_of_what_is_read_at_once() {
    for padding in ["", "a", "aa", "aaa"] {
        let line = padding.to_owned() + &"😀".repeat(50_000);
        let marked = format!("\u{feff}{line}");
        for bytes in [marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), marked.into_bytes()] {
            assert!(read("a.txt", bytes, &[]).unwrap() == [format!("text={line}")]);
        }
    }
}

#[test]
fn every_column_has_a_name_of_its_own() {
    assert_eq!(read("a.csv", ",0,1\na,b,c\n", &[]).unwrap(), ["1=a|0=b|1 (3)=c"]);
}

#[test]
fn a_header_of_questions_is_a_header() {
    assert_eq!(read("a.csv", "Q1,How was it?\nGood,Fine\n", &[]).unwrap(), ["Q1=Good|How was it?=Fine"]);
    assert_eq!(read("a.csv", "How was it?\nFine\n", &["how was it?"]).unwrap(), ["How was it?=Fine"]);
}

#[test]
fn commas_in_sentences_do_not_make_a_table() {
    let sentences = "Hello, is it broken?\nThanks, it works\n";
    let rows = ["text=Hello, is it broken?", "text=Thanks, it works"];
    assert_eq!(read("a.txt", sentences, &[]).unwrap(), rows);
    assert_eq!(read("a.csv", format!("text\n{sentences}"), &[]).unwrap(), rows);
    assert_eq!(read("a.log", "09:00|INFO|up\n09:01|WARN|slow\n", &[]).unwrap().len(), 2);
    assert_eq!(read("a.tsv", "id\ttext\n1\t\"Hi\" he said\n", &[]).unwrap(), ["id=1|text=\"Hi\" he said"]);
}

#[test]
fn a_broken_row_takes_no_other_with_it() {
    let rows = read("a.csv", "id,text\n1,\"never closed\n2,fine\n3,\"two\nlines\"\n4,one,more\n5,last", &[]).unwrap();
    assert!(rows[0].starts_with("!Row 2: A cell opens a quote") && rows[3].starts_with("!Row 5: It has 3 cells"));
    assert_eq!([&rows[1], &rows[2], &rows[4]], ["id=2|text=fine", "id=3|text=two\nlines", "id=5|text=last"]);
    let rows = read("a.jsonl", "{\"a\":1\n{\"a\":2}\n", &[]).unwrap();
    assert!(rows[0].starts_with("!Line 1: This is not valid JSON") && rows[1] == "a=2");
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    for (name, bytes, cause) in [
        ("a.csv", &b"id,text\n1,Caf\xe9\n"[..], "Line 2 is not UTF-8"),
        ("a.csv", b"i\0d\0,\0t\0", "not UTF-8"),
        ("a.csv", b"1,No header\n2,Here\n", "--no-header"),
        ("a.csv", b"T-1,No header\nT-22,Here\n", "--no-header"),
        ("a.csv", b"Lovely,good\nAwful,bad\nFine,good\n", "--no-header"),
        ("a.csv", b"I want my money back.\nThanks\n", "--no-header"),
        ("a.csv", b"id,text\n1,Caf\xc3", "Line 2 is not UTF-8"),
        ("a.csv", b"\xff\xfet\0\n\0\x3d\xd8", "Line 2 is not UTF-16LE"),
        ("a.csv", b"text,text\na,b\n", "Two columns"),
        ("a.json", b"[{\"a\":1},", "never closed"),
        ("a.csv", b"ann@example.com,Refund\nbob@example.com,Thanks\n", "--no-header"),
        ("a.csv", b"Ann,Please refund my order\nBob,Thanks\n", "--no-header"),
        (
            "a.json",
            br#"{"open":[{"a":1}],"more":{"shut":["b"]}}"#,
            r#"lists "open", "more.shut". Pick one with --list"#,
        ),
        ("a.json", br#"{"a":{"x":1,"y":2},"b":{"x":3,"y":4}}"#, "rows or columns"),
        ("a.json", br#"{"items":[{"a":1},"#, "never closed"),
        ("a.xls", b"\xd0\xcf", "Save it as one, or as CSV"),
    ] {
        let message = read(name, bytes, &["text"]).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

const FILES: &[&str] = &[
    "Title\n\nid;text\n1;\"a \"\"b\"\"\nc\"\n2;é\n",
    "sep=,\r\nid,text\r\n1,\"x\" \r\n",
    "[{\"a\":{\"b\":[1,\"]\"]}},\n\"é\", 3]",
    "{\"a\":{\"0\":NaN,\"é\":[\"x\",{\"b\":[]}]},\"c\":-1}",
    "{\"a\":1}\n{\"a\":\"\\ud83d\"}\n",
];
const ARGUMENTS: &[&str] =
    &[r#"{"input":["a"],"questions":{"q":{"type":"noul","instructions":"?"}},"top":"3","column":"b","dryRun":true}"#];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_file_makes_a_reader_panic(text in damaged(FILES), name in select(&["a.csv", "a.tsv", "a.json", "a.jsonl", "a"][..])) {
        prop_assert!(read(name, text.as_str(), &["text"]).unwrap_or_default().len() <= text.len());
    }

    #[test]
    fn nor_do_arguments(text in damaged(ARGUMENTS)) {
        drop(Arguments::read(&text));
    }

    /// The padding moves the cells across the edge of what is read at once.
    #[test]
    fn any_cells_come_back_as_they_were_quoted(
        cells in prop::collection::vec(prop::collection::vec(select(&["x", "é", "\"", ",", ";", "\n", "\r\n", " "][..]), 0..6), 1..6),
        padding in 131_030..131_060usize,
    ) {
        let cells: Vec<_> = ["p".repeat(padding)].into_iter().chain(cells.iter().map(|pieces| pieces.concat())).collect();
        let lines: String = cells.iter().map(|cell| format!("k,\"{}\"\r\n", cell.replace('"', "\"\""))).collect();
        let expected: Vec<_> = cells.iter().map(|cell| format!("id=k|text={cell}")).collect();
        prop_assert!(read("a.csv", "id,text\r\n".to_owned() + &lines, &["text"]).unwrap() == expected);
    }
}
