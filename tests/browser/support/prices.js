// Expected amounts are worked out here from the price file, so that new prices break no test.
import fs from "node:fs";

const [header, ...rows] = fs
  .readFileSync("data/prices.tsv", "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split("\t"));

/** The first paid rate of a meter. */
export function rate(meter, place) {
  const cells = rows.filter((row) => row[0] === meter && row[1] === "none").map((row) => row[header.indexOf(place)]);
  const tiers = cells.find((cell) => cell && cell !== "-")?.split(";") ?? [];
  return tiers.map((tier) => Number(tier.split("=").at(-1))).find((price) => price > 0);
}

export const newestPriceDate = rows
  .map((row) => row[2])
  .sort()
  .at(-1);
export const oldestPriceDate = rows.map((row) => row[2]).sort()[0];

/** Two decimals, half up. The nudge keeps a float that stands for half a cent from rounding down. */
export const cents = (amount) => (Math.round(amount * 100 + 1e-6) / 100).toFixed(2);
export const shown = (amount) => `$${Number(cents(amount)).toLocaleString("en-US", { minimumFractionDigits: 2 })}`;

export const ep1 = (region) => 730 * (rate("premium-vcpu", region) + 3.5 * rate("premium-memory", region));
export const idleFlex = (region) => 2 * 2_628_000 * rate("flex-baseline", region);

/** The rates of the published examples, typed into a link. */
export const EXAMPLE_RATES = {
  premium: "rate.eastus2.premium-vcpu=0.16&rate.eastus2.premium-memory=0.0114",
  flex: "rate.eastus.flex-on-demand-time=0.000026&rate.eastus.flex-on-demand-executions=0.4",
};
