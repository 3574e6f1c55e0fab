import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { openDesk } from "./desk.js";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

async function openSolver(t) {
  const desk = await openDesk(t, { hash: "#/solver" });
  const { page } = desk;
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const cells = () =>
    page
      .locator(".editor input")
      .evaluateAll((inputs) => inputs.map((it) => it.value || it.placeholder || ".").join(""));
  const figure = (name) => page.locator(`.result dt:text-is("${name}") + dd`);
  return { ...desk, click, cells, figure };
}

test("clashes are marked as one types, and a typed puzzle is solved", async (t) => {
  const { page, publish, click, cells, figure } = await openSolver(t);
  await page.getByLabel("r1c1").focus();
  await page.keyboard.type("5z35");
  await page.getByText("These cells clash: r1c1, r1c3.").waitFor();
  assert.equal(await page.locator("[aria-invalid=true]").count(), 2);
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator("[aria-invalid=true]").count(), 0);

  await page.keyboard.type(EASY.slice(2));
  assert.equal(await cells(), EASY);
  await click("Solve");
  await page.getByText("Exactly one solution", { exact: true }).waitFor();
  assert.equal(await cells(), publish("solve", EASY).trim());
  assert.equal(await figure("Guesses").textContent(), "0");
});

test("an endless count runs on while the page answers, until it is cancelled", async (t) => {
  const { page, click, figure } = await openSolver(t);
  const found = async () => Number((await figure("Solutions").textContent()).replace(/\D/g, ""));
  await click("16×16");
  await click("Count solutions");
  const early = await found();
  await page.getByLabel("Level").selectOption("easy");
  await click("Cancel");
  await page.getByText("Cancelled").waitFor();
  assert.ok(early > 0 && (await found()) >= early);

  await click("New puzzle");
  await page.locator(".result").waitFor({ state: "hidden" });
  await click("Grade");
  assert.equal(await page.locator(".result .tier").textContent(), "Easy");
  assert.equal(await page.locator(".editor input").count(), 256);
});

test("a pasted puzzle is explained, and a grid's solutions are downloaded", async (t) => {
  const { page, publish, click, cells } = await openSolver(t);
  const paste = async (text) => {
    await page.getByLabel("Paste a puzzle").fill(text);
    await click("Load");
  };
  await paste(EASY.slice(1));
  await page.getByText("this puzzle has 80 cells").waitFor();
  await paste(EASY.replaceAll(".", "0").replace(/.{9}/g, "$&\n"));
  await page.locator(".result").waitFor({ state: "hidden" });
  assert.equal(await cells(), EASY);
  await click("Explain");
  await page.getByText("Step 1 of 51").waitFor();

  const loose = ".".repeat(10) + EASY.slice(10);
  await paste(loose);
  await page.locator(".stepper").waitFor({ state: "detached" });
  await click("Count solutions");
  const link = page.getByRole("link", { name: "Download" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  assert.equal(fs.readFileSync(await download.path(), "utf8"), publish("solve", "--all", loose));
});
