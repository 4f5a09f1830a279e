//! Short names for a profile's frames.

/// Names a method by its type alone, without the trait and the generic arguments.
pub fn shorten(name: &str) -> String {
    let mut short = String::new();
    let mut rest = name;
    while let Some((before, inside, after)) = first_brackets(rest) {
        short += before;
        if let Some(block) = inside.strip_prefix("impl ") {
            short = shorten(split_outside_brackets(block, " for ").map_or(block, |(_, implementor)| implementor));
        } else if short.is_empty() {
            short = shorten(split_outside_brackets(inside, " as ").map_or(inside, |(implementor, _)| implementor));
        } else {
            short.truncate(short.trim_end_matches("::").len());
        }
        rest = after;
    }
    // A semicolon, as in an array's type, would end the frame.
    (short + rest).trim_start_matches('&').trim_start_matches("mut ").replace(';', ",")
}

/// The text before, inside and after the first pair of angle brackets.
fn first_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('<')?;
    let (inside, after) = split_outside_brackets(rest, ">")?;
    Some((before, inside, after))
}

fn split_outside_brackets<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let mut splits = text.match_indices(separator).map(|(at, _)| (&text[..at], &text[at + separator.len()..]));
    splits.find(|(before, _)| before.matches('<').count() == before.matches('>').count())
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn keeps_the_type_and_the_method() {
        for (name, short) in [
            ("malloc", "malloc"),
            ("core::ptr::drop_in_place<a::Vec<a::Value>>", "core::ptr::drop_in_place"),
            ("<&mut a::Reader<R> as b::Read>::next", "a::Reader::next"),
            ("<a::Reader<b::Slice>>::next::<u8>", "a::Reader::next"),
            ("a::_::<impl b::Read<T> for a::User>::read", "a::User::read"),
            ("<a::_::<impl b::Read for a::User>::read::Visitor as b::Visit>::map", "a::User::read::Visitor::map"),
            ("<[u8; 4] as b::Read>::read", "[u8, 4]::read"),
        ] {
            assert_eq!(shorten(name), short);
        }
    }
}
