//! The arithmetic of calibration.

use jev_decisions::workflows::calibrate::from_numbers;
use proptest::prelude::*;

use crate::properties::config;

/// Scores that are calibrated by construction: a row is positive with the probability that its score gives.
fn calibrated(seed: u64, count: usize) -> (Vec<f64>, Vec<f64>) {
    let mut bytes = vec![0; 4 * count];
    blake3::Hasher::new().update(&seed.to_le_bytes()).finalize_xof().fill(&mut bytes);
    let uniform = |pair: &[u8]| f64::from(u16::from_le_bytes([pair[0], pair[1]])) / 65_536.0;
    bytes.chunks(4).map(|four| (f64::from(u8::from(uniform(&four[2..]) < uniform(four))), uniform(four))).unzip()
}

#[test]
fn a_recommended_threshold_truly_meets_its_floor() {
    // Above a threshold t, such scores have a precision of (1 + t) / 2, so a floor of 0.85 needs t >= 0.7.
    let threshold = |seed, count| {
        let (labels, scores) = calibrated(seed, count);
        let found = from_numbers("", &labels, &scores, r#"{"minPrecision":0.85}"#).unwrap();
        found.recommended.map(|recommended| recommended.all.threshold)
    };
    for (count, least_recommended) in [(60, 0), (400, 0), (3_000, 75)] {
        let recommended: Vec<_> = (0..100).filter_map(|seed| threshold(seed, count)).collect();
        let too_low = recommended.iter().filter(|&&at| at < 0.7).count();
        println!("{count} rows: {} of 100 recommended, {too_low} too low", recommended.len());
        assert!(recommended.len() >= least_recommended && too_low <= 2);
    }
}

#[test]
fn the_interval_of_auc_holds_the_truth_and_never_claims_certainty() {
    let interval = |(labels, scores): (Vec<_>, Vec<_>)| from_numbers("", &labels, &scores, "{}").unwrap().auc_interval;
    // Such scores have an AUC of 5/6.
    let holds =
        |seed: &u64| interval(calibrated(*seed, 30)).is_some_and(|[low, high]| (low..high).contains(&(5.0 / 6.0)));
    let held = (0..1_000).filter(holds).count();
    println!("{held} of 1000 intervals hold it");
    assert!(held >= 935);
    assert_eq!(interval((vec![1.0, 1.0, 0.0, 0.0], vec![0.9, 0.8, 0.2, 0.1])), None);
}

#[test]
fn a_lax_floor_does_not_let_more_positives_be_rejected() {
    let (labels, scores) = calibrated(1, 4_000);
    let found = from_numbers("", &labels, &scores, r#"{"minPrecision":0.7}"#).unwrap();
    // Rejecting up to t loses t squared of the positives.
    let at = found.recommended.unwrap().reject.unwrap().at;
    assert!(at * at < 0.07, "{at}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn auc_is_the_share_of_pairs_in_order(rows in prop::collection::vec((any::<bool>(), -2..6i8), 0..40)) {
        let (labels, scores): (Vec<_>, Vec<_>) = rows.iter().map(|&(label, score)| (f64::from(u8::from(label)), f64::from(score) / 4.0)).unzip();
        let class = |wanted| rows.iter().filter(move |(label, _)| *label == wanted).map(|(_, score)| score);
        let pairs: Vec<_> = class(true).flat_map(|yes| class(false).map(move |no| f64::from(yes.cmp(no) as i8 + 1) / 2.0)).collect();
        let expected = (!pairs.is_empty()).then(|| pairs.iter().sum::<f64>() / pairs.len() as f64);
        for targets in ["{}", r#"{"minRecall":0.2,"minPrecision":0.1}"#] {
            let found = from_numbers("", &labels, &scores, targets).unwrap();
            prop_assert_eq!(found.auc, expected);
            prop_assert!(found.to_string().contains("scored"));
        }
    }
}
