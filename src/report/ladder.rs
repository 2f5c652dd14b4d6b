//! The table that an architect takes to a review: each level of protection, with its cost and what it survives.

use crate::catalog::Support;
use crate::engine::bill::Bill;
use crate::engine::recovery::{
    DurableState, Flow, NAMESPACE_FAILOVER_MINUTES, Rung, RungKind, TwoRegions, detection_seconds, flows, ladder,
};
use crate::keyword::Keyword;
use crate::report::answer::Answer;
use crate::report::table::{Cell, Heading};
use crate::text::{names, t};

pub struct Level {
    pub id: &'static str,
    pub cells: Vec<Cell>,
    /// For a level in one region that can be reached.
    pub rung: Option<Rung>,
}

impl Answer {
    pub fn ladder_headings(&self) -> Vec<Heading> {
        vec![
            Heading::words(t!(self, ladder::level)),
            Heading::numbers(self.money().cost_heading()),
            Heading::sentences(t!(self, ladder::survives)),
            Heading::sentences(t!(self, ladder::downtime)),
            Heading::sentences(t!(self, ladder::data_loss)),
        ]
    }

    pub fn ladder(&self, second: Option<&TwoRegions>) -> Vec<Level> {
        let in_one_region = ladder(&self.assessment, self.catalog).into_iter().map(|rung| self.level(rung));
        in_one_region.chain(second.map(|design| self.two_regions(design))).collect()
    }

    /// A level's whole bill, and what it adds to the first level's.
    fn level_cost(&self, bill: &Bill) -> Cell {
        let extra =
            bill.monthly().zip(self.assessment.nonzonal().bill().monthly()).map(|(own, nonzonal)| own - nonzonal);
        let extra = extra
            .filter(|extra| !extra.is_zero())
            .map(|extra| t!(self, ladder::over_nonzonal, extra = self.money().difference(extra)));
        self.total_cell(bill).noting(extra)
    }

    fn level(&self, rung: Rung) -> Level {
        let (id, name) = (rung.kind.word(), self.name(names::rung, rung.kind));
        let (judgement, capacity) = (&rung.quote.judgement, rung.quote.capacity());
        let obstacle = match rung.obstacle() {
            _ if !rung.is_offered() => Some(t!(self, ladder::not_offered)),
            _ if rung.kind == RungKind::OverProvisioned && capacity.peak().is_none() => {
                Some(t!(self, ladder::needs_peak))
            }
            limit => limit.map(|limit| self.limit(limit)),
        };
        if let Some(obstacle) = obstacle {
            return out_of_reach(id, name, obstacle);
        }
        let survivors = capacity.survivors();
        let survives = match rung.kind {
            RungKind::Nonzonal | RungKind::WithGaps => None,
            _ if judgement.carries_peak == Some(true) => Some(t!(self, ladder::a_zone_at_peak, survivors)),
            _ => Some(t!(self, ladder::a_zone, survivors)),
        };
        let (survives, downtime, data_loss) = match survives {
            Some(survives) => (survives, t!(self, ladder::seconds), t!(self, ladder::no_loss)),
            None => (t!(self, ladder::nothing), t!(self, ladder::not_stated), t!(self, ladder::not_stated)),
        };
        let unlisted =
            (judgement.spread && judgement.support == Support::Unknown).then(|| t!(self, regions::if_offered));
        let cells = vec![
            Cell::from(name)
                .noting(Some(t!(self, ladder::instances, count = capacity.billed())))
                .noting(rung.is_current.then(|| t!(self, form::title))),
            self.level_cost(&rung.quote.bill()),
            Cell::from(survives).noting(unlisted).noting(judgement.worst_limit().map(|limit| self.limit(limit))),
            downtime.into(),
            data_loss.into(),
        ];
        Level { id, cells, rung: Some(rung) }
    }

    fn two_regions(&self, design: &TwoRegions) -> Level {
        let (id, name) = ("two-regions", t!(self, ladder::two_regions));
        if let Some((site, limit)) = design.obstacle() {
            return out_of_reach(
                id,
                name,
                t!(self, ladder::for_flow, flow = site.region(), outcome = self.limit(limit)),
            );
        }
        let is_whole = design.durable.is_none_or(DurableState::outlasts_region);
        let survives = if is_whole { t!(self, ladder::a_region) } else { t!(self, ladder::a_region_but_durable) };
        let by_flow = |describe: &dyn Fn(Flow) -> String| {
            let line =
                |flow: Flow| t!(self, ladder::for_flow, flow = self.name(names::flow, flow), outcome = describe(flow));
            Cell::from(flows(self.scenario()).into_iter().map(line).collect::<Vec<_>>().join("\n"))
        };
        let cells = vec![
            Cell::from(name).noting(Some(t!(self, ladder::instances, count = design.instances()))),
            self.level_cost(&design.bill()),
            Cell::from(survives).noting(design.is_unconfirmed().then(|| t!(self, regions::if_offered))),
            by_flow(&|flow| self.downtime(flow)),
            by_flow(&|flow| self.data_loss(design, flow)),
        ];
        Level { id, cells, rung: None }
    }

    fn downtime(&self, flow: Flow) -> String {
        let (fastest, slowest) = detection_seconds(self.scenario().recovery.probe);
        let (soonest, latest) = NAMESPACE_FAILOVER_MINUTES;
        match flow {
            Flow::Http => t!(self, ladder::probe_time, fastest, slowest),
            Flow::EventHubs | Flow::ServiceBus => t!(self, ladder::namespace_time, soonest, latest),
            Flow::Durable | Flow::Other => t!(self, ladder::manual_time),
        }
    }

    fn data_loss(&self, design: &TwoRegions, flow: Flow) -> String {
        match (flow, design.durable) {
            (Flow::EventHubs | Flow::ServiceBus, _) => t!(self, ladder::left_behind),
            (Flow::Durable, Some(state)) => self.name(names::durable_loss, state),
            _ => t!(self, ladder::your_data),
        }
    }
}

fn out_of_reach(id: &'static str, name: String, obstacle: String) -> Level {
    Level { id, cells: vec![name.into(), Cell::dash(), obstacle.into(), Cell::dash(), Cell::dash()], rung: None }
}
