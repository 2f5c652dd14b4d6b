//! Tables. A wide one scrolls within its own frame, which the keyboard can reach.

use crate::report::table::{Cell, Contents, Heading, Row, Table};
use leptos::prelude::*;
fn class_of(contents: Contents) -> &'static str {
    match contents {
        Contents::Words => "",
        Contents::Sentences => "wide",
        Contents::Numbers => "number",
    }
}

/// Its children are the rows.
#[component]
pub fn TableFrame(title: String, headings: Vec<Heading>, children: Children) -> impl IntoView {
    let heading = |Heading { text, contents }| {
        view! {
            <th scope="col" class=class_of(contents)>
                {text}
            </th>
        }
        .into_any()
    };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=title>
            <table>
                <thead>
                    <tr>{headings.into_iter().map(heading).collect::<Vec<_>>()}</tr>
                </thead>
                <tbody>{children()}</tbody>
            </table>
        </div>
    }
}

#[component]
pub fn TextTable(table: Table) -> impl IntoView {
    let Table { title, headings, rows } = table;
    let row = |row: Row| {
        view! { <tr class=if row.is_total { "total" } else { "" }>{cells(row.cells, &headings, None)}</tr> }.into_any()
    };
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    view! {
        <TableFrame title headings>
            {rows}
        </TableFrame>
    }
}

/// A row's cells, aligned as their headings are. `control` goes in the first, which is the row's heading.
pub fn cells(cells: Vec<Cell>, headings: &[Heading], control: Option<AnyView>) -> Vec<AnyView> {
    let mut cells = cells.into_iter();
    let mut views = vec![view! { <th scope="row">{cells.next().map(cell_contents)} {control}</th> }.into_any()];
    for (cell, heading) in cells.zip(&headings[1..]) {
        views.push(view! { <td class=class_of(heading.contents)>{cell_contents(cell)}</td> }.into_any());
    }
    views
}

pub fn cell_contents(cell: Cell) -> AnyView {
    let mut views = vec![cell.text.into_any()];
    views.extend(cell.notes.into_iter().map(|note| view! { <small>{note}</small> }.into_any()));
    views.into_any()
}
