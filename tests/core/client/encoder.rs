use std::cell::Cell;

use futures_util::{StreamExt, TryStreamExt};
use jev_decisions::client::encoder::{Vector, encode, is_english, needed_for, similarity};
use jev_decisions::protocol::catalog::encoder_for;
use jev_decisions::protocol::error::ErrorCode;
use serde_json::json;

use crate::fake::Jev;

fn vectors(jev: &Jev, texts: &[&str]) -> Vec<Vector> {
    let client = jev.host.client(json!({}));
    jev.host
        .run(async { encode(&client, encoder_for(false), texts.iter().copied()).await?.try_collect().await })
        .unwrap()
}

#[test]
fn each_text_gets_its_own_unit_vector_whatever_its_batch() {
    let jev = Jev::new();
    let rows: Vec<_> = (0..500).map(|row| if row == 7 { String::new() } else { format!("row {row}") }).collect();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let together = vectors(&jev, &rows);
    assert_eq!((together.len(), jev.machine.encoder.batches.borrow().len(), jev.host.requests()), (500, 5, 0));
    for at in [0, 7, 250, 499] {
        assert_eq!(together[at], vectors(&jev, &rows[at..=at])[0]);
        assert!((similarity(&together[at], &together[at]) - 1.0).abs() < 1e-5);
    }
}

#[test]
fn a_long_text_is_read_whole_in_pieces_that_keep_its_words() {
    let jev = Jev::new();
    let (spaced, unspaced) = ("refund ".repeat(3_000) + &"parcel ".repeat(3_000), "退款".repeat(3_000));
    let long = vectors(&jev, &[&spaced, &unspaced, "last"]);
    let pieces = jev.machine.encoder.texts();
    assert_eq!(pieces.concat(), format!("{spaced}{unspaced}last"));
    assert!(pieces.iter().all(|piece| piece.len() <= 4_096));
    let short = vectors(&jev, &["refund parcel", "last"]);
    assert!(similarity(&long[0], &short[0]) > 0.999_99);
    assert_eq!((long.len(), &long[2]), (3, &short[1]));
}

#[test]
fn rows_are_taken_only_a_little_ahead_and_a_failure_ends_the_stream() {
    let (jev, taken) = (Jev::new(), Cell::new(0));
    let client = jev.host.client(json!({}));
    let rows = std::iter::repeat_n("a short row of text", 1_000_000).inspect(|_| taken.set(taken.get() + 1));
    let mut stream = jev.host.run(encode(&client, encoder_for(false), rows)).unwrap();
    jev.host.run(stream.try_next()).unwrap().unwrap();
    assert!(taken.get() < 300, "{taken:?}");

    jev.machine.encoder.is_broken.set(true);
    let rest: Vec<_> = jev.host.run(stream.collect());
    assert_eq!(rest.iter().position(Result::is_err), Some(rest.len() - 1));
    assert_eq!(rest[rest.len() - 1].as_ref().unwrap_err().code, ErrorCode::Unavailable);
}

#[test]
fn only_signs_of_another_language_count_against_english() {
    let english = [
        "",
        "4711",
        "SKU-19 blue mug XL",
        "convert résumé",
        "3 μs latency",
        "flights to Los Angeles",
        "Zoë's café is closed for the week 😀",
        "Please forward the invoice to 王伟 today",
    ];
    let others = [
        "退款",
        "iPhone 15 屏幕坏了",
        "Помогите",
        "Ich habe meine Karte verloren",
        "Quiero cancelar mi pedido",
        "Je n'ai pas reçu ma commande",
        "Saya tidak bisa masuk",
        "Tôi muốn hoàn tiền",
    ];
    english.iter().for_each(|text| assert!(is_english(text), "{text}"));
    others.iter().for_each(|text| assert!(!is_english(text), "{text}"));
}

#[test]
fn a_tenth_of_the_rows_in_other_languages_needs_the_multilingual_encoder() {
    let with = |others| needed_for((0..100).map(|row| if row < others { "请退款" } else { "Refund me" })).multilingual;
    assert_eq!([with(0), with(9), with(10), with(100), needed_for([]).multilingual], [false, false, true, true, false]);
}
