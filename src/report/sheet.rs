//! The bill as a spreadsheet.

use super::bill::formula;
use crate::engine::bill::Line;
use crate::engine::recovery::TwoRegions;
use crate::export::csv;
use crate::link::Period;
use crate::report::answer::Answer;
use crate::text::{Arg, Money, names, t};

impl Answer {
    pub fn bill_csv(&self) -> String {
        let (money, design) = (self.money(), self.chosen_regions());
        let bill = design.as_ref().map_or_else(|| self.assessment.bill(), TwoRegions::bill);
        let monthly_dollars = Money { currency: None, period: Period::Month, ..money };
        let row = |line: &Line| {
            let rate = line
                .tariff
                .as_ref()
                .map_or_else(|| t!(self, format::unknown), |tariff| tariff.rate.normalize().to_string());
            let unit = self.name(names::unit, line.quantity.meter.kind().unit());
            let usage =
                vec![line.quantity.meter.text(self), self.place(line.place), line.units().to_string(), unit, rate];
            let basis = vec![formula(monthly_dollars, line), self.price_source(line), String::new(), String::new()];
            [usage, money.sheet_cells(line.amount.map(|amount| amount.central)), basis].concat()
        };
        let head = [
            vec![
                t!(self, bill::item),
                t!(self, bill::place),
                t!(self, export::quantity),
                t!(self, export::unit),
                t!(self, export::rate),
            ],
            money.sheet_headings(),
            vec![t!(self, export::working), t!(self, export::source), t!(self, audit::verdict), t!(self, plan::billed)],
        ];
        let (verdict, instances) = match &design {
            Some(design) => (t!(self, ladder::two_regions), design.instances()),
            None => (self.name(names::verdict, self.assessment.verdict), self.capacity().billed()),
        };
        let total = [
            vec![t!(self, bill::total)],
            vec![String::new(); 4],
            money.sheet_cells(bill.monthly()),
            vec![t!(self, export::summed_unrounded), String::new(), verdict, instances.to_string()],
        ];
        csv::document(
            &[head.concat()].into_iter().chain(bill.lines.iter().map(row)).chain([total.concat()]).collect::<Vec<_>>(),
        )
    }
}
