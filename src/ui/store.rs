//! One planner's state, and every way in which it changes.

use super::action::{Action, Request};
use super::context::{Answer, Cx};
use super::form::{self, REGION_SEARCH, RENAME, Section};
use super::markup::Node;
use super::session::{Session, SettingsError, Translation};
use super::views::{AUDIT_ANSWER, AUDIT_PAGE, AuditState, PASTED_REGIONS, Screen};
use super::{Options, shell, views};
use crate::keyword::Keyword;
use crate::link::{Editor, Form, Key, Language, Settings, View};
use crate::scenario::Scenario;
use crate::text::Locale;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Store {
    editor: RwSignal<Editor>,
    session: RwSignal<Session>,
    answer: Memo<Answer>,
    /// What the buttons now on screen do, by their `data-action`.
    actions: StoredValue<Vec<Action>>,
    host: Callback<Request>,
}

impl Store {
    pub fn new(options: Options, host: Callback<Request>) -> Self {
        let editor = RwSignal::new(Editor::open("", Settings::default()));
        let answer = Memo::new_with_compare(move |_| Answer::of(&editor.read()), |_, _| true);
        Self {
            editor,
            answer,
            session: RwSignal::new(Session::new(options)),
            actions: StoredValue::new(Vec::new()),
            host,
        }
    }

    pub(super) fn draw(self) -> Node {
        let (editor, answer, session) = (self.editor.read(), self.answer.read(), self.session.read());
        let cx = Cx::new(&editor, &answer, &session);
        let page = shell::page(&cx);
        let screen = Screen::of(&cx);
        if session.drawers[screen.index()].is_none() && session.unreachable_view != Some(screen) {
            self.fetch_view(screen);
        }
        self.actions.set_value(cx.into_actions());
        page
    }

    /// Fetches the other views ahead of time, so that a tab answers at once.
    pub fn fetch_all_views(self) {
        let session = self.session.read_untracked();
        let screens = session.options.views.iter().map(|view| Screen::View(*view));
        let record = session.options.views.contains(&View::Export).then_some(Screen::Record);
        screens
            .chain(record)
            .filter(|screen| session.drawers[screen.index()].is_none())
            .for_each(|screen| self.fetch_view(screen));
    }

    fn fetch_view(self, view: Screen) {
        leptos::task::spawn_local(async move {
            let drawer = views::load(view).await;
            // The planner may have been removed meanwhile.
            if let Some(mut session) = self.session.try_write() {
                session.drawers[view.index()] = drawer;
                session.unreachable_view = drawer.is_none().then_some(view).or(session.unreachable_view);
            }
        });
    }

    pub(super) fn audit<T>(self, change: impl FnOnce(&mut AuditState) -> T) -> T {
        change(&mut self.session.write().audit)
    }

    /// True if the report was made on other terms than the scenario's.
    pub(super) fn sync_audit_terms(self) -> bool {
        self.audit(|audit| audit.follow_terms(&self.answer.read_untracked().reading.scenario))
    }

    /// Runs a view function outside a draw, as a download or the element's `result` does.
    pub(super) fn with_context<T>(self, view: impl FnOnce(&Cx) -> T) -> T {
        untrack(|| view(&Cx::new(&self.editor.read(), &self.answer.read(), &self.session.read())))
    }

    pub fn link(self) -> String {
        self.editor.read_untracked().form().to_link()
    }

    /// Shows a link that came from outside, so the host is not told of it.
    pub fn open(self, link: &str) {
        self.editor.write().load(&Form::parse(link));
        self.reset_form();
        self.catch_up();
    }

    pub fn configure(self, options: Options) {
        self.session.write().options = options;
        self.fetch_translation();
    }

    /// Takes the company's settings as a link's fields, or the reason why they could not be read.
    pub fn apply_settings(self, file: Result<&str, &str>) {
        let settings = match file {
            Ok(fields) => Settings::read(Form::parse(fields)).map_err(SettingsError::Invalid),
            Err(reason) => Err(SettingsError::Unreachable(reason.to_owned())),
        };
        match settings {
            Ok(settings) => {
                self.editor.set(Editor::open("", settings));
                self.session.write().settings_error = None;
            }
            Err(error) => self.session.write().settings_error = Some(error),
        }
    }

    pub fn translation_arrived(self, packed: &str) {
        let locale = Locale::translated(Language::TraditionalChinese, packed);
        self.session.write().translation = locale.map_or(Translation::Failed, Translation::Loaded);
    }

    pub fn copied(self, outcome: Option<(String, bool)>) {
        self.session.write().copied = outcome;
    }

    /// A control's value has changed. `typed` is true for a keystroke.
    pub fn edit(self, field: &str, text: &str, typed: bool) {
        if self.session.read_untracked().options.locks(field) {
            return;
        }
        match field {
            REGION_SEARCH => return self.search_regions(&|search, _| search.type_in(text)),
            PASTED_REGIONS => return self.paste_regions(text),
            AUDIT_PAGE => return self.audit(|audit| audit.page = text.parse().unwrap_or(0)),
            _ => {}
        }
        if let Some(question) = field.strip_prefix(AUDIT_ANSWER) {
            self.audit(|audit| audit.answer(question, text));
            return self.host.run(Request::Audit);
        }
        match field.strip_prefix(RENAME).and_then(|index| index.parse().ok()) {
            Some(index) => self.editor.write().rename_function(index, text),
            None => self.editor.write().set(field, text),
        }
        match Key::of(field) {
            Some(Key::Region) => self.session.write().region_search = Default::default(),
            Some(Key::Plan) => self.reveal_plan_sections(),
            _ => {}
        }
        self.changed(typed.then_some(field));
    }

    /// Lets the region search take an event. It returns the region that the user has settled on, if any.
    pub(super) fn search_regions(self, step: &dyn Fn(&mut form::RegionSearch, &Scenario) -> Option<&'static str>) {
        let chosen = step(&mut self.session.write().region_search, &self.answer.read_untracked().reading.scenario);
        if let Some(region) = chosen {
            self.editor.write().set(Key::Region.word(), region);
            self.changed(Some(REGION_SEARCH));
        }
    }

    pub(super) fn act(self, index: usize) {
        let Some(action) = self.actions.with_value(|actions| actions.get(index).cloned()) else { return };
        match action {
            Action::Adopt(scenario, view) => {
                self.editor.write().adopt(&scenario);
                self.session.write().region_search = Default::default();
                view.into_iter().for_each(|view| self.show(view));
            }
            Action::Open(link) => {
                let language = self.editor.read_untracked().form().text(Key::Lang.word()).to_owned();
                self.open(&link);
                self.editor.write().set(Key::Lang.word(), &language);
            }
            Action::Set(fragment) => {
                Form::parse(&fragment).fields().for_each(|(field, text)| self.editor.write().set(field, text))
            }
            Action::Remove(field) => self.editor.write().remove(&field),
            Action::Copy(text) => return self.host.run(Request::Copy(self.with_context(text))),
            Action::Download(file) => {
                let (name, text) = self.with_context(file);
                return self.host.run(Request::Download { name, text });
            }
            Action::ToggleAllDesigns => return self.session.write().all_designs ^= true,
            Action::ToggleEmbed => return self.session.write().embed_open ^= true,
            Action::TogglePlay => return self.toggle_play(),
            Action::Print => return self.host.run(Request::Print),
        }
        self.changed(None);
    }

    /// Moves a drill that is playing on to its next stage.
    pub fn tick(self) {
        if !self.session.read_untracked().playing {
            return;
        }
        let Some((key, stage, is_last)) = self.with_context(views::next_stage) else { return };
        self.editor.write().set(key.word(), stage);
        self.changed(Some(key.word()));
        if !is_last {
            self.session.write().playing = true;
            self.host.run(Request::Tick);
        }
    }

    fn toggle_play(self) {
        self.session.write().playing ^= true;
        self.tick();
    }

    fn show(self, view: View) {
        if self.session.read_untracked().options.views.contains(&view) {
            self.editor.write().set(Key::View.word(), view.word());
        }
    }

    fn paste_regions(self, text: &str) {
        self.session.write().pasted_regions = text.to_owned();
        let listed = views::regions_in(text.to_owned());
        leptos::task::spawn_local(async move {
            if let Some(names) = listed.await {
                self.edit(Key::FlexRegions.word(), &names, true);
            }
        });
    }

    fn reset_form(self) {
        let sections = self.with_context(Section::in_use);
        let mut session = self.session.write();
        (session.open_sections, session.region_search) = (sections, Default::default());
    }

    fn reveal_plan_sections(self) {
        let sections = self.with_context(Section::in_use);
        self.session
            .write()
            .open_sections
            .extend(sections.into_iter().filter(|section| *section == Section::Functions));
        self.session.write().open_sections.dedup();
    }

    fn changed(self, typed_in: Option<&str>) {
        self.catch_up();
        self.host.run(Request::Changed { link: self.link(), typed_in: typed_in.map(str::to_owned) });
    }

    /// Brings whatever depends on the link, but lives outside it, up to date.
    fn catch_up(self) {
        self.session.update(|session| (session.playing, session.unreachable_view) = (false, None));
        self.fetch_translation();
        if self.with_context(|cx| cx.view) == View::Audit && self.sync_audit_terms() {
            self.host.run(Request::Audit);
        }
    }

    fn fetch_translation(self) {
        let unasked = matches!(self.session.read_untracked().translation, Translation::Unasked);
        if unasked && self.with_context(|cx| cx.language) != Language::English {
            self.session.write().translation = Translation::Loading;
            self.host.run(Request::LoadTranslation);
        }
    }
}
