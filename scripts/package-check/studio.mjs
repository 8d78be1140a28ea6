// Works on a created project in its studio, as a developer would, while `npm run dev` runs.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect as expectQuickly } from '@playwright/test';
import { shell } from './consumer.mjs';

const expect = expectQuickly.configure({ timeout: 30_000 });
const PROMPT = "prompts: { flower: 'Pick a flower for your box.' },";
const TEST_FILE = 'src/a-hand-of-poppies.test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tableOf = (page, title) => page.frameLocator(`iframe[title="Table of ${title}"]`);
const stepsOf = (page) => page.getByRole('listbox', { name: 'Steps' }).getByRole('option');
const shownStep = (page) => stepsOf(page).and(page.getByRole('option', { selected: true }));
const flowersOf = (table) => table.getByRole('button', { name: /available$/ });

/** Playwright's own click misses in a frame that is scaled. */
async function click(control) {
  const { x, y } = await control.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const frame = window.frameElement?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth);
    const scale = frame.width / innerWidth;
    return { x: frame.x + scale * (box.x + box.width / 2), y: frame.y + scale * (box.y + box.height / 2) };
  });
  await control.page().mouse.click(x, y);
}

/** Gives the flower's name. */
async function plant(table, which) {
  const flower = flowersOf(table)[which]();
  const name = (await flower.getAttribute('aria-label')).replace(', available', '');
  await flower.press('Enter');
  await click(button(table, 'Confirm'));
  return name;
}

/** Saves the rules as they were created, with at most one change. */
function rulesEditor(project) {
  const file = join(project, 'src/rules.ts');
  const created = readFileSync(file, 'utf8');
  return (old = '', text = '') => {
    assert.ok(created.includes(old));
    writeFileSync(file, created.replace(old, text));
  };
}

async function seeEachSeat(page) {
  for (const seat of [1, 2, 3]) await expect(flowersOf(tableOf(page, `Player ${seat}`))).toHaveCount(8);
  await expect(tableOf(page, 'Onlooker').getByText('Pick 1 of 8')).toBeVisible();
  await expect(tableOf(page, 'Onlooker').getByLabel(/poppy|aster|flax|marigold/)).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Flow' })).toContainText('the step that asks for "plant"');
  const { violations } = await new AxeBuilder({ page }).exclude('iframe').analyze();
  assert.deepEqual(violations, []);

  await page.getByLabel('Show').selectOption('What each is sent');
  const hands = page.getByRole('region', { name: 'Player 2' }).locator('dt:has(mark:text-is("hand")) + dd');
  const unknowns = JSON.parse(await hands.innerText()).map(
    (hand) => hand.filter((card) => card === '?').length,
  );
  assert.deepEqual(unknowns, [8, 0, 8]);
  await page.getByLabel('Show').selectOption('Phones');
}

/** Gives the flower that the first seat has planted in the branch that is shown. */
async function playAndBranch(page) {
  const first = await plant(tableOf(page, 'Player 1'), 'first');
  for (const seat of [2, 3]) await page.getByLabel(`Who plays Player ${seat}`).selectOption('Easy bot');
  await expect(tableOf(page, 'Onlooker').getByText('Pick 2 of 8')).toBeVisible();
  await expect(stepsOf(page)).toHaveCount(6);

  await button(page, 'To the start').click();
  await expect(tableOf(page, 'Onlooker').getByText('Pick 1 of 8')).toBeVisible();
  const other = await plant(tableOf(page, 'Player 1'), 'last');
  await expect(page.getByLabel('Branch', { exact: true }).getByRole('option')).toHaveText([
    'Branch 1',
    `Branch 2, from step 1 (Player 1: plant flower: "${other}")`,
  ]);
  await expect(stepsOf(page).nth(1)).toContainText(other);
  await expect(stepsOf(page)).toHaveCount(6);
  await page.getByLabel('Branch', { exact: true }).selectOption('Branch 1');
  await expect(stepsOf(page).nth(1)).toContainText(first);
  return first;
}

async function changeRules(page, saveRules, flower) {
  saveRules(
    PROMPT,
    `${PROMPT} rules: { 'It is out of season.': (_, { flower }) => flower !== '${flower}' },`,
  );
  await expect(page.getByRole('alert')).toHaveText(
    `Step 1 (Player 1: plant flower: "${flower}") can no longer be played. It is out of season.`,
  );
  await expect(shownStep(page)).toContainText('Start');

  saveRules("'reveal')]", "'revel')]");
  await expect(page.getByText('The flow names "revel"').first()).toBeVisible();

  saveRules('for your box.', 'for your sill.');
  await expect(tableOf(page, 'Player 1').getByRole('status').filter({ hasText: 'your sill.' })).toBeVisible();
  await expect(tableOf(page, 'Player 1').getByText('Pick 2 of 8')).toBeVisible();
  await expect(shownStep(page)).toContainText(/^5 /);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

async function editAndSave(page, project, saveRules) {
  await button(page, 'Edit position').click();
  const edit = async (zone, text) => {
    await page.getByRole('textbox', { name: zone, exact: true }).fill(text);
    await button(page, 'Apply').press('Enter');
  };
  await edit('hand', '[["poppy 1"], [], []');
  await expect(page.getByRole('alert')).toContainText('"hand" is no JSON.');
  await edit('hand', '[["rose 1"], [], []]');
  await expect(page.getByRole('alert')).toHaveText('"hand" cannot hold the piece "rose 1".');
  await edit('hand', '[["poppy 1", "poppy 2"], ["flax 1"], ["aster 1"]]');
  await expect(flowersOf(tableOf(page, 'Player 1'))).toHaveCount(2);
  await expect(shownStep(page)).toHaveText('6 Edit of hand');

  for (const told of [`Saved as ${TEST_FILE}`, `There is a file ${TEST_FILE} already.`]) {
    await button(page, 'Save as test').press('Enter');
    await page.getByLabel('What it shows').fill('A hand of poppies');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByText(told)).toBeVisible();
    await page.keyboard.press('Escape');
  }
  shell(`npx --no -- tsc && npx --no -- vitest run ${TEST_FILE}`, project);
  saveRules(PROMPT, `${PROMPT} needs: { 'Keep two.': ({ mine }) => mine.hand.length > 2 },`);
  await expect(page.getByRole('group', { name: 'Actions of Player 1' })).toContainText('Off Keep two.');
  assert.throws(() => shell(`npx --no -- vitest run ${TEST_FILE}`, project), /Keep two/);
  saveRules();
  await expect(flowersOf(tableOf(page, 'Player 1'))).toHaveCount(2);
}

async function refuseOtherWriters(project, url) {
  const body = JSON.stringify({ beside: 'src/rules.ts', name: 'stray', source: '' });
  const headers = { 'Sec-Fetch-Site': 'same-site' };
  assert.equal((await fetch(`${url}@turnsmith/tests`, { method: 'POST', headers, body })).status, 403);
  assert.ok(!existsSync(join(project, 'src/stray.test.ts')));
}

/** The log's lines come from the server, so a new one shows that it has loaded the new rules. */
async function playOnline(studio, saveRules) {
  const [page] = await Promise.all([
    studio.context().waitForEvent('page'),
    studio.getByRole('link', { name: 'Play online' }).click(),
  ]);
  await studio.close();
  await page.getByLabel('Your name').fill('North');
  await button(page, 'Set up the table').click();
  for (const seat of [2, 3])
    await page
      .getByRole('group', { name: `Put a bot in seat ${seat}` })
      .getByRole('button')
      .first()
      .click();
  await plant(page, 'first');
  await expect(page.getByText('Pick 2 of 8')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), saveRules('picked a flower.', 'chose a bloom.')]);
  await plant(page, 'first');
  await expect(page.getByText('Pick 3 of 8')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('North chose a bloom.');
}

function checkLeftOutOfBuild(project) {
  const assets = join(project, 'dist/assets');
  const built = readdirSync(assets, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(assets, file), 'utf8'));
  assert.ok(built.some((text) => text.includes('Pick a flower')));
  assert.ok(!built.some((text) => /Edit position|studio-seats/.test(text)));
}

/** The project must have been built. */
export async function checkStudio(browser, project, url) {
  const saveRules = rulesEditor(project);
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const errors = [];
  context.on('weberror', (webError) => errors.push(webError.error().message));
  try {
    const page = await context.newPage();
    await page.goto(url);
    await page.getByRole('link', { name: 'Studio' }).click();
    await seeEachSeat(page);
    await changeRules(page, saveRules, await playAndBranch(page));
    await editAndSave(page, project, saveRules);
    await refuseOtherWriters(project, url);
    await playOnline(page, saveRules);
  } finally {
    await context.close();
    saveRules();
  }
  assert.deepEqual(
    errors.filter((message) => !message.includes('"revel"')),
    [],
  );
  checkLeftOutOfBuild(project);
}
