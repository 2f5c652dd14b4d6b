//! The sentence under the verdict: what compute costs, and how much of that is for zones.

use super::answer::plain_amount;
use crate::document::Terms;
use crate::report::answer::Answer;
use crate::text::{Span, spans, t};
use rust_decimal::Decimal;

const OVER_NONZONAL: &str = "over-nonzonal-monthly";
const SWITCH: &str = "zr-extra-monthly";

impl Answer {
    pub fn cost_sentence(&self) -> Vec<Span> {
        let monthly = self.assessment.compute_monthly();
        let (cost, period) = (self.figure("compute-monthly", monthly), self.money().period_name());
        let mut sentence = match monthly {
            None => spans!(self, verdict::cost_unknown, unknown = cost, region = self.scenario().region),
            Some(_) if self.assessment.zone_redundant().is_none() => spans!(self, verdict::cost_nonzonal, cost, period),
            Some(_) => spans!(self, verdict::cost, cost, period),
        };
        sentence.extend(self.cost_of_zones());
        let remarks =
            [self.more_or_fewer(), self.range(), self.has_company_prices().then(|| t!(self, verdict::company_terms))];
        sentence.push(Span::Text(remarks.map(Option::unwrap_or_default).concat()));
        sentence
    }

    fn figure(&self, name: &'static str, monthly: Option<Decimal>) -> Span {
        let text = self.money().amount_or_unknown(monthly.map(|monthly| monthly.abs()));
        Span::Figure { name, value: plain_amount(monthly), text }
    }

    /// What resilience costs the design, or would cost it. Programs can read both figures, whichever is spoken.
    fn cost_of_zones(&self) -> Vec<Span> {
        let assessment = &self.assessment;
        let over_nonzonal = (OVER_NONZONAL, assessment.over_nonzonal().map(|extra| extra.central));
        let unspoken = |(name, extra)| Span::Figure { name, value: plain_amount(extra), text: String::new() };
        if assessment.zone_redundant().is_none() {
            return vec![unspoken(over_nonzonal)];
        }
        let switch = (SWITCH, assessment.switch_cost.map(|extra| extra.central));
        let ((name, monthly), other) =
            if assessment.spread { (over_nonzonal, switch) } else { (switch, over_nonzonal) };
        let (extra, count) = (self.figure(name, monthly), assessment.nonzonal().capacity().billed());
        let mut sentence = match monthly {
            None => spans!(self, verdict::extra_unknown, unknown = extra),
            Some(monthly) if monthly < Decimal::ZERO && assessment.spread => spans!(self, verdict::saves, extra),
            Some(monthly) if monthly < Decimal::ZERO => spans!(self, verdict::would_save, extra),
            Some(_) if !assessment.spread => spans!(self, verdict::would_add, extra),
            Some(_) if count == 0 => spans!(self, verdict::adds_over_zero, extra),
            Some(_) if count == self.capacity().billed() => spans!(self, verdict::switch_is_free, extra, count),
            Some(_) => spans!(self, verdict::adds, extra, count),
        };
        sentence.push(unspoken(other));
        sentence
    }

    /// What it would cost to keep every instance through a zone's loss, or what is paid for more than the peak needs.
    fn more_or_fewer(&self) -> Option<String> {
        let (assessment, money) = (&self.assessment, self.money());
        if let Some(raised) = assessment.keeping_all(self.catalog).filter(|raised| raised.judgement.is_deployable()) {
            let cost = money.amount(raised.compute_over(&assessment.quote)?.central);
            return Some(t!(
                self,
                verdict::keeping_all,
                count = self.capacity().billed(),
                needed = raised.capacity().billed(),
                cost
            ));
        }
        let lean = assessment.without_spare(self.catalog)?;
        Some(t!(
            self,
            verdict::spare,
            needed = lean.capacity().billed(),
            cost = money.amount(assessment.quote.compute_over(&lean)?.central)
        ))
    }

    fn range(&self) -> Option<String> {
        let (assessment, money) = (&self.assessment, self.money());
        let range = money.range(assessment.quote.compute.total()?)?;
        if self.scenario().plan().bills_by_instance() {
            return Some(t!(self, verdict::prewarmed_range, range));
        }
        let extra = if assessment.spread { assessment.over_nonzonal() } else { assessment.switch_cost };
        let extra = extra.and_then(|extra| money.range(extra)).map(|range| t!(self, verdict::extra_range, range));
        Some(t!(self, verdict::range, range) + &extra.unwrap_or_default())
    }

    fn has_company_prices(&self) -> bool {
        let Terms { grant, savings, discount_percent, per_usd, .. } = self.company;
        let has_rate = self
            .assessment
            .quote
            .compute
            .lines
            .iter()
            .any(|line| self.company.rate(line.place, line.quantity.meter).is_some());
        has_rate || grant.is_some() || savings.is_some() || discount_percent.is_some() || per_usd.is_some()
    }
}
