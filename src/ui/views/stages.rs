//! Stepping or playing through a drill's stages, for a zone or for a region.

use crate::engine::drill::Stage;
use crate::engine::recovery::FailoverStage;
use crate::keyword::Keyword;
use crate::link::{Key, View};
use crate::text::messages::names;
use crate::text::{Names, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};

/// The key that holds the stage, the stages, their labels, and the current one.
fn sequence(cx: &Cx) -> Option<(Key, &'static [&'static str], &'static Names, usize)> {
    match cx.view {
        View::Outage => Some((Key::Stage, Stage::WORDS, names::stage, cx.display.drill.stage.index())),
        View::MultiRegion => {
            Some((Key::Failover, FailoverStage::WORDS, names::failover_stage, cx.display.failover.index()))
        }
        _ => None,
    }
}

/// The key to set, its next value, and whether that is the last. From the end, it starts again.
pub fn next_stage(cx: &Cx) -> Option<(Key, &'static str, bool)> {
    let (key, stages, _, current) = sequence(cx)?;
    let next = (current + 1) % stages.len();
    Some((key, stages[next], next + 1 == stages.len()))
}

pub fn controls(cx: &Cx) -> Node {
    let Some((key, stages, labels, current)) = sequence(cx) else { return Node::nothing() };
    let step = |(index, stage): (usize, &&str)| {
        let button = cx.setter("button", key.word(), stage).with(cx.name(labels, stage).into());
        h!("li", if index == current { button.attr("aria-current", "step") } else { button })
    };
    let next = cx.setter("button", key.word(), stages[(current + 1) % stages.len()]).with(t!(cx, drill::next).into());
    let play = cx
        .button("button", Action::TogglePlay)
        .with(if cx.session.playing { t!(cx, drill::pause) } else { t!(cx, drill::play) }.into());
    h!("div.stages", h!("ol", each(&mut stages.iter().enumerate().map(step))), h!("div.buttons", next, play))
}
