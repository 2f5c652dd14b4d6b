//! The files that the user has added, and the worker that audits them.

use crate::audit::report::{Job, Report};
use crate::catalog::Plan;
use crate::link::{Editor, State, write};
use crate::ui::browser;
use crate::ui::store::use_store;
use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, MessageEvent, Worker};

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Idle,
    /// From 0 to 100.
    Running(u32),
    Cancelled,
    Failed,
}

/// Each run has a worker of its own, so that dropping it frees all that it read.
struct Run {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Run {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Clone, Copy)]
pub struct Auditor {
    pub job: RwSignal<Job>,
    pub progress: RwSignal<Progress>,
    pub report: RwSignal<Option<Arc<Report>>>,
    files: StoredValue<Vec<File>, LocalStorage>,
    run: StoredValue<Option<Run>, LocalStorage>,
}

/// It outlasts the view, so that a look at one plan does not lose the others.
pub fn use_auditor() -> Auditor {
    use_store().kept(|| Auditor {
        job: RwSignal::default(),
        progress: RwSignal::new(Progress::Idle),
        report: RwSignal::default(),
        files: StoredValue::new_local(Vec::new()),
        run: StoredValue::new_local(None),
    })
}

impl Auditor {
    pub fn add(self, added: Vec<File>) {
        let identity = |file: &File| (file.name(), file.size(), file.last_modified());
        self.files.update_value(|files| {
            let known: Vec<_> = files.iter().map(identity).collect();
            files.extend(added.into_iter().filter(|file| !known.contains(&identity(file))));
        });
        self.start();
    }

    pub fn add_pasted(self, text: &str) {
        let name = format!("pasted-{}", self.files.read_value().len() + 1);
        self.add(vec![AsRef::<File>::as_ref(&gloo::file::File::new(&name, text)).clone()]);
    }

    /// With no index, removes them all. Answers refer to files by their place, so they go too.
    pub fn remove(self, index: Option<usize>) {
        self.files.update_value(|files| {
            *files = files
                .drain(..)
                .enumerate()
                .filter(|(place, _)| index.is_some_and(|index| index != *place))
                .map(|(_, file)| file)
                .collect()
        });
        self.job.write().answers.clear();
        self.report.set(None);
        self.start();
    }

    pub fn answer(self, field: &str, text: String) {
        self.job.update(|job| {
            job.answers.retain(|(known, _)| known != field);
            job.answers.push((field.to_owned(), text));
        });
        self.start();
    }

    /// Takes on the prices and the region policy that are in force.
    pub fn follow_terms(self, editor: &Editor) {
        let mut state = State::new(Plan::Premium);
        state.document.terms = editor.document().terms.over(&editor.settings().terms);
        let terms = write(&state).to_link();
        if terms != self.job.read_untracked().terms {
            self.job.write().terms = terms;
            self.start();
        }
    }

    pub fn stop(self, outcome: Progress) {
        self.run.set_value(None);
        self.progress.set(outcome);
    }

    pub fn start(self) {
        if self.files.read_value().is_empty() {
            return self.stop(Progress::Idle);
        }
        let Ok(worker) = browser::start_audit_worker() else { return self.stop(Progress::Failed) };
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                self.receive(&event.unchecked_ref::<MessageEvent>().data())
            }),
            EventListener::new(&worker, "error", move |_| self.stop(Progress::Failed)),
        ];
        self.run.set_value(Some(Run { worker, _listeners }));
        self.progress.set(Progress::Running(0));
    }

    /// The worker says "ready", then percentages, and then the report's bytes or "failed".
    fn receive(self, message: &JsValue) {
        if let Some(percent) = message.as_f64() {
            self.progress.set(Progress::Running(percent as u32));
        } else if let Some(report) = message.dyn_ref::<Uint8Array>() {
            self.report.set(postcard::from_bytes(&report.to_vec()).ok().map(Arc::new));
            self.stop(Progress::Idle);
        } else if message != "ready" || self.send_job().is_none() {
            self.stop(Progress::Failed);
        }
    }

    fn send_job(self) -> Option<()> {
        let (files, job) = (
            self.files.read_value().iter().collect::<Array>(),
            postcard::to_allocvec(&*self.job.read_untracked()).ok()?,
        );
        self.run.read_value().as_ref()?.worker.post_message(&Array::of2(&files, &Uint8Array::from(job.as_slice()))).ok()
    }
}
