//! Numbers as people write them: `3,000,000`, `3 000 000`, `3M`, `1,5k`, `0,173`, `300萬`.

use rust_decimal::Decimal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberError {
    Invalid,
    Ambiguous,
}

/// Decides the one doubtful case: a single separator before exactly three digits.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `1,500` is fifteen hundred, and `1.500` is refused.
    Count,
    /// `1.500` is one and a half, and `1,500` is refused.
    Fraction,
    /// As `Fraction`, but rates run from under one to tens of thousands, so `25.000` is refused too.
    ExchangeRate,
}

/// Longer suffixes come first, so that `million` is not read as `n`.
const SCALES: [(&str, u32); 17] = [
    ("thousand", 3),
    ("million", 6),
    ("billion", 9),
    ("mio", 6),
    ("bn", 9),
    ("k", 3),
    ("m", 6),
    ("b", 9),
    ("千萬", 7),
    ("百萬", 6),
    ("千万", 7),
    ("百万", 6),
    ("千", 3),
    ("萬", 4),
    ("万", 4),
    ("億", 8),
    ("亿", 8),
];
const MAX_DIGITS: usize = 15;

/// Lower case, with the forms that a Chinese keyboard types made plain, and without the invisible marks that come along
/// when a number is copied.
pub fn plain(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '。' => '.',
        '、' => ',',
        _ => c,
    };
    text.trim().chars().filter(|c| !is_invisible(c)).map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// Never negative, and below 10^28.
pub fn parse(text: &str, style: Style) -> Result<Decimal, NumberError> {
    let text = plain(text);
    if !spaces_group_thousands(&text) {
        return Err(NumberError::Invalid);
    }
    let text: String = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '\'' | '’' | '_')).collect();
    let scaled = SCALES.iter().find_map(|(suffix, power)| Some((text.strip_suffix(suffix)?, *power as i32)));
    let (digits, power) = match text.split_once('e').filter(|_| scaled.is_none()) {
        Some((digits, exponent)) => {
            (digits, exponent.parse().ok().filter(|power| (-12..=12).contains(power)).ok_or(NumberError::Invalid)?)
        }
        None => scaled.unwrap_or((&text, 0)),
    };
    let (whole, fraction) = split(digits, if power == 0 { style } else { Style::Fraction })?;
    // A script's 1 / 3 has more decimals than could ever matter.
    let fraction = fraction
        .get(..MAX_DIGITS.saturating_sub(whole.len()))
        .filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))
        .unwrap_or(fraction);
    let digits = [whole.as_str(), fraction].concat();
    if digits.is_empty() || digits.len() > MAX_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberError::Invalid);
    }
    let mantissa: i128 = digits.parse::<u64>().map_err(|_| NumberError::Invalid)?.into();
    let scale = fraction.len() as i32 - power;
    Ok(Decimal::from_i128_with_scale(mantissa * 10i128.pow(scale.min(0).unsigned_abs()), scale.max(0) as u32)
        .normalize())
}

/// `3 000` is three thousand, but `1 5` is not fifteen.
fn spaces_group_thousands(text: &str) -> bool {
    let leading_digits = |word: &str| word.bytes().take_while(u8::is_ascii_digit).count();
    text.split_whitespace().skip(1).all(|word| matches!(leading_digits(word), 0 | 3))
}

/// The digits before and after the decimal mark.
fn split(text: &str, style: Style) -> Result<(String, &str), NumberError> {
    let Some(last) = text.rfind([',', '.']) else { return Ok((text.to_owned(), "")) };
    let (before, mark, after) = (&text[..last], &text[last..=last], &text[last + 1..]);
    if before.contains(mark) {
        return Ok((ungrouped(text, mark)?, ""));
    }
    let other_mark = if mark == "," { "." } else { "," };
    if before.contains(other_mark) {
        return Ok((ungrouped(before, other_mark)?, after));
    }
    match (ungrouped(text, mark), mark, style) {
        (Err(_), ..) | (_, ".", Style::Fraction) => Ok((before.to_owned(), after)),
        (_, ".", Style::ExchangeRate) if !after.ends_with('0') => Ok((before.to_owned(), after)),
        (Ok(digits), ",", Style::Count) => Ok((digits, "")),
        _ => Err(NumberError::Ambiguous),
    }
}

/// Groups of three, or of two before the last as in India.
fn ungrouped(text: &str, mark: &str) -> Result<String, NumberError> {
    let groups: Vec<&str> = text.split(mark).collect();
    let [first, middle @ .., last] = groups.as_slice() else { return Err(NumberError::Invalid) };
    let well_formed = (1..=3).contains(&first.len()) && !first.starts_with('0') && last.len() == 3;
    if well_formed && middle.iter().all(|group| matches!(group.len(), 2 | 3)) {
        Ok(groups.concat())
    } else {
        Err(NumberError::Invalid)
    }
}
