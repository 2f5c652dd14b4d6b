//! Parses the text between a template's square brackets.

use super::budget::MAX_DEPTH;
use crate::audit::json::Json;

#[derive(Debug, PartialEq)]
pub enum Expression {
    Literal(Json),
    /// The name is in lower case.
    Call(String, Vec<Expression>),
    /// `value.name` or `value[index]`.
    Access(Box<Expression>, Box<Expression>),
}

#[derive(Debug, PartialEq)]
pub enum SyntaxError {
    Malformed,
    TooDeep,
}

/// The source of an expression, or `None` for plain text. `[[` escapes a bracket.
pub fn source(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']').filter(|inner| !inner.starts_with('['))
}

pub fn parse(source: &str) -> Result<Expression, SyntaxError> {
    let mut parser = Parser(source);
    let expression = parser.expression(0)?;
    if parser.0.trim().is_empty() { Ok(expression) } else { Err(SyntaxError::Malformed) }
}

/// What is left to read.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn expression(&mut self, mut depth: u64) -> Result<Expression, SyntaxError> {
        if depth > MAX_DEPTH {
            return Err(SyntaxError::TooDeep);
        }
        let mut value = self.primary(depth)?;
        loop {
            let key = if self.take('.') {
                Expression::Literal(Json::text(self.word(&[])?))
            } else if self.take('[') {
                let index = self.expression(depth + 1)?;
                self.expect(']')?;
                index
            } else {
                return Ok(value);
            };
            value = Expression::Access(Box::new(value), Box::new(key));
            depth += 1;
            if depth > MAX_DEPTH {
                return Err(SyntaxError::TooDeep);
            }
        }
    }

    fn primary(&mut self, depth: u64) -> Result<Expression, SyntaxError> {
        if self.take('\'') {
            return self.string();
        }
        // A user-defined function is called as `namespace.name()`.
        let word = self.word(&['.', '-'])?;
        if let Ok(number) = word.parse() {
            return Ok(Expression::Literal(Json::Int(number)));
        }
        let mut arguments = Vec::new();
        self.expect('(')?;
        while !self.take(')') {
            if !arguments.is_empty() {
                self.expect(',')?;
            }
            arguments.push(self.expression(depth + 1)?);
        }
        Ok(Expression::Call(word.to_ascii_lowercase(), arguments))
    }

    /// Two quotes stand for one.
    fn string(&mut self) -> Result<Expression, SyntaxError> {
        let mut text = String::new();
        loop {
            let (part, rest) = self.0.split_once('\'').ok_or(SyntaxError::Malformed)?;
            text.push_str(part);
            self.0 = rest.strip_prefix('\'').unwrap_or(rest);
            if !rest.starts_with('\'') {
                return Ok(Expression::Literal(Json::text(&text)));
            }
            text.push('\'');
        }
    }

    fn word(&mut self, also: &[char]) -> Result<&'a str, SyntaxError> {
        let rest = self.0.trim_start();
        let end = rest
            .find(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '$' | '#') && !also.contains(&c))
            .unwrap_or(rest.len());
        self.0 = &rest[end..];
        if end > 0 { Ok(&rest[..end]) } else { Err(SyntaxError::Malformed) }
    }

    fn take(&mut self, wanted: char) -> bool {
        self.0.trim_start().strip_prefix(wanted).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, wanted: char) -> Result<(), SyntaxError> {
        if self.take(wanted) { Ok(()) } else { Err(SyntaxError::Malformed) }
    }
}
