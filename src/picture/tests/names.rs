//! Names stay text, fit their plate, and never come out as boxes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::picture::text::Label;

const WIDTH: u16 = 260;

static SYSTEM: LazyLock<Fonts> = LazyLock::new(Fonts::with_system);

fn label(display: &str) -> Label {
    Label::fit(PAINTER.fonts(), &name(display), WIDTH)
}

fn assert_fits(fonts: &Fonts, display: &str) {
    let ink = Label::fit(fonts, &name(display), WIDTH)
        .outline(fonts)
        .bounds()
        .unwrap();
    // Glyphs are moved by up to a pixel, to stand on whole pixels.
    let (x, y) = (f32::from(WIDTH) / 2.0 + 1.0, Label::HEIGHT / 2.0 + 1.0);
    let inside = -x <= ink.left() && ink.right() <= x && -y <= ink.top() && ink.bottom() <= y;
    assert!(inside, "{display:?} covers {ink:?}");
}

#[test]
fn awkward_names_are_drawn_as_they_are_and_fit() {
    let emoji = "😀".repeat(32);
    let wide = "W".repeat(5_000);
    for display in [
        "@everyone",
        "**a** `b`",
        "https://example.com/a/b/c",
        "שלום abc",
        "a\nב\u{2029}c",
        &emoji,
        &wide,
    ] {
        assert_ne!(label(display), label("username"), "{display:?}");
        assert_fits(PAINTER.fonts(), display);
    }
}

#[test]
fn a_long_name_shrinks_and_then_ends_in_an_ellipsis() {
    assert!(label("Computer (hard)").size < label("Mango").size);
    assert_eq!(
        label("Computer (hard)").glyphs.len(),
        "Computer(hard)".len()
    );
    let last = |text| label(text).glyphs.last().unwrap().0;
    assert_eq!(last("A name that goes on and on and on"), last("…"));
}

#[test]
fn no_word_is_lost_where_the_direction_changes() {
    for display in ["7 שלום", "שלום 7", "7 שלום ab", "ab שלום 7"] {
        let letters = display.chars().filter(|&letter| letter != ' ');
        assert_eq!(label(display).glyphs.len(), letters.count(), "{display}");
    }
}

#[test]
fn an_invisible_or_uncovered_name_gives_way_to_the_username() {
    for display in [
        "",
        "  ",
        "\u{200b}\u{200d}",
        "\u{2800}",
        "\u{3164}",
        "\u{202e}",
        "李小龙",
        "abc \u{10fffd}",
    ] {
        assert_eq!(label(display), label("username"), "{display:?}");
    }
}

#[test]
fn a_name_with_an_emoji_is_drawn_without_it() {
    for emoji in [
        "🤖",
        "❤️",
        "😀",
        "👍🏽",
        "👨‍👩‍👧",
        "🇵🇰",
        "1️⃣",
        "🏴\u{e0067}\u{e0062}\u{e007f}",
    ] {
        assert_eq!(
            label(&format!("{emoji} Ali #7{emoji}")),
            label("Ali #7"),
            "{emoji}"
        );
        assert_eq!(
            label(&format!("Ali{emoji}Raza")),
            label("Ali Raza"),
            "{emoji}"
        );
    }
    assert_eq!(label("🤖"), label("username"));
}

#[test]
fn nothing_is_drawn_when_the_username_fails_too() {
    let hopeless = Name {
        display: "李".into(),
        fallback: "\u{200b}".into(),
    };
    assert!(
        Label::fit(PAINTER.fonts(), &hopeless, WIDTH)
            .glyphs
            .is_empty()
    );
}

#[test]
fn a_direction_override_turns_nothing_round() {
    assert_eq!(label("\u{202e}abc"), label("abc"));
}

#[test]
#[ignore = "needs Noto's Urdu and Hindi fonts"]
fn urdu_joins_from_the_right_and_hindi_forms_conjuncts() {
    let [urdu, alone, hindi] = ["ٹے", "ٹ", "क्ष"].map(|text| SYSTEM.shape(text).unwrap());
    let x_of = |cluster| {
        urdu.iter()
            .find(|shaped| shaped.cluster == cluster)
            .unwrap()
            .x
    };
    assert!(x_of(0) > x_of('ٹ'.len_utf8()));
    let joined: Vec<_> = urdu.iter().map(|shaped| shaped.glyph).collect();
    assert!(alone.iter().any(|shaped| !joined.contains(&shaped.glyph)));
    assert_eq!(hindi.len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn any_text_fits_with_whatever_fonts_the_system_has(
        display in prop_oneof![
            ".{0,3}",
            "[a-z \t\u{300}-\u{36f}\u{200b}-\u{200f}\u{2028}-\u{202e}]{0,40}",
            "[a1 (\u{5d0}-\u{5ea}\u{621}-\u{6d3}\u{fdfd}]{0,40}",
            "[ \u{900}-\u{97f}\u{200d}]{0,40}",
        ]
    ) {
        assert_fits(&SYSTEM, &display);
    }
}
