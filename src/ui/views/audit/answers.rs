//! The controls with which the user settles what the files leave open.

use crate::audit::report::{Parameter, PlanRow, Question};
use crate::catalog::{Os, Redundancy, Support};
use crate::keyword::Keyword;
use crate::text::{Locale, names, t};
use crate::ui::store::use_store;
use crate::ui::views::audit::state::use_auditor;
use crate::ui::widgets::controls::{Choice, Field, options};
use crate::ui::widgets::section::{Card, note};
use leptos::prelude::*;

const MOST_PARAMETERS: usize = 200;

/// One of the job's answers: a list where there are choices, and a text box otherwise. It counts once it is finished.
#[component]
pub fn AnswerField(
    field: String,
    label: String,
    unanswered: String,
    choices: Vec<Choice>,
    #[prop(default = true)] understood: bool,
) -> impl IntoView {
    let (text, auditor) = (use_store().text(), use_auditor());
    let (name, given) =
        (format!("audit.{field}"), auditor.job.read_untracked().answer(&field).unwrap_or_default().to_owned());
    let on_change = move |event| auditor.answer(&field, event_target_value(&event));
    let control = match choices.is_empty() {
        true => view! { <input type="text" name=name prop:value=given placeholder=unanswered autocomplete="off" on:change=on_change /> }.into_any(),
        false => view! {
            <select name=name on:change=on_change>
                {options([vec![(String::new(), unanswered)], choices].concat(), &given)}
            </select>
        }.into_any(),
    };
    let complaint = (!understood).then(|| {
        view! {
            <span class="error" role="alert">
                {t!(text, audit::not_understood)}
            </span>
        }
    });
    view! { <Field label>{control} {complaint}</Field> }
}

pub fn question(text: &Locale, plan: &PlanRow, question: Question, understood: bool) -> AnyView {
    let either = |yes: String, no: String| vec![("true".to_owned(), yes), ("false".to_owned(), no)];
    let choices = match question {
        Question::Os => either(text.name(names::os, Os::Linux), text.name(names::os, Os::Windows)),
        Question::ZoneRedundant => {
            either(text.name(names::support, Support::Yes), text.name(names::support, Support::No))
        }
        Question::Storage => {
            Redundancy::ALL.iter().map(|kind| (kind.word().to_owned(), kind.label().to_owned())).collect()
        }
        _ => Vec::new(),
    };
    let unanswered = match question {
        Question::Region => plan.region.clone().unwrap_or_default(),
        _ if choices.is_empty() => String::new(),
        _ => t!(text, audit::choose),
    };
    view! {
        <AnswerField
            field=question.field(&plan.key)
            label=text.name(names::question, question)
            unanswered
            choices
            understood
        />
    }
    .into_any()
}

#[component]
pub fn Parameters() -> impl IntoView {
    let (text, auditor) = (use_store().text(), use_auditor());
    move || {
        let report = auditor.report.get().filter(|report| !report.parameters.is_empty())?;
        let of_several_files = report.parameters.iter().any(|parameter| parameter.file != report.parameters[0].file);
        let field = |parameter: &Parameter| {
            let field = Parameter::field(parameter.file, &parameter.name);
            let is_overridden = auditor.job.read_untracked().answer(&field).is_some();
            let unanswered = if parameter.value.is_empty() || is_overridden {
                t!(text, audit::as_in_file)
            } else {
                parameter.value.clone()
            };
            let label = if of_several_files {
                t!(text, format::aside, main = parameter.name, aside = report.files[parameter.file].name)
            } else {
                parameter.name.clone()
            };
            let choices = parameter.choices.iter().map(|choice| (choice.clone(), choice.clone())).collect();
            view! { <AnswerField field label unanswered choices understood=!parameter.rejected /> }.into_any()
        };
        let fields = report.parameters.iter().take(MOST_PARAMETERS).map(field).collect_view();
        Some(view! {
            <Card title=t!(
                text, audit::parameters
            )>{note(t!(text, audit::parameters_note))} <div class="fields">{fields}</div></Card>
        })
    }
}
