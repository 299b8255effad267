import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../src/chromium.js';
import { withPage } from '../src/site.js';

const browser = await launchChromium();
afterAll(() => browser.close());

const POLICY = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'none'; require-trusted-types-for 'script'; trusted-types lit-html",
};
const until = (read) => expect.poll(read, { timeout: 20_000 });

/** Each test has a new world, under a strict policy. A string that is given to `run` is evaluated in the page. */
function inspecting(name, check, options = {}) {
  test(name, () =>
    withPage(browser, 'inspector', POLICY, async (page) => {
      const errors = [];
      page.setDefaultTimeout(20_000);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => /style|Trusted/.test(message.text()) && errors.push(message.text()));
      await page.evaluate(`start(${JSON.stringify(options)})`);
      const field = (label) => page.getByLabel(label, { exact: true });
      await check({
        page,
        field,
        run: (code) => page.evaluate(code),
        press: (label) => page.getByRole('button', { name: label, exact: true }).click(),
        lines: () => page.locator('[role=treeitem] .slot').allTextContents(),
        line: (slot) =>
          page.getByRole('treeitem').filter({ has: page.getByText(`#${slot}`, { exact: true }) }),
        alert: () => page.getByRole('alert').allTextContents(),
        async type(label, text) {
          await field(label).fill(text);
          await field(label).press('Enter');
        },
      });
      expect(errors).toEqual([]);
    }),
  );
}

inspecting(
  'lists a tree that the pointer and the keys can open, cycles included',
  async ({ page, run, field, line, lines }) => {
    await until(lines).toEqual(['#0']);
    await line(0).locator('.twisty').click();
    await until(lines).toEqual(['#0', '#1']);
    await line(1).click();
    await page.keyboard.press('ArrowRight');
    await until(lines).toEqual(['#0', '#1', '#2']);
    await page.keyboard.press('ArrowDown');
    await until(() => line(2).getAttribute('aria-selected')).toBe('true');
    expect(await line(2).getAttribute('aria-level')).toBe('3');

    await run(
      'world.addComponent(ship, Likes, { target: flag }); world.addComponent(flag, Likes, { target: ship })',
    );
    await field('Tree').selectOption('Likes');
    await until(lines).toEqual(['#0', '#2', '#1']);
    await field('Tree').selectOption('Flat');
    await until(lines).toEqual(['#0', '#1', '#2']);
    await run('world.destroy(flag)');
    await until(lines).toEqual(['#0', '#1']);
    await page.getByText('Entity #2 has been destroyed.').waitFor();
  },
);

inspecting('lets go of an entity whose handle has come to name another', async ({ page, run, line }) => {
  await run('globalThis.point = ordo.checkpoint(world); world.spawn(Name)');
  await line(3).click();
  await page.getByRole('heading', { name: '#3' }).waitFor();
  await run('point.restore(); world.spawn(Name)');
  await page.getByText('Entity #3 has been destroyed.').waitFor();
  await line(0).click();
  await run('ordo.load(world, ordo.save(world))');
  await page.getByText('The world was replaced by a load, and entity #0 with it.').waitFor();
  expect(await line(0).getAttribute('aria-selected')).toBe('false');
});

inspecting('searches by component, text, variant, slot and handle', async ({ run, field, lines }) => {
  const cases = [
    ['stun', ['#1']],
    ['ARG', ['#0']],
    ['childof', ['#1', '#2']],
    ['new', ['#0']],
    ['#2', ['#2']],
    ['childof mast', ['#1']],
    ['worn', []],
    [String(await run('flag')), ['#2']],
    ['(.*', []],
  ];
  for (const [text, found] of cases) {
    await field('Search').fill(text);
    await until(lines).toEqual(found);
  }
});

inspecting('follows and edits each kind of field', async ({ run, press, field, type, line }) => {
  await line(0).click();
  expect(await field('Kit.weight').inputValue()).toBe('0.1');
  await run('world.get(ship, Kit).count = 9');
  await until(() => field('Kit.count').inputValue()).toBe('9');

  await type('Kit.weight', '-2.5e1');
  await type('Kit.owner', '#1');
  await type('Name.text', 'Two\nlines');
  await field('Kit.isLit').check();
  await field('Kit.state').selectOption('worn');
  await type('From index', '16');
  await type('Kit.slots[19]', '-128');
  expect(await run('JSON.parse(JSON.stringify(world.get(ship, Kit)))')).toMatchObject({
    weight: -25,
    count: 9,
    owner: await run('mast'),
    isLit: true,
    state: 'worn',
    slots: [...Array(19).fill(0), -128],
  });
  expect(await run('world.get(ship, Name).text')).toBe('Two\nlines');

  await press('Go to Kit.owner');
  await type('Stunned.ticks', '7');
  await press('Resources');
  await type('Clock.ticks', '12');
  expect(await run('[world.get(mast, Stunned).ticks, world.resource(Clock).ticks]')).toEqual([7, 12]);
});

inspecting('keeps what is being typed, and applies only that', async ({ page, run, field, line }) => {
  await line(0).click();
  await field('Kit.count').fill('42');
  await run('world.addComponent(ship, Kit, { count: 5, weight: 8 })');
  await until(() => field('Kit.weight').inputValue()).toBe('8');
  expect(await field('Kit.count').inputValue()).toBe('42');
  await page.keyboard.press('Escape');
  await until(() => field('Kit.count').inputValue()).toBe('5');

  await field('Kit.weight').focus();
  await run('world.get(ship, Kit).weight = 1');
  await field('Kit.count').fill('6');
  await field('Search').focus();
  expect(await run('[world.get(ship, Kit).weight, world.get(ship, Kit).count]')).toEqual([1, 6]);

  await field('Kit.count').fill('7');
  await run('world.removeComponent(ship, Kit)');
  await field('Kit.count').waitFor({ state: 'detached' });
  expect(await run('world.has(ship, Kit)')).toBe(false);
});

for (const mode of ['debug', 'release']) {
  inspecting(
    `a bad edit shows its message and changes nothing, in ${mode} mode`,
    async ({ run, field, type, line, alert }) => {
      const before = await run('ordo.hash(world)');
      const refuses = async (label, text, message) => {
        const shown = await field(label).inputValue();
        await type(label, text);
        await until(alert).toEqual([expect.stringMatching(message)]);
        await until(() => field(label).inputValue()).toBe(shown);
      };
      await line(0).locator('.twisty').click();
      await line(0).click();
      await refuses('Kit.count', '256', /from 0 to 255/);
      await refuses('Kit.count', '', /not a number/);
      await refuses('Kit.count', '1.5', /whole numbers/);
      await refuses('Kit.weight', '1,5', /not a number/);
      await refuses('Kit.weight', '1e39', /too large/);
      await refuses('Kit.slots[0]', '128', /from -128 to 127/);
      await refuses('Kit.owner', '#3', /no live entity/);
      await line(1).click();
      await refuses('ChildOf.target', '#2', /cycle/);
      await refuses('ChildOf.target', '', /alive|NULL_ENTITY/);
      expect(await run('ordo.hash(world)')).toBe(before);
    },
    { mode },
  );
}

inspecting('looking changes no hash, and shows names as text', async ({ page, run, press, field, line }) => {
  const state = () => run('[ordo.hash(world), world.archetypeStats().archetypeCount]');
  const before = await state();
  const showsAsText = async (...texts) => {
    for (const text of texts) await until(() => page.locator('main').textContent()).toContain(text);
    expect(await page.locator('ordo-inspector').locator('img, script, u, b b, option i').count()).toBe(0);
  };
  await field('Search').fill('script');
  await line(2).click();
  await showsAsText('<script>flag</script>', '<img src=x>', '<b>field</b>', '<i>variant</i>');
  await press('Storage');
  await showsAsText('<img src=x>');
  await press('Systems');
  await showsAsText('<u>slow</u>');
  await press('Resources');
  await showsAsText('Clock');
  expect(await state()).toEqual(before);
});

inspecting('shows storage and times, and pauses and steps', async ({ page, run, press, alert }) => {
  const cells = (name) => page.getByRole('row', { name }).locator('td').allTextContents();
  await run('world.prefab(Name).spawn(1999)');
  await press('Storage');
  await until(() => cells(/^Name 2/)).toEqual(['Name', '', '2,000', expect.stringMatching(/^8\.\d kB$/)]);
  expect((await cells(/^Stunned/))[2]).toBe('1');

  await press('Step');
  await run('game.update(1)');
  expect(await run('[game.paused, world.resource(Clock).ticks]')).toEqual([true, 1]);
  await press('Resume');
  await press('Systems');
  await until(async () => Number((await cells(/slow/))[3])).toBeGreaterThan(2.5);
  const widths = await page.locator('td.bar div').evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(widths[1]).toBeGreaterThan(widths[0]);
  expect(await run('game.paused')).toBe(false);
  await press('Pause');
  expect(await run('game.paused')).toBe(true);

  await run("game.add('lost', () => {}, { after: 'nothing' })");
  await until(alert).toEqual([expect.stringContaining('nothing')]);
  await run("game.remove('lost')");
  await until(alert).toEqual([]);
});

for (const count of [100_000, 1_000_000]) {
  inspecting(
    `renders only the lines in view of ${count}, and reaches the last`,
    async ({ page, run, field, lines, line }) => {
      await run(`world.prefab(Name).spawn(${count - 3})`);
      await field('Tree').selectOption('Flat');
      await page.getByText(`${count.toLocaleString('en')} of`).waitFor();
      await page.locator('.scroller').evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
      await until(async () => Math.abs(Number((await lines())[0].slice(1)) - count / 2)).toBeLessThan(50);
      expect((await lines()).length).toBeLessThan(50);
      await page.getByRole('tree').press('End');
      const [last, list] = [await line(count - 1).boundingBox(), await page.getByRole('tree').boundingBox()];
      expect(Math.abs(last.y + last.height - list.y - list.height)).toBeLessThan(5);
    },
    { capacity: count, slotBits: 20 },
  );
}

inspecting('does nothing while it is folded, hidden or removed', async ({ page, run, press }) => {
  await run(`
    const request = requestAnimationFrame;
    globalThis.calls = 0;
    globalThis.requestAnimationFrame = (callback) => (calls++, request(callback));
    world.stats = () => (calls++, ordo.World.prototype.stats.call(world));
    undefined`);
  const isBusy = () =>
    run('new Promise((resolve) => ((calls = 0), setTimeout(() => resolve(calls > 0), 500)))');
  await until(isBusy).toBe(true);
  await press('Inspector');
  await until(isBusy).toBe(false);
  await press('Inspector');
  await until(isBusy).toBe(true);
  await run('element.hidden = true');
  await until(isBusy).toBe(false);
  await run('element.hidden = false');
  await until(isBusy).toBe(true);
  await run('unmount(); unmount()');
  expect(await isBusy()).toBe(false);
  expect(await page.locator('body > div').innerHTML()).toBe('');
});

inspecting(
  "keeps apart from the page's styles and keys, and names a bad argument",
  async ({ page, run, field, line }) => {
    const look = () =>
      line(0).evaluate((element) =>
        JSON.stringify([getComputedStyle(element).color, element.lastElementChild.getBoundingClientRect()]),
      );
    const before = await look();
    await run(`
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { color: red; font: 40px serif; letter-spacing: 9px } span { display: none }');
    document.adoptedStyleSheets = [sheet];
    globalThis.keys = 0;
    addEventListener('keydown', () => keys++)`);
    expect(await look()).toBe(before);
    await field('Search').press('w');
    expect(await run('keys')).toBe(0);

    await expect(run('mountInspector(null, world)')).rejects.toThrow(/must be an element, but is null/);
    await expect(run('mountInspector(element, game)')).rejects.toThrow(/Expected a World/);
    await expect(run('mountInspector(element, world, { schedule: ordo.schedule })')).rejects.toThrow(
      /schedule\(world\)/,
    );
    expect(await page.locator('ordo-inspector').count()).toBe(1);
  },
);
