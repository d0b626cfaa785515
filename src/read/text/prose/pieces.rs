//! Cuts a text into the pieces that may be a board.

use super::apart::Finder;
use super::row_form::{Likeness, RowForm};
use super::words::{Tally, is_prose};
use super::wrapper::{is_fence, is_title};
use crate::read::Reader;
use crate::read::bytes::{is_blank, offset, skip, skip_back};
use crate::read::symbols::Symbols;
use crate::read::text::decoration::is_decoration;
use crate::read::text::lines::{lines, span};
use crate::read::text::rivals;
use std::ops::Range;

pub(super) struct Piece<'a> {
    pub(super) text: &'a [u8],
    pub(super) weight: Weight,
    /// A line in it that holds words beside its cells. If the piece is no board, that is why.
    pub(super) sentence: Option<&'a [u8]>,
}

/// How much a piece matters if it is no board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    None,
    /// It may be meant as the board, if no other piece is.
    Cells,
    /// It looks like a board or a part of one, so it is never passed over.
    Rows,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Drawn,
    /// Words, unless the line has the form of a row.
    Words,
    /// Words that are never a row.
    Title,
    /// A fence, or the rest of a list that starts among words.
    Apart,
}

struct Page<'a, 'b> {
    text: &'a [u8],
    lines: &'b [&'a [u8]],
    roles: Vec<Role>,
    reader: &'b Reader,
    symbols: &'b Symbols,
}

/// The pieces of `text`, the likeliest first, and whether any was left out as decoration.
/// `None` if all its lines are drawn, or they are too many.
pub(super) fn find<'a>(text: &'a [u8], reader: &Reader) -> Option<(Vec<Piece<'a>>, bool)> {
    let symbols = &reader.symbols;
    let lines = &lines(skip_back(skip(text, b"\r\n"), b"\r\n")).ok()?;
    let mut page = Page { text, lines, roles: Vec::new(), reader, symbols };
    let mut others = page.give_roles();
    page.roles.iter().find(|&&role| role != Role::Drawn)?;
    let mut drawings = page.drawings();
    let count = others.len() + drawings.len();
    if page.roles.iter().any(|&role| matches!(role, Role::Words | Role::Title)) {
        others.retain(|piece| !is_decoration(piece.text, symbols));
        drawings.retain(|drawing| !is_decoration(page.span(drawing), symbols));
    }
    let has_decoration = others.len() + drawings.len() < count;
    let size = |range: &&Range<usize>| (Tally::of(page.span(range), symbols).marks, page.span(range).len());
    let Some(largest) = drawings.iter().max_by_key(size) else { return Some((others, has_decoration)) };
    let form = RowForm::of(page.model_row(largest), symbols);
    let (range, sentence) = page.grow(largest.clone(), &form);
    let main = page.span(&range);

    // Lines of spaces are a blank board only where there is no other.
    for drawing in drawings.iter().filter(|drawing| !is_blank(page.span(drawing))) {
        let has_row = lines[drawing.clone()].iter().any(|line| form.is_drawn_row(line));
        let piece = page.piece(page.span(drawing));
        others.push(if has_row { Piece { weight: Weight::Rows, ..piece } } else { piece });
    }
    others.retain(|piece| !main.as_ptr_range().contains(&piece.text.as_ptr()));
    let is_tall = lines[range].iter().filter(|line| !is_blank(line)).count() > 1;
    let weight = match (Tally::of(main, symbols).marks, is_tall) {
        (1.., true) => Weight::Rows,
        (_, true) => Weight::Cells,
        _ => page.piece(main).weight,
    };
    others.insert(0, Piece { text: main, weight, sentence });
    Some((others, has_decoration))
}

impl<'a> Page<'a, '_> {
    /// Fills `roles`, and returns the pieces that stand among words.
    fn give_roles(&mut self) -> Vec<Piece<'a>> {
        let (mut pieces, mut finder) = (Vec::new(), Finder::new(self.text, self.symbols));
        for &line in self.lines {
            let (taken, unquoted) = (finder.taken.saturating_sub(offset(self.text, line)), skip(line, b" \t>"));
            let is_prose = is_prose(line, self.symbols);
            let role = if taken > 0 || is_fence(unquoted, self.symbols) {
                Role::Apart
            } else if is_title(unquoted.trim_ascii(), self.symbols) && (is_prose || unquoted.starts_with(b"#")) {
                Role::Title
            } else if is_prose {
                Role::Words
            } else {
                Role::Drawn
            };
            self.roles.push(role);
            if let Some(rest) = line.get(taken..).filter(|_| role != Role::Drawn) {
                pieces.extend(self.pieces_of(rest, &finder.stretches(rest)));
            }
        }
        pieces
    }

    /// A piece for each stretch that a line sets apart, and for the words around those if they hold a board too.
    fn pieces_of(&self, line: &'a [u8], stretches: &[&'a [u8]]) -> Vec<Piece<'a>> {
        let mut pieces: Vec<Piece> = stretches.iter().map(|stretch| self.piece(stretch)).collect();
        let (mut around, mut start) = (Vec::new(), 0);
        for board in pieces.iter().filter(|piece| piece.weight == Weight::Rows) {
            around.push(&line[start..offset(line, board.text)]);
            start = line.len().min(offset(line, board.text) + board.text.len());
        }
        around.push(&line[start..]);
        let rivals = around.into_iter().map(|words| Piece { sentence: Some(line), ..self.piece(words) });
        pieces.extend(rivals.filter(|piece| piece.weight == Weight::Rows));
        pieces
    }

    fn piece(&self, text: &'a [u8]) -> Piece<'a> {
        let weight = match Tally::of(text, self.symbols).marks {
            1.. if rivals::hide_in(text, self.reader) => Weight::Rows,
            2.. => Weight::Cells,
            _ => Weight::None,
        };
        Piece { text, weight, sentence: None }
    }

    fn span(&self, range: &Range<usize>) -> &'a [u8] {
        span(self.text, &self.lines[range.clone()])
    }

    /// The stretches of drawn lines that are not all empty.
    fn drawings(&self) -> Vec<Range<usize>> {
        let (mut drawings, mut start) = (Vec::new(), 0);
        for roles in self.roles.chunk_by(|one, next| one == next) {
            let range = start..start + roles.len();
            start = range.end;
            if roles[0] == Role::Drawn && self.lines[range.clone()].iter().any(|line| !line.is_empty()) {
                drawings.push(range);
            }
        }
        drawings
    }

    /// The line with the most marks, since labels and rules have fewer.
    fn model_row(&self, drawing: &Range<usize>) -> &'a [u8] {
        let lines = self.lines[drawing.clone()].iter().copied();
        lines.max_by_key(|line| RowForm::merit(line, self.symbols)).unwrap_or_default()
    }

    /// Adds the lines of words above and below that have the form of a row, and the drawn lines beyond those.
    /// Also returns a line among them that has words beside its cells.
    fn grow(&self, drawing: Range<usize>, form: &RowForm) -> (Range<usize>, Option<&'a [u8]>) {
        let filled = || self.lines[drawing.clone()].split(|line| is_blank(line)).filter(|lines| !lines.is_empty());
        // A blank line sets a sentence apart, unless the rows have such lines between them too.
        let gap_sets_apart = form.is_common_in_prose() && filled().any(|lines| lines.len() > 1);
        let mut sentence = None;
        let mut belongs = |index: usize, inner: usize| match self.roles[index] {
            Role::Drawn => true,
            Role::Title | Role::Apart => false,
            Role::Words if gap_sets_apart && skip(self.lines[inner], b">").is_empty() => false,
            Role::Words => {
                let likeness = form.likeness(self.lines[index]);
                if likeness == Likeness::RowAndWords {
                    sentence = Some(self.lines[index]);
                }
                likeness != Likeness::None
            }
        };
        let above = (0..drawing.start).rev().take_while(|&index| belongs(index, index + 1)).count();
        let below = (drawing.end..self.lines.len()).take_while(|&index| belongs(index, index - 1)).count();
        (drawing.start - above..drawing.end + below, sentence)
    }
}
