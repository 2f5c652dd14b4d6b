//! The result that the JavaScript API and the element hand to scripts. `src/web/types.d.ts` describes it.

use super::context::Cx;
use crate::engine::bill::{Line, cents};
use crate::engine::findings::Finding;
use crate::keyword::Keyword;
use crate::link::Problem;
use js_sys::{Array, Object, Reflect};
use rust_decimal::Decimal;
use wasm_bindgen::JsValue;

struct Record(Object);

impl Record {
    fn new() -> Self {
        Self(Object::new())
    }

    fn with(self, name: &str, value: JsValue) -> Self {
        let _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }

    fn text(self, name: &str, text: &str) -> Self {
        self.with(name, text.into())
    }

    fn maybe(self, name: &str, text: Option<String>) -> Self {
        self.with(name, text.map_or(JsValue::NULL, JsValue::from))
    }

    /// As text with two decimals, so that no float ever holds money.
    fn money(self, name: &str, amount: Option<Decimal>) -> Self {
        self.maybe(name, amount.map(|amount| cents(amount).to_string()))
    }

    fn finish(self) -> JsValue {
        self.0.into()
    }
}

fn count(count: u64) -> JsValue {
    (count as f64).into()
}

fn list(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

pub fn summary(cx: &Cx) -> JsValue {
    let (assessment, capacity) = (cx.assessment, cx.assessment.capacity());
    let (compute, bill) = (assessment.quote.compute.total(), assessment.bill());
    let finding = |finding: &Finding| {
        Record::new()
            .text("id", finding.id)
            .text("severity", finding.severity.word())
            .with("rules", list(&mut finding.rules.split_terminator(' ').map(JsValue::from)))
            .text("message", &cx.finding(cx.scenario, &finding.detail))
            .finish()
    };
    let problem =
        |problem: &Problem| Record::new().text("field", &problem.field).text("message", &cx.problem(problem)).finish();
    Record::new()
        .text("link", &cx.editor.form().to_link())
        .text("verdict", assessment.verdict.word())
        .text("sentence", &cx.verdict(&assessment.quote))
        .with("deployable", assessment.is_deployable().into())
        .text("regionSupport", assessment.support.word())
        .with("billedInstances", count(capacity.billed()))
        .with("zoneSpread", capacity.spread().map_or(JsValue::NULL, |spread| list(&mut spread.into_iter().map(count))))
        .with("survivors", count(capacity.survivors()))
        .with("provisionForPeak", capacity.provision(cx.scenario.zones).map_or(JsValue::NULL, count))
        .maybe("carriesPeak", assessment.carries_peak.map(|carries| if carries { "yes" } else { "no" }.to_owned()))
        .money("computeMonthly", assessment.compute_monthly())
        .money("computeLow", compute.map(|total| total.low))
        .money("computeHigh", compute.map(|total| total.high))
        .money("zrExtraMonthly", assessment.switch_cost.map(|cost| cost.central))
        .money("overNonzonalMonthly", assessment.over_nonzonal().map(|cost| cost.central))
        .money("storageMonthly", assessment.quote.storage.monthly())
        .money("totalMonthly", bill.monthly())
        .with("lines", list(&mut bill.lines.iter().map(line)))
        .with("findings", list(&mut assessment.findings.iter().map(finding)))
        .with("problems", list(&mut cx.problems.iter().map(problem)))
        .finish()
}

fn line(line: &Line) -> JsValue {
    Record::new()
        .text("meter", &line.quantity.meter.id())
        .text("quantity", &line.units().to_string())
        .text("unit", line.quantity.meter.kind().unit().word())
        .maybe("rate", line.tariff.as_ref().map(|tariff| tariff.rate.normalize().to_string()))
        .money("monthly", line.amount.map(|amount| amount.central))
        .maybe("priceDate", line.provenance().map(|origin| origin.read.to_string()))
        .maybe("priceSource", line.provenance().map(|origin| origin.source.word().to_owned()))
        .finish()
}
