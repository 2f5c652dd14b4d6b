//! Getting files in, and saying what became of each.

use crate::audit::report::{FileOutcome, Format, Refusal, Unreadable};
use crate::keyword::{Keyword, keywords};
use crate::report::answer::Tone;
use crate::text::{Labels, messages, names, t};
use crate::ui::store::use_store;
use crate::ui::views::audit::state::{Auditor, Progress, use_auditor};
use crate::ui::widgets::controls::Field;
use crate::ui::widgets::section::{Card, Command, Fold, Sign, note};
use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, FileList};

const MOST_FILES_LISTED: usize = 50;
const SOURCE_LABELS: Labels<Source> = Labels::new(messages::names::audit_source);
const BICEP_COMMAND: &str = "az bicep build --file main.bicep\naz bicep build-params --file main.bicepparam";
const TERRAFORM_COMMAND: &str = "terraform plan -out plan.bin\nterraform show -json plan.bin > plan.json";

keywords! {
    enum Source { Listing = "listing", Graph = "graph", Functions = "functions", Settings = "settings" }
}

impl Source {
    fn command(self) -> &'static str {
        match self {
            Self::Listing => {
                "az appservice plan list -o json > plans.json\naz functionapp list -o json > apps.json\naz storage account list -o json > storage.json"
            }
            Self::Graph => {
                "az graph query --first 1000 -o json -q \"resources | where type in~ ('microsoft.web/serverfarms', 'microsoft.web/sites', 'microsoft.storage/storageaccounts')\" > estate.json"
            }
            Self::Functions => "az functionapp function list -g GROUP -n APP -o json > functions.json",
            Self::Settings => {
                "az rest --method post --url \"$(az functionapp show -g GROUP -n APP --query id -o tsv)/config/appsettings/list?api-version=2023-12-01\" > settings.json"
            }
        }
    }
}

fn files_in(list: Option<FileList>) -> Vec<File> {
    list.map(|list| (0..list.length()).filter_map(|index| list.get(index)).collect()).unwrap_or_default()
}

/// A file dropped anywhere on the planner is taken, since the browser would otherwise leave the page to open it.
fn take_drops(within: &web_sys::Element, auditor: Auditor) -> Option<[EventListener; 2]> {
    let planner = within.closest(".zonewise").ok()??;
    Some(["dragover", "drop"].map(|kind| {
        EventListener::new_with_options(&planner, kind, EventListenerOptions::enable_prevent_default(), move |event| {
            let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
            if let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                (kind == "drop").then(|| auditor.add(files_in(transfer.files())));
            }
        })
    }))
}

#[component]
pub fn Intake() -> impl IntoView {
    let (text, auditor, pasted) = (use_store().text(), use_auditor(), RwSignal::new(String::new()));
    let zone = NodeRef::<leptos::html::Label>::new();
    Effect::new(move |_| zone.get().and_then(|zone| take_drops(&zone, auditor)));
    let pick = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        auditor.add(files_in(input.files()));
        input.set_value("");
    };
    let add_pasted = move |_| {
        if !pasted.read().trim().is_empty() {
            auditor.add_pasted(&std::mem::take(&mut *pasted.write()));
        }
    };
    let has_files = move || auditor.report.read().is_some() || auditor.progress.get() != Progress::Idle;
    let clear = view! {
        <Show when=has_files>
            <button type="button" class="small" on:click=move |_| auditor.remove(None)>
                {t!(text, audit::clear)}
            </button>
        </Show>
    };
    let files = move || {
        let report = auditor.report.get()?;
        // However many files there are, none that was refused goes unmentioned.
        let listed =
            report.files.iter().enumerate().filter(|(index, file)| *index < MOST_FILES_LISTED || file.outcome.is_err());
        Some(listed.map(|(index, file)| view! { <FileLine index file=file.clone() /> }).collect_view())
    };
    let commands = move || {
        let sources = Source::ALL.iter().map(|source| (text.name(SOURCE_LABELS, *source), source.command()));
        let sources = sources.chain([
            (t!(text, audit::from_terraform), TERRAFORM_COMMAND),
            (t!(text, audit::from_bicep), BICEP_COMMAND),
        ]);
        let sources = sources
            .map(|(words, command)| {
                view! {
                    {note(words)}
                    <Command text=command.to_owned() />
                }
            })
            .collect_view();
        view! {
            <Fold summary=t!(text, audit::commands) open=auditor.report.read().is_none()>
                {sources}
            </Fold>
        }
    };
    view! {
        <Card title=t!(text, audit::files) tools=clear.into_any()>
            <label class="drop" node_ref=zone>
                <strong>{t!(text, audit::drop)}</strong>
                <small>{t!(text, audit::formats)}</small>
                <input type="file" multiple data-audit="pick" on:change=pick />
            </label>
            <RunStatus />
            <ul class="findings">{files}</ul>
            <Fold summary=t!(text, audit::paste)>
                <Field label=t!(text, audit::paste_label)>
                    <textarea class="code" rows="4" data-audit="pasted" spellcheck="false" bind:value=pasted></textarea>
                </Field>
                <div class="buttons">
                    <button type="button" data-audit="paste" on:click=add_pasted>
                        {t!(text, audit::add_pasted)}
                    </button>
                </div>
            </Fold>
            {commands}
        </Card>
    }
}

#[component]
fn RunStatus() -> impl IntoView {
    let (text, auditor) = (use_store().text(), use_auditor());
    let again = move || {
        view! {
            <button type="button" class="small" on:click=move |_| auditor.start()>
                {t!(text, audit::again)}
            </button>
        }
    };
    move || match auditor.progress.get() {
        Progress::Idle => ().into_any(),
        Progress::Running(percent) => view! {
            <div class="buttons">
                <label class="buttons">{t!(text, audit::running)} <progress max="100" value=percent></progress></label>
                <button type="button" class="small" on:click=move |_| auditor.stop(Progress::Cancelled)>
                    {t!(text, audit::cancel)}
                </button>
            </div>
        }
        .into_any(),
        Progress::Cancelled => view! {
            <p class="buttons" role="status">
                {t!(text, audit::cancelled)}
                {again()}
            </p>
        }
        .into_any(),
        Progress::Failed => view! {
            <p class="alert buttons" role="alert">
                {t!(text, audit::failed)}
                {again()}
            </p>
        }
        .into_any(),
    }
}

#[component]
fn FileLine(index: usize, file: FileOutcome) -> impl IntoView {
    let (text, auditor) = (use_store().text(), use_auditor());
    let (tone, outcome) = match &file.outcome {
        Ok(format @ (Format::LinkingTemplate | Format::UnusedParameters)) => {
            (Tone::Warning, text.name(names::audit_format, *format))
        }
        Ok(format) => (Tone::Good, text.name(names::audit_format, *format)),
        Err(Refusal::Past(bound, limit)) => {
            (Tone::Bad, t!(text, audit::past, what = text.name(names::audit_bound, *bound), limit))
        }
        Err(Refusal::BrokenJson { line, column }) => {
            (Tone::Bad, t!(text, audit::broken_json, line = line.to_string(), column = column.to_string()))
        }
        Err(Refusal::Circular(name)) => (Tone::Bad, t!(text, audit::circular, name)),
        Err(Refusal::Other(why)) => (Tone::Bad, text.name(names::unreadable, *why)),
    };
    let conversion = match file.outcome {
        Err(Refusal::Other(Unreadable::BicepSource)) => Some(BICEP_COMMAND),
        Err(Refusal::Other(Unreadable::TerraformSource | Unreadable::TerraformPlanFile)) => Some(TERRAFORM_COMMAND),
        _ => None,
    };
    view! {
        <li>
            <Sign tone />
            <div>
                <p role=(tone == Tone::Bad).then_some("alert")>
                    <strong>{file.name.clone()}</strong>
                    " · "
                    {outcome}
                    " "
                    <button
                        type="button"
                        class="link"
                        aria-label=t!(text, form::remove, name = file.name)
                        on:click=move |_| auditor.remove(Some(index))
                    >
                        {t!(text, audit::remove)}
                    </button>
                </p>
                {conversion.map(|command| view! { <Command text=command.to_owned() /> })}
            </div>
        </li>
    }
}
