import assert from "node:assert/strict";
import { test } from "node:test";

import { drawn, openDesk } from "./desk.js";

/** A 9×9 line with "#" in these cells. */
function only(cells) {
  const name = (at) => `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`;
  return Array.from({ length: 81 }, (_, at) => (cells.includes(name(at)) ? "#" : ".")).join("");
}

test("a solve is stepped through by keyboard, with pattern and effect told apart", async (t) => {
  const { page, printed } = await openDesk(t);
  const { givens, solution, steps, pages } = printed()[7];
  const grid = page.locator(".stepper .grid");
  const press = (key) => page.keyboard.press(key);
  const atStep = (index) => page.getByText(`Step ${index + 1} of ${steps.length}`).waitFor();
  await press("End");
  await press("Enter");
  await atStep(0);
  assert.equal(await drawn(grid, ".given"), givens);
  await page.getByAltText(`Page ${pages.puzzle}`).evaluate((image) => image.decode());

  await press("ArrowRight");
  await atStep(1);
  await press("h");
  const keySteps = [...steps.keys()].filter((index) => steps[index].place.length === 0);
  const hard = keySteps.find((index) => index > 1) ?? keySteps[0];
  await atStep(hard);
  const { pattern, eliminate } = steps[hard];
  assert.equal(await drawn(grid, "rect.pattern"), only(pattern));
  assert.equal(await drawn(grid, "rect.effect"), only(eliminate.map((it) => it.cell)));
  const struck = await grid.locator("text.struck").allTextContents();
  assert.deepEqual(struck.sort(), eliminate.map((it) => it.symbol).sort());

  const candidates = await grid.locator(".candidate").count();
  await press("c");
  assert.ok((await grid.locator(".candidate").count()) < candidates);
  await press("End");
  assert.equal(await drawn(grid, ".given, .filled"), solution);
});

test("an opened puzzle counts as seen, and the next is the filter's next", async (t) => {
  const { page, saving, numbers } = await openDesk(t);
  await saving("marks", () => page.getByRole("button", { name: "Keep" }).nth(1).click());
  await page.getByLabel("Show", { exact: true }).selectOption("unseen");
  await saving("seen", () => page.locator(".card a").first().click());
  await saving("seen", () => page.keyboard.press("n"));
  assert.equal(await page.locator("h2").textContent(), "Puzzle 3");
  await page.keyboard.press("Escape");
  await page.locator(".cards").waitFor();
  assert.deepEqual(await numbers(), [4, 5, 6, 7, 8]);
});

test("the book opens at its cover, and its pages face each other", async (t) => {
  const { page } = await openDesk(t);
  const showing = () =>
    page
      .locator(".spread img")
      .evaluateAll((images) => Promise.all(images.map((it) => it.decode().then(() => it.alt))));
  await page.keyboard.press("2");
  await page.getByAltText("Cover").waitFor();
  assert.deepEqual(await showing(), ["Cover"]);
  for (const pages of [["Page 1"], ["Page 2", "Page 3"]]) {
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await showing(), pages);
  }
  await page.keyboard.press("End");
  assert.deepEqual(await showing(), [`Page ${await page.getByLabel("Go to").getAttribute("max")}`]);
});
