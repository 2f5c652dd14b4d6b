// Types as people do, and checks that each box changes no value but its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "./support/random.js";
import { field, open, ready, results } from "./support/site.js";

const ROUNDS = 45;
const TRAFFIC = "executions=3M&duration=250&executions.function:queue2=90k/day&duration.function:queue2=900";
const DESIGNS = [
  `plan=flex&functions=http:2,queue:3,timer:1&groups=http:3,function:queue2:6&${TRAFFIC}&discount=5&quota=900`,
  `plan=premium&instances=3&apps=2,3&functions=http:2,queue:2&${TRAFFIC}&app.2.functions=timer:1&storage-gb=9&fx=1&currency=USD`,
];

/** Valid text for each kind of box. Counts only grow, since a lower count rightly removes functions. */
const TEXTS = [
  [/^functions\./, (random, now) => String(Number(now) + 1 + random(2))],
  [/^(rename\.|(app\.\d+\.)?name$)/, (random) => `job${random(100_000)}x`],
  [/^(groups\.|always-ready\.|instances|peak|concurrency|discount|prewarmed-minutes)/, (random) => `1${random(9)}`],
  [/^executions/, (random) => ["12M", "250/s", "1,500,000", "90k/day"][random(4)]],
  [/^duration/, (random) => ["120", "1.5s", "2 seconds"][random(3)]],
  [/^(storage-|max-instances|quota)/, (random) => String(40 + random(50))],
];

/** Every control's value, by the control itself, so that a box keeps its identity through a rename. */
function values() {
  window.identities ??= new Map();
  const entry = (control) => {
    if (!window.identities.has(control)) window.identities.set(control, window.identities.size);
    const value = control.matches("select")
      ? control.selectedIndex
      : control.type === "text"
        ? control.value
        : control.checked;
    return [window.identities.get(control), { name: control.name, value, focused: control === document.activeElement }];
  };
  return Object.fromEntries(
    [...document.querySelectorAll(".form input, .form select[name]:not([name=group])")].map(entry),
  );
}

async function typeAsPeopleDo(keyboard, text, before, random) {
  if (random(2)) {
    await keyboard.press("ControlOrMeta+a");
    await keyboard.press("Delete");
  } else {
    await keyboard.press("End");
    for (let left = before.length; left > 0; left--) await keyboard.press("Backspace");
  }
  for (const character of text) {
    if (random(3) === 0) {
      await keyboard.type(",0-x9 "[random(6)]);
      await keyboard.press("Backspace");
    }
    await keyboard.type(character);
  }
}

for (const [index, design] of DESIGNS.entries()) {
  test(`typing changes only its own value, and a reload nothing: ${design.split("&")[0]}`, async () => {
    const [page, random] = [await open(`#${design}`), seeded(2027 + index)];
    const unfold = async () => {
      await page.evaluate(() => document.querySelectorAll(".section").forEach((section) => (section.open = true)));
      await field(page, "max-instances").waitFor();
      await ready(page);
    };
    const shown = async () => Object.values(await page.evaluate(values)).map(({ name, value }) => `${name}=${value}`);
    await unfold();
    for (let round = 1; round <= ROUNDS; round++) {
      const before = await page.evaluate(values);
      const kindOf = (name) => TEXTS.find(([pattern]) => pattern.test(name));
      const kinds = TEXTS.filter((kind) => Object.values(before).some(({ name }) => kindOf(name) === kind));
      const kind = kinds[random(kinds.length)];
      const boxes = Object.entries(before).filter(([, { name }]) => kindOf(name) === kind);
      const [id, { name, value }] = boxes[random(boxes.length)];
      const text = kind[1](random, value);
      await field(page, name).focus();
      await typeAsPeopleDo(page.keyboard, text, value, random);

      const after = await page.evaluate(values);
      assert.deepEqual([after[id].value, after[id].focused], [text, true], name);
      for (const [other, was] of Object.entries(before).filter(([other]) => other !== id)) {
        // Emptying a count draws its rows afresh, and they are then known by their names.
        const isRow = was.name.startsWith("rename.");
        const isSame = (box) =>
          isRow ? box.name.startsWith("rename.") && box.value === was.value : box.name === was.name;
        const now = after[other] ?? Object.values(after).find(isSame);
        assert.equal(now?.value, was.value, `${name} changed ${was.name}`);
      }
      await page.keyboard.press("Tab");

      if (round % 15 === 0) {
        // The browser drops history updates that come this fast, and the page then makes them again.
        const copied = page.waitForFunction(
          (text) => decodeURIComponent(location.hash).includes(text),
          "storage-reads=" + round,
        );
        await field(page, "storage-reads").fill(String(round));
        await copied;
        const [controls, figures] = [await shown(), await results(page)];
        await page.reload();
        await ready(page);
        await unfold();
        assert.deepEqual([(await shown()).sort(), await results(page)], [controls.sort(), figures]);
      }
    }
  });
}
