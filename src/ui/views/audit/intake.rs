//! Getting files in, and saying what became of each. `src/web/audit.js` serves the controls marked `data-audit`.

use super::{AUDIT_ANSWER, AuditStatus};
use crate::audit::report::{FileOutcome, Format, Parameter, Refusal, Report, Unreadable};
use crate::keyword::Keyword;
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::{labelled, option, options};
use crate::ui::widgets::{Tone, card, command, fold, note};

const MOST_FILES_LISTED: usize = 50;
const MOST_PARAMETERS: usize = 200;

/// In the order of `names.audit_source`.
const COMMANDS: [fn(&Cx) -> String; 4] = [
    |_| {
        "az appservice plan list -o json > plans.json\naz functionapp list -o json > apps.json\naz storage account list -o json > storage.json".to_owned()
    },
    |_| {
        "az graph query --first 1000 -o json -q \"resources | where type in~ ('microsoft.web/serverfarms', 'microsoft.web/sites', 'microsoft.storage/storageaccounts')\" > estate.json".to_owned()
    },
    |_| "az functionapp function list -g GROUP -n APP -o json > functions.json".to_owned(),
    |_| {
        "az rest --method post --url \"$(az functionapp show -g GROUP -n APP --query id -o tsv)/config/appsettings/list?api-version=2023-12-01\" > settings.json".to_owned()
    },
];

fn bicep_command(_: &Cx) -> String {
    "az bicep build --file main.bicep\naz bicep build-params --file main.bicepparam".to_owned()
}

fn terraform_command(_: &Cx) -> String {
    "terraform plan -out plan.bin\nterraform show -json plan.bin > plan.json".to_owned()
}

fn button(selector: &'static str, action: &str, label: String) -> Node {
    h!(selector, label).attr("type", "button").attr("data-audit", action)
}

pub fn draw(cx: &Cx, report: Option<&Report>) -> Node {
    let picker = h!("input").attr("type", "file").flag("multiple", true).attr("data-audit", "pick");
    let zone = h!("label.drop", h!("strong", t!(cx, audit::drop)), h!("small", t!(cx, audit::formats)), picker);
    let paste_box = labelled(
        t!(cx, audit::paste_label),
        h!("textarea.code").attr("rows", "4").attr("data-audit", "pasted").attr("spellcheck", "false"),
    );
    let paste =
        Node::list().with(paste_box).with(h!("div.buttons", button("button", "paste", t!(cx, audit::add_pasted))));

    let mut sources = Node::list();
    for (word, text) in names::audit_source.words().zip(COMMANDS) {
        sources = sources.with(note(cx.name(names::audit_source, word))).with(command(cx, text));
    }
    sources = sources.with(note(t!(cx, audit::from_terraform))).with(command(cx, terraform_command));
    sources = sources.with(note(t!(cx, audit::from_bicep))).with(command(cx, bicep_command));

    let files = report.map(|report| report.files.as_slice()).unwrap_or_default();
    // However many files there are, none that was refused goes unmentioned.
    let listed = files.iter().enumerate().filter(|(index, file)| *index < MOST_FILES_LISTED || file.outcome.is_err());
    let has_files = report.is_some() || cx.session.audit.status != AuditStatus::Idle;
    card(t!(cx, audit::files), has_files.then(|| button("button.small", "clear", t!(cx, audit::clear))).into())
        .with(zone)
        .with(status(cx))
        .with(h!("ul.findings", each(&mut listed.map(|(index, outcome)| file(cx, index, outcome)))))
        .with(fold(t!(cx, audit::paste), paste))
        .with(fold(t!(cx, audit::commands), sources).flag("open", report.is_none()))
}

fn status(cx: &Cx) -> Node {
    let audit = &cx.session.audit;
    let again = || button("button.small", "run", t!(cx, audit::again));
    match audit.status {
        AuditStatus::Idle => Node::nothing(),
        AuditStatus::Running => {
            let bar = h!("progress").attr("max", "100").attr("value", &audit.progress.to_string());
            h!(
                "div.buttons",
                h!("label.buttons", t!(cx, audit::running), bar),
                button("button.small", "cancel", t!(cx, audit::cancel))
            )
        }
        AuditStatus::Cancelled => h!("p.buttons", t!(cx, audit::cancelled), again()).attr("role", "status"),
        AuditStatus::Failed => h!("p.alert.buttons", t!(cx, audit::failed), again()).attr("role", "alert"),
    }
}

fn file(cx: &Cx, index: usize, file: &FileOutcome) -> Node {
    use Unreadable::*;
    let (tone, outcome) = match &file.outcome {
        Ok(format @ (Format::LinkingTemplate | Format::UnusedParameters)) => {
            (Tone::Warning, cx.name(names::audit_format, format.word()))
        }
        Ok(format) => (Tone::Good, cx.name(names::audit_format, format.word())),
        Err(Refusal::Past(bound, limit)) => {
            (Tone::Bad, t!(cx, audit::past, cx.name(names::audit_bound, bound.word()), limit))
        }
        Err(Refusal::BrokenJson { line, column }) => {
            (Tone::Bad, t!(cx, audit::broken_json, line.to_string(), column.to_string()))
        }
        Err(Refusal::Circular(name)) => (Tone::Bad, t!(cx, audit::circular, name)),
        Err(Refusal::Other(why)) => (Tone::Bad, cx.name(names::unreadable, why.word())),
    };
    let conversion = match file.outcome {
        Err(Refusal::Other(BicepSource)) => Some(command(cx, bicep_command)),
        Err(Refusal::Other(TerraformSource | TerraformPlanFile)) => Some(command(cx, terraform_command)),
        _ => None,
    };
    let remove = button("button.link", "remove", t!(cx, audit::remove)).attr("value", &index.to_string());
    let words = h!(
        "p",
        h!("strong", file.name.as_str()),
        " · ",
        outcome,
        " ",
        remove.attr("aria-label", &[&t!(cx, audit::remove), " ", &file.name].concat())
    );
    h!("li", tone.sign(), h!("div", if tone == Tone::Bad { words.attr("role", "alert") } else { words }, conversion))
}

/// The control for one of the job's answers: a list where there are choices, and a text box otherwise.
pub fn answer_control(cx: &Cx, field: &str, neutral: &str, choices: &mut dyn Iterator<Item = (&str, String)>) -> Node {
    let (name, given) = ([AUDIT_ANSWER, field].concat(), cx.session.audit.job.answer(field).unwrap_or(""));
    let choices = options(choices, given);
    if choices.is_empty() {
        return h!("input")
            .attr("type", "text")
            .attr("name", &name)
            .attr("value", given)
            .attr("placeholder", neutral)
            .attr("autocomplete", "off");
    }
    h!("select", option("", neutral.to_owned(), given), choices).attr("name", &name)
}

pub fn flagged_unless(cx: &Cx, field: Node, understood: bool) -> Node {
    field.with((!understood).then(|| h!("span.error", t!(cx, audit::not_understood)).attr("role", "alert")).into())
}

pub fn parameters(cx: &Cx, report: &Report) -> Node {
    let several = report.parameters.iter().any(|parameter| parameter.file != report.parameters[0].file);
    let field = |parameter: &Parameter| {
        let field = Parameter::field(parameter.file, &parameter.name);
        let is_overridden = cx.session.audit.job.answer(&field).is_some();
        let neutral = if parameter.value.is_empty() || is_overridden {
            t!(cx, audit::as_in_file)
        } else {
            parameter.value.clone()
        };
        let control = answer_control(
            cx,
            &field,
            &neutral,
            &mut parameter.choices.iter().map(|choice| (choice.as_str(), choice.clone())),
        );
        let label = if several {
            t!(cx, format::aside, parameter.name, report.files[parameter.file].name)
        } else {
            parameter.name.clone()
        };
        flagged_unless(cx, labelled(label, control), !parameter.rejected)
    };
    let fields = h!("div.fields", each(&mut report.parameters.iter().take(MOST_PARAMETERS).map(field)));
    (!report.parameters.is_empty())
        .then(|| {
            card(t!(cx, audit::parameters), Node::nothing()).with(note(t!(cx, audit::parameters_note))).with(fields)
        })
        .into()
}
