//! All that a view may read while it draws.

use super::action::Action;
use super::markup::{Node, h};
use super::session::Session;
use crate::catalog::Catalog;
use crate::engine::{Assessment, evaluate};
use crate::link::{self, Display, Editor, Language, Period, Problem, Reading, View};
use crate::scenario::Scenario;
use crate::text::{Locale, Message, Money, Piece, Source};
use std::cell::RefCell;
use std::ops::Deref;
use std::sync::Arc;

pub struct Answer {
    pub reading: Reading,
    pub assessment: Assessment,
}

impl Answer {
    pub fn of(editor: &Editor) -> Self {
        let reading = editor.read();
        Self { assessment: evaluate(&reading.scenario, Catalog::bundled()), reading }
    }
}

pub struct Cx<'a> {
    pub editor: &'a Editor,
    pub session: &'a Session,
    pub scenario: &'a Scenario,
    pub display: &'a Display,
    pub problems: &'a [Problem],
    pub assessment: &'a Assessment,
    pub catalog: &'static Catalog,
    pub money: Money<'a>,
    pub view: View,
    /// The language wanted, which the locale follows once its translation has arrived.
    pub language: Language,
    actions: RefCell<Vec<Action>>,
}

/// So that `t!(cx, …)` and the formatting methods work on the context itself.
impl Deref for Cx<'_> {
    type Target = Locale;

    fn deref(&self) -> &Locale {
        self.money.locale
    }
}

impl<'a> Cx<'a> {
    pub fn new(editor: &'a Editor, answer: &'a Answer, session: &'a Session) -> Self {
        let Reading { scenario, display, problems } = &answer.reading;
        let options = &session.options;
        let language = display.language.unwrap_or(options.language);
        Self {
            editor,
            session,
            scenario,
            display,
            problems,
            assessment: &answer.assessment,
            catalog: Catalog::bundled(),
            money: Money {
                locale: session.locale(language),
                currency: scenario.pricing.currency.as_ref(),
                period: display.period,
            },
            view: display.view.filter(|view| options.views.contains(view)).unwrap_or(options.views[0]),
            language,
            actions: RefCell::default(),
        }
    }

    /// For a file whose figures must not depend on how the page is set to show them.
    pub fn in_monthly_dollars(&self) -> Self {
        Self {
            money: Money { currency: None, period: Period::Month, ..self.money },
            actions: RefCell::default(),
            ..*self
        }
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.actions.into_inner()
    }

    /// The address that reopens this scenario in the full planner.
    pub fn address(&self) -> String {
        [&self.session.options.site, "#", &self.editor.form().to_link()].concat()
    }

    pub fn problem_in(&self, field: &str) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.field.eq_ignore_ascii_case(field))
    }

    pub fn locks(&self, field: &str) -> bool {
        self.session.options.locks(field)
    }

    pub fn button(&self, selector: &'static str, action: Action) -> Node {
        let mut actions = self.actions.borrow_mut();
        actions.push(action);
        h!(selector).attr("type", "button").attr("data-action", &(actions.len() - 1).to_string())
    }

    /// A button that sets one field.
    pub fn setter(&self, selector: &'static str, field: &str, value: &str) -> Node {
        h!(selector)
            .attr("type", "button")
            .attr("data-field", field)
            .attr("data-value", value)
            .flag("disabled", self.locks(field))
    }

    /// A button that makes another design the current one, unless that would change a locked field.
    pub fn adopter(&self, selector: &'static str, design: Scenario, view: Option<View>) -> Node {
        let touches_locked = !self.session.options.locked.is_empty() && {
            let (now, then) = (link::write(self.scenario), link::write(&design));
            now.fields().chain(then.fields()).any(|(field, _)| self.locks(field) && now.text(field) != then.text(field))
        };
        self.button(selector, Action::Adopt(Arc::new(design), view)).flag("disabled", touches_locked)
    }

    /// A message whose values are elements.
    #[inline]
    pub fn rich<const N: usize>(&self, message: Message<N>, values: [Node; N]) -> Node {
        self.fill_with_nodes(message.0, &values)
    }

    fn fill_with_nodes(&self, source: &Source, values: &[Node]) -> Node {
        let mut sentence = Node::list();
        for piece in self.pieces(source, &|index| values.get(index).is_some_and(|value| value.text() == "1")) {
            sentence.push(match piece {
                Piece::Text(text) => text.into(),
                Piece::Value(index) => values.get(index).cloned().into(),
            });
        }
        sentence
    }
}
