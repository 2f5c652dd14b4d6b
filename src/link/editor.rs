//! A form being edited. Text stays as it was typed, and a plan's own settings wait while another plan is tried.

use super::{DEFAULT_EXAMPLE, Form, Key, Reading, Settings, read, write};
use crate::catalog::Plan;
use crate::keyword::Keyword;
use crate::scenario::{Group, Scenario};

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    form: Form,
    settings: Settings,
    /// The settings of the plans that are not the current one.
    shelved: [Option<Form>; 4],
}

impl Editor {
    pub fn open(link: &str, settings: Settings) -> Self {
        let mut editor = Self { form: Form::default(), settings, shelved: Default::default() };
        editor.load(&Form::parse(link));
        editor
    }

    /// Replaces the form, as when a link is opened or the user goes back.
    pub fn load(&mut self, form: &Form) {
        let example = Form::parse(self.settings.scenario.as_deref().unwrap_or(DEFAULT_EXAMPLE));
        let example = if example.has(Key::Plan) { example } else { Form::parse(DEFAULT_EXAMPLE).under(&example) };
        let left = self.plan();
        let mut old = std::mem::replace(
            &mut self.form,
            if form.get(Key::Plan.word()).is_some() { form.clone() } else { example.under(form) },
        );
        if old.has(Key::Plan) && left != self.plan() {
            self.shelved[left.index()] = Some(old.extract(&Key::belongs_to_plan));
        }
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The form with the company's terms beneath it. Their region policy is not the user's to widen.
    pub fn effective_form(&self) -> Form {
        let mut form = self.settings.terms.clone().under(&self.form);
        let policy = Key::AllowedRegions.word();
        self.settings.terms.get(policy).inspect(|allowed| form.set(policy, allowed));
        form
    }

    pub fn read(&self) -> Reading {
        if self.settings.terms == Form::default() { read(&self.form) } else { read(&self.effective_form()) }
    }

    /// Whether a field's value comes from the company's settings.
    pub fn is_company_value(&self, field: &str) -> bool {
        self.form.get(field).is_none() && self.settings.terms.get(field).is_some()
    }

    pub fn set(&mut self, field: &str, text: &str) {
        match Key::of(field) {
            Some(Key::Plan) => Plan::from_word(text).into_iter().for_each(|plan| self.switch_plan(plan)),
            Some(Key::Functions | Key::Groups) => self.edit_list(field, text),
            Some(key) if key.is_per_group() => self.edit_traffic(key, field),
            _ => {}
        }
        self.form.set(field, text);
    }

    pub fn remove(&mut self, field: &str) {
        self.form.remove(field);
        if !self.form.has(Key::Plan) {
            self.form.set(Key::Plan.word(), self.plan().word());
        }
    }

    /// Makes the form describe `new`, touching only the fields in which it differs from what the form says now.
    pub fn adopt(&mut self, new: &Scenario) {
        if new.plan() != self.plan() {
            self.switch_plan(new.plan());
            self.form.extract(&Key::belongs_to_plan);
        }
        let (mut before, mut after) = (write(&self.read().scenario), write(new));
        let is_list = |key| matches!(key, Key::Functions | Key::Groups);
        let lists = after.extract(&is_list);
        if lists != before.extract(&is_list) {
            self.form.extract(&is_list);
            self.form.entries.extend(lists.entries);
        }
        before.fields().filter(|(field, _)| after.get(field).is_none()).for_each(|(field, _)| self.form.remove(field));
        for (field, text) in after.fields() {
            let names_the_size = matches!(Key::of(field), Some(Key::Sku | Key::Memory | Key::Instances));
            if before.get(field) != Some(text) || names_the_size {
                self.set(field, text);
            }
        }
    }

    /// Gives a function its real name, which its traffic then goes by as well.
    pub fn rename_function(&mut self, index: usize, name: &str) {
        let groups = self.read().scenario.workload.groups;
        let Some(old) = groups.get(index).map(|group| &group.id).filter(|_| !name.trim().is_empty()) else { return };
        self.spell_out_functions();
        let counts = self.form.extract(&|key| key == Key::Groups);
        for (place, group) in groups.iter().enumerate() {
            let field = Key::Groups.qualified(&group.id);
            if place <= index || counts.fields().any(|(name, _)| name.eq_ignore_ascii_case(&field)) {
                self.form.entries.push((field.clone(), counts.text(&field).to_owned()));
            }
        }
        for (field, _) in &mut self.form.entries {
            if let Some((head, _)) = field.split_once('.').filter(|(_, id)| id.eq_ignore_ascii_case(old)) {
                *field = [head, ".", Group::FUNCTION_PREFIX, name.trim()].concat();
            }
        }
    }

    fn plan(&self) -> Plan {
        self.form.get(Key::Plan.word()).and_then(Plan::from_word).unwrap_or(Plan::Premium)
    }

    fn switch_plan(&mut self, plan: Plan) {
        let left = self.plan();
        if plan == left {
            return;
        }
        let own = self.form.extract(&Key::belongs_to_plan);
        if let Some(shelved) = self.shelved[plan.index()].take() {
            self.form.entries.extend(shelved.entries);
        } else if plan.offers_windows() {
            // Flex has no choice of system, so one made before it still stands.
            let before_flex = self.shelved.iter().flatten().filter(|_| !left.offers_windows());
            let os = [&own].into_iter().chain(before_flex).find_map(|form| form.get(Key::Os.word()));
            os.into_iter().for_each(|os| self.form.set(Key::Os.word(), os));
        }
        self.shelved[left.index()] = Some(own);
        self.form.set(Key::Plan.word(), plan.word());
    }

    /// A group that is named exists, so a trigger that loses its functions must lose its group too.
    fn edit_list(&mut self, field: &str, text: &str) {
        let before = self.read().scenario.workload.groups;
        self.spell_out_functions();
        if Key::of(field) != Some(Key::Functions) || text.trim().is_empty() {
            return;
        }
        let mut bare = self.form.clone();
        bare.set(field, text);
        bare.extract(&|key| key == Key::Groups);
        let Reading { scenario, problems, .. } = read(&bare);
        if problems.iter().all(|problem| problem.field != field) {
            let gone = before.iter().filter(|group| !group.named && scenario.workload.position(&group.id).is_none());
            gone.for_each(|group| self.form.remove(&Key::Groups.qualified(&group.id)));
            if scenario.workload.groups[0].trigger != before[0].trigger {
                self.pin_traffic_to(&before[0].id);
            }
        }
    }

    /// Keys that name no group mean the first, so they would pass to whichever group comes first next.
    fn pin_traffic_to(&mut self, group: &str) {
        let peak_is_per_group = self.plan().scales_by_group();
        for (field, _) in &mut self.form.entries {
            let is_bare =
                |key: &Key| key.is_per_group() && field == key.word() && (peak_is_per_group || *key != Key::Peak);
            if let Some(key) = Key::of(field).filter(is_bare) {
                *field = key.qualified(group);
            }
        }
    }

    /// Functions that were only implied would vanish as soon as one is listed.
    fn spell_out_functions(&mut self) {
        if !self.form.has(Key::Functions) {
            for (trigger, count) in self.read().scenario.workload.functions {
                self.form.set(&Key::Functions.qualified(trigger.word()), &count.to_string());
            }
        }
    }

    /// The first group's keys can be spelled with or without its name; the form keeps one spelling.
    fn edit_traffic(&mut self, key: Key, field: &str) {
        if field == key.word() && self.form.fields().any(|(name, _)| name != field && Key::of(name) == Some(key)) {
            let first = self.read().scenario.workload.groups.swap_remove(0);
            self.form.remove(&key.qualified(&first.id));
        }
    }
}
