//! The frame around every view: header, messages, form and footer.

use super::action::Action;
use super::context::Cx;
use super::markup::{Node, each, h};
use super::session::{SettingsError, Translation};
use super::views::{Parts, Screen};
use super::widgets::{command, external_link};
use super::{Mode, form, views};
use crate::catalog::Rule;
use crate::keyword::Keyword;
use crate::link::{Key, Language, View};
use crate::text::messages::names;
use crate::text::t;

const MOST_PROBLEMS_SHOWN: usize = 6;

pub fn page(cx: &Cx) -> Node {
    let mode = cx.session.options.mode;
    let screen = Screen::of(cx);
    let drawer = cx.session.drawers[screen.index()];
    let awaits_view = drawer.is_none() && cx.session.unreachable_view != Some(screen) && mode != Mode::Card;
    let waiting = awaits_view
        || (cx.language != cx.money.locale.language && matches!(cx.session.translation, Translation::Loading));
    let frame = h!("div.frame").attr("lang", cx.money.locale.language.word()).attr("data-mode", mode.word());
    let frame = frame.flag("data-ready", cfg!(feature = "csr") && !waiting);
    if let Some(error) = &cx.session.settings_error {
        return frame.with(settings_error(cx, error));
    }
    if mode == Mode::Card {
        return frame.with(problems(cx)).with(views::card(cx));
    }
    let view = match drawer {
        Some(drawer) => drawer.0(cx),
        None if awaits_view => {
            Parts { lead: h!("p.card", t!(cx, host::loading)).attr("role", "status"), body: Node::nothing() }
        }
        None => Parts { lead: h!("p.alert", t!(cx, shell::view_failed)).attr("role", "alert"), body: Node::nothing() },
    };
    let layout = h!(
        if mode == Mode::Page { "main.layout" } else { "div.layout" },
        h!("div.lead", problems(cx), view.lead).attr("tabindex", "-1"),
        (cx.view != View::Audit).then(|| form::draw(cx)),
        h!("div.body", view.body).attr("id", &["view", cx.view.word()].join("-")),
    );
    frame
        .with(header(cx))
        .with(h!("div.panels", cx.session.embed_open.then(|| embed(cx)), uncopied(cx)))
        .with(layout.attr("data-view", cx.view.word()))
        .with((mode == Mode::Page).then(|| footer(cx)).into())
}

fn header(cx: &Cx) -> Node {
    let options = &cx.session.options;
    let is_page = options.mode == Mode::Page;
    let tab = |view: &View| {
        let tab = cx.setter("button.tab", Key::View.word(), view.word()).with(cx.name(names::view, view.word()).into());
        if *view == cx.view { tab.attr("aria-current", "page") } else { tab }
    };
    let tabs = h!(if is_page { "nav.tabs" } else { "div.tabs" }, each(&mut options.views.iter().map(tab)));
    let other = if cx.language == Language::English { Language::TraditionalChinese } else { Language::English };
    let language = cx.setter("button.quiet", Key::Lang.word(), other.word()).attr("lang", other.word());
    let embed = cx.button("button.quiet", Action::ToggleEmbed).state("aria-expanded", cx.session.embed_open);
    let just_copied = matches!(cx.session.copied, Some((_, true)));
    h!(
        if is_page { "header.top" } else { "div.top" },
        is_page.then(|| h!("h1.brand", h!("span.mark", h!("i"), h!("i"), h!("i")).decorative(), "Zonewise")),
        (options.views.len() > 1).then_some(tabs),
        h!(
            "div.tools",
            h!("span.copied", just_copied.then(|| t!(cx, shell::copied))).attr("role", "status"),
            is_page.then(|| language.with(cx.name(names::language, other.word()).into())),
            is_page.then(|| embed.with(t!(cx, shell::embed).into())),
            cx.button("button", Action::Copy(|cx| cx.address())).with(t!(cx, shell::copy_link).into()),
        ),
    )
}

fn problems(cx: &Cx) -> Node {
    let mut list = h!("ul");
    for problem in cx.session.options.problems.iter().take(MOST_PROBLEMS_SHOWN) {
        list.push(h!("li", cx.problem(problem)));
    }
    for problem in cx.problems.iter().take(MOST_PROBLEMS_SHOWN) {
        let can_clear = cx.session.options.mode != Mode::Card && !cx.locks(&problem.field);
        let clear =
            || cx.button("button.link", Action::Remove(problem.field.clone())).with(t!(cx, problem::clear).into());
        list.push(h!("li", cx.problem(problem), " ", can_clear.then(clear)));
    }
    if cx.problems.len() > MOST_PROBLEMS_SHOWN {
        list.push(h!("li", t!(cx, problem::more, cx.problems.len() - MOST_PROBLEMS_SHOWN)));
    }
    if cx.language != Language::English && matches!(cx.session.translation, Translation::Failed) {
        list.push(h!("li", t!(cx, shell::translation_failed)));
    }
    (!list.is_empty())
        .then(|| h!("div.alert", h!("strong", t!(cx, problem::heading)), list).attr("role", "alert"))
        .into()
}

fn settings_error(cx: &Cx, error: &SettingsError) -> Node {
    let cause = match error {
        SettingsError::Unreachable(reason) => reason.clone(),
        SettingsError::Invalid(problem) => cx.problem(problem),
    };
    h!("div.alert", h!("strong", t!(cx, shell::settings_failed)), h!("p", cause)).attr("role", "alert")
}

/// A sandboxed frame may refuse the clipboard, and the user can still copy by hand.
fn uncopied(cx: &Cx) -> Node {
    let Some((text, false)) = &cx.session.copied else { return Node::nothing() };
    let field =
        h!("textarea.code").attr("value", text).flag("readonly", true).attr("rows", "3").flag("data-select", true);
    h!("label.card.field", h!("span.label", t!(cx, shell::copy_by_hand)), field)
}

fn embed(cx: &Cx) -> Node {
    h!(
        "section.card.stack",
        h!("h2", t!(cx, embed::title)),
        h!("p", t!(cx, embed::element)),
        command(cx, element_snippet),
        h!("p", t!(cx, embed::iframe)),
        command(cx, iframe_snippet),
        h!("p.note", t!(cx, embed::compact)),
    )
    .attr("aria-label", &t!(cx, embed::title))
}

/// The link is already percent-encoded, so `&` is all that an attribute still has to escape.
fn attribute(text: &str) -> String {
    text.replace('&', "&amp;")
}

fn element_snippet(cx: &Cx) -> String {
    let (page, query) = cx.session.options.site.split_once('?').unwrap_or((&cx.session.options.site, ""));
    let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
    let settings = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "settings");
    let settings = settings.map(|(_, address)| format!(" settings=\"{}\"", attribute(&address).replace('"', "%22")));
    format!(
        "<script type=\"module\" src=\"{folder}zonewise.js\"></script>\n<zonewise-planner scenario=\"{}\"{}></zonewise-planner>",
        attribute(&cx.editor.form().to_link()),
        settings.unwrap_or_default(),
    )
}

fn iframe_snippet(cx: &Cx) -> String {
    let site = &cx.session.options.site;
    let source =
        [site.as_str(), if site.contains('?') { "&" } else { "?" }, "embed#", &cx.editor.form().to_link()].concat();
    format!(
        "<iframe src=\"{}\" title=\"Zonewise\" width=\"100%\" height=\"900\" allow=\"clipboard-write\"></iframe>",
        attribute(&source)
    )
}

fn footer(cx: &Cx) -> Node {
    let article = Rule::find("ZR-GEN-1").and_then(|rule| rule.url).unwrap_or_default();
    h!("footer.foot", t!(cx, shell::footer), " ", external_link(article, t!(cx, shell::article)))
}
