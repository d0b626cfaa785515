//! Takes off what the lines of a comment or a quotation start with.

use crate::read::symbols::Symbols;

/// The order matters: a marker that starts with another comes before it.
const MARKERS: [&str; 7] = ["///", "//!", "//", "#", "%", ">", "*"];

struct MarkedLine<'a> {
    text: &'a str,
    marker: Option<&'static str>,
}

pub(super) fn removed(text: &str, symbols: &Symbols) -> String {
    let lines: Vec<_> = text.split('\n').map(|text| MarkedLine { text, marker: marker_of(text, symbols) }).collect();
    let is_one_line = !text.trim_ascii().contains('\n');
    let mut kept = Vec::with_capacity(lines.len());
    for run in lines.chunk_by(|above, below| above.marker == below.marker) {
        match run[0].marker {
            Some(marker) if is_one_line || is_margin(marker, run) => kept.extend(without_margin(marker, run)),
            _ => kept.extend(run.iter().map(|line| line.text)),
        }
    }
    kept.join("\n")
}

fn marker_of(line: &str, symbols: &Symbols) -> Option<&'static str> {
    let line = line.trim_ascii_start();
    // The first line of a block comment goes with the starred lines below it.
    let line = if line.starts_with("/*") { &line[1..] } else { line };
    let marker = MARKERS.into_iter().find(|marker| line.starts_with(marker))?;
    if marker.starts_with(|first| symbols.uses(first)) {
        return None;
    }
    // `*X*` is emphasis, and `#####` a divider.
    let must_stand_apart = matches!(marker, "*" | "#");
    let after = &line[marker.len()..];
    let stands_apart = after.is_empty() || after.starts_with([' ', '\t', '/']);
    (stands_apart || !must_stand_apart).then_some(marker)
}

/// A margin stands on two lines in a row at least, or before a whole board. Else it may be a stray symbol, unless it is
/// the slashes and the space of a comment.
fn is_margin(marker: &str, run: &[MarkedLine]) -> bool {
    let body = body(run[0].text, marker);
    let is_comment = marker.starts_with("//") && body.starts_with(' ');
    run.len() > 1 || body.contains(['/', '[']) || is_comment
}

/// The space after the marker is part of the margin, unless some line does without it.
fn without_margin<'a>(marker: &str, run: &[MarkedLine<'a>]) -> impl Iterator<Item = &'a str> {
    let bodies = run.iter().map(|line| body(line.text, marker));
    let has_gap = bodies.clone().all(|body| body.is_empty() || body.starts_with(' '));
    bodies.map(move |body| if has_gap { body.strip_prefix(' ').unwrap_or(body) } else { body })
}

/// What follows the marker, short of the end of a block comment.
fn body<'a>(line: &'a str, marker: &str) -> &'a str {
    let line = line.trim_ascii_end().strip_suffix("*/").unwrap_or(line);
    let line = line.trim_ascii_start();
    line.strip_prefix(marker).or(line.strip_prefix("/*")).unwrap_or("")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::examples::symbols;

    fn bare(text: &str) -> String {
        removed(text, &Symbols::default())
    }

    #[test]
    fn a_marker_on_two_lines_is_a_margin() {
        assert_eq!(bare("  // X\n  // O"), "X\nO");
    }

    #[test]
    fn the_space_stays_if_a_line_does_without_it() {
        assert_eq!(bare(">XO\n> X"), "XO\n X");
    }

    #[test]
    fn a_lone_marker_stays_unless_a_whole_board_follows() {
        assert_eq!(bare("> X\nO"), "> X\nO");
        assert_eq!(bare("> X/O\nHello"), "X/O\nHello");
        assert_eq!(bare("> XO"), "XO");
    }

    #[test]
    fn one_line_may_be_a_comment() {
        assert_eq!(bare("// XO\nHello"), "XO\nHello");
    }

    #[test]
    fn a_block_comment_may_start_and_end_on_a_row() {
        assert_eq!(bare("/* X\n * O*/"), "X\nO");
    }

    #[test]
    fn emphasis_is_no_margin() {
        assert_eq!(bare("*X*\n*O*"), "*X*\n*O*");
    }

    #[test]
    fn a_symbol_is_no_margin() {
        assert_eq!(removed("# .\n# O", &symbols("#", "O", ".")), "# .\n# O");
    }
}
