//! The decision record, on the page and on paper.

use crate::engine::drill::Moment;
use crate::link::ExportFormat;
use crate::report::answer::Tone;
use crate::report::record::{Block, Record};
use crate::text::{names, t};
use crate::ui::store::{Request, use_store};
use crate::ui::views::export::options::{Downloads, ExportOptions, Listing};
use crate::ui::views::plan::diagram::diagram;
use crate::ui::widgets::lead::Lead;
use crate::ui::widgets::section::{Fold, Headline, plain, spans};
use crate::ui::widgets::table::TextTable;
use leptos::prelude::*;

#[component]
pub fn RecordView() -> impl IntoView {
    let store = use_store();
    let (text, record) = (store.text(), Memo::new(move |_| store.answer.read().record(&store.address())));
    let contents = Signal::derive(move || record.read().to_markdown());
    let headline = move || {
        let (size, region) = (store.editor().scenario().hosting.sku(), store.editor().scenario().region);
        let sentence =
            t!(text, export::ready, format = text.name(names::export_format, ExportFormat::Record), size, region);
        view! { <Headline tone=Tone::Note sentence=plain(sentence) detail=plain(t!(text, export::record_detail)) /> }
    };
    view! {
        <Lead>{headline}</Lead>
        <div class="body" id="view-export">
            <ExportOptions />
            <div class="card stack screen-only">
                <Downloads contents>
                    <button type="button" on:click=move |_| store.ask_host(Request::Print)>
                        {t!(text, export::print)}
                    </button>
                </Downloads>
                <Fold summary=t!(text, export::markdown)>
                    <Listing contents />
                </Fold>
            </div>
            {move || view! { <Paper record=record.get() /> }}
        </div>
    }
}

#[component]
fn Paper(record: Record) -> impl IntoView {
    let store = use_store();
    let block = |block| match block {
        Block::Section(title) => view! { <h3>{title}</h3> }.into_any(),
        Block::Paragraph(words) => view! { <p>{spans(words)}</p> }.into_any(),
        Block::SmallPrint(words) => view! { <p class="note">{spans(words)}</p> }.into_any(),
        Block::List(items) => {
            view! { <ul>{items.into_iter().map(|item| view! { <li>{spans(item)}</li> }).collect_view()}</ul> }
                .into_any()
        }
        Block::Table(table) => view! { <TextTable table /> }.into_any(),
        Block::Diagram(words) => view! {
            <div role="img" aria-label=words>
                {diagram(store.answer.read_untracked().diagram(Moment::Idle))}
            </div>
        }
        .into_any(),
    };
    view! {
        <article class="card stack record">
            <h2>{record.title}</h2>
            {record.blocks.into_iter().map(block).collect_view()}
        </article>
    }
}
