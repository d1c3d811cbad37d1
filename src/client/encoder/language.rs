//! Says which encoder some texts need. It takes signs of another language to leave English, since titles, names and
//! code show no signs of any language, and the multilingual encoder is five times the download.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::protocol::catalog::{self, Encoder};

/// The multilingual encoder is a few points less accurate on English. At about one text in this many, the other
/// texts gain more than that.
const ONE_IN: usize = 10;
/// One sign could be a name or a borrowed word.
const LEAST_SIGNS: usize = 2;
/// Prose in another language has a sign in far fewer words than this.
const MOST_WORDS_FOR_A_SIGN: usize = 8;

const ENGLISH_WORDS: &str = "and are be been but can could did does for from has have how if it not of or please should \
    that the there they this what when where which who why with would you your my to is";
/// Frequent words of other languages in the Latin script, unaccented, that English text seldom has.
const OTHER_WORDS: &str = "\
    el la los las del que por para una con es mi se su lo como pero muy quiero puedo tengo de en al \
    uma meu minha nao foi ao dos das em um mais quero \
    le les des du une est je pas pour avec sur dans mon vous nous ne et au ce qui \
    il di che non sono della gli mio ho questo \
    der die und ist nicht ich ein eine mit auf von zu den dem mein meine wird kann bitte werden oder \
    het een van niet ik mijn voor zijn naar wordt geen \
    och att inte jag ett ikke og jeg til er det av som \
    nie jest na czy jak dla nebo pro ze za od \
    bir ve bu ile ei ja ole az nem egy nu este sau cu \
    yang dan tidak saya untuk dengan ini itu dari ang mga ng kwa ya";

static COMMON_WORDS: LazyLock<[HashSet<&str>; 2]> =
    LazyLock::new(|| [ENGLISH_WORDS, OTHER_WORDS].map(|words| words.split_whitespace().collect()));

pub fn needed_for<'a>(texts: impl IntoIterator<Item = &'a str>) -> &'static Encoder {
    let (mut all, mut others) = (0, 0);
    for text in texts {
        all += 1;
        others += usize::from(!is_english(text));
    }
    catalog::encoder_for(others > 0 && others * ONE_IN >= all)
}

/// True in doubt. A sign of another language is one of its common words, an accented word, or a letter of another script.
pub fn is_english(text: &str) -> bool {
    let [english_words, other_words] = &*COMMON_WORDS;
    let is_latin = |letter: &char| matches!(letter, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}');
    let (mut words, mut english, mut signs) = (0, 0, 0);
    for word in
        text.to_lowercase().split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
    {
        words += 1;
        english += usize::from(english_words.contains(word));
        let letters = word.chars().filter(|character| character.is_alphabetic());
        let is_foreign = other_words.contains(word) || letters.clone().any(|letter| !letter.is_ascii());
        signs += letters.filter(|letter| !is_latin(letter)).count().max(is_foreign.into());
    }
    signs < LEAST_SIGNS || signs <= english || signs * MOST_WORDS_FOR_A_SIGN < words
}
