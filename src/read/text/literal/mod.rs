//! Cuts array literals out of a text and reads them, as JSON, JavaScript, Python, NumPy, C or a console prints them.

mod list;
mod parser;
mod weigh;

use super::characters::LITERAL;
use super::choose::{Find, MOST_FINDS};
use crate::board::Size;
use crate::read::reader::Reader;
use crate::read::unreadable::{Read, too_large};
use parser::{OPENS, Parsed};
use weigh::Literal;

/// The text with a [`LITERAL`] on each line that one stood on, and what they hold.
pub(super) fn cut_out(text: &str, reader: &Reader) -> Read<(String, Vec<Find>)> {
    let whole_length = text.trim_ascii().len();
    let mut left = String::new();
    let mut finds = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while finds.len() < MOST_FINDS
        && let Some(start) = rest.find(OPENS)
    {
        let (before, from_bracket) = rest.split_at(start);
        left += before;
        line += before.matches('\n').count();

        let Parsed { list, source, is_complete } = parser::parse(from_bracket, &reader.symbols);
        if list.entries > Size::MAX_CELLS {
            return Err(too_large());
        }
        let literal = Literal { list, source, line, is_whole_text: source.len() == whole_length };
        let find = if is_complete { literal.find(reader) } else { literal.find_if_broken() };

        let line_ends = source.matches('\n').count();
        match find {
            Some(find) => {
                finds.push(find);
                left.push(LITERAL);
                left.extend(std::iter::repeat_n(['\n', LITERAL], line_ends).flatten());
            }
            None => left += source,
        }
        rest = &from_bracket[source.len()..];
        line += line_ends;
    }
    left += rest;
    if let Some(first) = finds.first_mut()
        && has_loose_brackets(&left)
    {
        *first = weigh::broken(first.line);
    }
    Ok((left, finds))
}

/// Whether square brackets are left that close nothing, or that hold a literal and no keys. It is then a few rows of a
/// list with a fault, and the others may pass for words.
fn has_loose_brackets(left: &str) -> bool {
    let balance = |text: &str| text.matches('[').count().cmp(&text.matches(']').count());
    let before_literal = left.split_once(LITERAL).map_or(left, |(before, _)| before);
    let since_last_brace = before_literal.rsplit_once('{').map_or(before_literal, |(_, after)| after);
    balance(since_last_brace).is_gt() || balance(left).is_ne()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::examples::{any_size, classic};

    #[test]
    fn a_literal_leaves_a_sign_on_each_of_its_lines() {
        let (left, finds) = cut_out("Here\nb = ['XO.',\n'...', '...'];", &classic()).unwrap();
        assert_eq!(left, format!("Here\nb = {LITERAL}\n{LITERAL};"));
        assert_eq!(finds[0].line, 2);
    }

    #[test]
    fn brackets_that_close_nothing_show_a_broken_list() {
        any_size().refuses("['XO.', '...'], 'rest']", "cut short or broken");
    }

    #[test]
    fn a_list_around_a_literal_is_broken_unless_it_holds_keys() {
        any_size().refuses("[top: ['XO.', '...']]", "cut short or broken");
        any_size().reads("[{top: ['XO.', '...']}]", "XO./...");
    }
}
