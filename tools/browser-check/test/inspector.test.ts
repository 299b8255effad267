import { expect } from 'vitest';
import { startInspecting, until } from './inspecting.js';

const inspecting = await startInspecting();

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
  await run('globalThis.bytes = ordo.save(world); world.spawn(Name)');
  await line(4).click();
  await run('ordo.load(world, bytes); world.spawn(Name)');
  await page.getByText('The world was replaced by a load, and entity #4 with it.').waitFor();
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
      await line(count - 1).waitFor();
      const [last, list] = [await line(count - 1).boundingBox(), await page.getByRole('tree').boundingBox()];
      expect(Math.abs(last.y + last.height - list.y - list.height)).toBeLessThan(5);
    },
    { world: { capacity: count, slotBits: 20 } },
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

inspecting('shows recent times when it is first opened in a pause', async ({ page, run, press }) => {
  // On this clock a system takes just as long as it says.
  await run(`
    let [now, isEarly] = [performance.now(), true];
    performance.now = () => now;
    game.remove('<u>slow</u>');
    game.add('early', () => void (now += isEarly ? 500 : 1));
    game.add('steady', () => void (now += 2));
    for (let tick = 0; tick < 100; tick++) (isEarly = tick < 10), game.tick();
    delete performance.now;
    game.paused = true`);
  await press('Systems');
  await until(() => page.locator('tbody .number').allTextContents()).toEqual(['0.000', '1.000', '2.000']);
});

inspecting('is styled and live in an iframe and in a popup', async ({ page, run }) => {
  await run(`
    unmount();
    const { contentDocument } = element.appendChild(document.createElement('iframe'));
    void mountInspector(contentDocument.body, world)`);
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    run('void mountInspector(open().document.body, world)'),
  ]);
  // A page that is behind its popup gets no frames.
  await run('requestAnimationFrame = () => 1; world.spawn(Name)');
  for (const place of [page.frameLocator('iframe'), popup]) {
    const panel = place.getByRole('region', { name: 'Ordo inspector' });
    expect(await panel.evaluate((each) => getComputedStyle(each).backgroundColor)).toBe('rgb(13, 17, 32)');
    await until(() => place.locator('.total').textContent()).toContain('2 of 4');
  }
});
