import { expect } from 'vitest';
import { PHONE, swipe } from './devices.js';
import { isInside, startInspecting, until } from './inspecting.js';

const inspecting = await startInspecting();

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
});

for (const mode of ['debug', 'release']) {
  inspecting(
    `a bad edit shows its message and changes nothing, in ${mode} mode`,
    async ({ run, press, field, type, line, alert }) => {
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
      await refuses('Kit.weight', '1e999', /too large/);
      await refuses('Kit.slots[0]', '128', /from -128 to 127/);
      await refuses('Kit.owner', '#3', /no live entity/);
      await refuses('Kit.owner', 'childof', /matches 2 entities/);
      await line(1).click();
      await refuses('ChildOf.target', '#2', /cycle/);
      await refuses('ChildOf.target', '', /needs a target/);
      await press('Resources');
      await refuses('Clock.rate', '-1e999', /too large/);
      expect(await run('ordo.hash(world)')).toBe(before);
    },
    { world: { mode } },
  );
}

inspecting('edits a string as it is typed, line breaks included', async ({ page, run, field, line }) => {
  await run("world.get(ship, Name).text = 'a\\r\\nb'");
  await line(0).click();
  await field('Name.text').press('Enter');
  expect(await run('world.get(ship, Name).text')).toBe('a\r\nb');
  await page.keyboard.type(' <é>');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('1 ');
  await page.keyboard.press('Enter');
  expect(await run('world.get(ship, Name).text')).toBe(' <é>\n1 ');
  await until(() => line(0).textContent()).toContain('<é>');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Tab');
  expect(await run('world.get(ship, Name).text')).toBe('');
});

inspecting('edits one element of an array, while the others change', async ({ run, field, type, line }) => {
  await line(0).click();
  await field('Kit.slots[1]').fill('5');
  await run('world.get(ship, Kit).slots.set(2, 7)');
  await until(() => field('Kit.slots[2]').inputValue()).toBe('7');
  await type('From index', '99');
  await field('Kit.slots[19]').waitFor();
  expect(await field('Kit.slots[1]').count()).toBe(0);
  expect(await run('[...world.get(ship, Kit).slots]')).toEqual([0, 5, 7, ...Array(17).fill(0)]);
});

inspecting('names an object, and logs the object itself', async ({ page, run, press, line }) => {
  await line(0).click();
  await until(() => page.locator('.object span').textContent()).toBe('Map');
  await run('world.get(ship, Kit).bag = [1, 2]; console.log = (value) => (globalThis.logged = value); 0');
  await until(() => page.locator('.object span').textContent()).toBe('Array(2)');
  await press('Log Kit.bag');
  expect(await run('logged === world.get(ship, Kit).bag')).toBe(true);
});

inspecting('an entity box takes what the search box takes', async ({ run, type, line, alert }) => {
  await run("world.get(ship, Name).text = 'Argo 2'");
  const [mast, flag, none] = await run('[mast, flag, ordo.NULL_ENTITY]');
  await line(0).click();
  for (const [text, owner] of [
    ['1', mast],
    ['2', flag],
    ['childof MAST', mast],
    [`${flag}`, flag],
    [' ', none],
  ]) {
    await type('Kit.owner', text);
    expect(await run('world.get(ship, Kit).owner')).toBe(owner);
  }
  // A free slot names nothing, whatever its neighbour holds.
  await run('world.destroy(world.create()); world.destroy(flag); world.create()');
  await type('Kit.owner', '#3');
  await until(alert).toEqual([expect.stringContaining('no live entity')]);
});

inspecting(
  'typing replaces the value of a box that was reached by Tab',
  async ({ page, run, field, line }) => {
    await line(0).click();
    await field('Name.text').click();
    await page.keyboard.press('Tab');
    for (const typed of [50, 7]) {
      await run('world.get(ship, Kit).weight = 260');
      await until(() => field('Kit.weight').inputValue()).toBe('260');
      await page.keyboard.type(`${typed}\n`);
      expect(await run('world.get(ship, Kit).weight')).toBe(typed);
    }

    // With a caret in it, the text stands still.
    await until(() => field('Kit.weight').inputValue()).toBe('7');
    await field('Kit.weight').click();
    await run('world.addComponent(ship, Kit, { count: 5, weight: 8 })');
    await until(() => field('Kit.count').inputValue()).toBe('5');
    await page.keyboard.type('1\n');
    expect(await run('world.get(ship, Kit).weight')).toBe(71);
  },
);

inspecting(
  'keeps its text and its place while a component comes and goes',
  async ({ page, run, field, line, alert, focused }) => {
    const like = () => run('world.addComponent(ship, Likes, { target: mast })');
    const heading = () => page.getByRole('heading', { name: 'Likes' }).innerText();
    await like();
    await line(0).click();
    await field('Likes.target').fill('#');
    const place = await field('Likes.target').boundingBox();
    await run('world.removeComponent(ship, Likes); world.removeComponent(ship, Kit)');
    await until(heading).toBe('Likes removed');
    expect(await field('Likes.target').boundingBox()).toEqual(place);
    await like();
    await until(heading).toBe('Likes');
    await page.keyboard.type('2\n');
    expect(await run('world.get(ship, Likes).target === flag')).toBe(true);

    await run('world.removeComponent(ship, Likes)');
    await field('Likes.target').fill('#1');
    await page.keyboard.press('Enter');
    await until(alert).toEqual(['Likes.target was not changed. The entity had lost Likes.']);
    expect(await run('world.has(ship, Likes)')).toBe(false);
    await run('const now = performance.now.bind(performance); performance.now = () => now() + 60_000; 0');
    await until(alert).toEqual([]);

    await field('Likes.target').fill('#1');
    await run('world.destroy(ship)');
    await page.getByText('Entity #0 has been destroyed.', { exact: true }).waitFor();
    expect(await focused()).toBe('Entities');
  },
);

inspecting(
  'a refusal is seen, and moves and hides nothing',
  async ({ page, run, press, field, type, line, alert }) => {
    await run('world.addComponent(ship, Likes, { target: mast })');
    await line(0).click();
    for (const [label, next] of [
      ['Likes.target', 'Kit.owner'],
      ['Kit.weight', 'Kit.count'],
    ]) {
      await field(label).focus();
      const places = () => Promise.all([field(label).boundingBox(), field(next).boundingBox()]);
      const before = await places();
      await type(label, 'nonsense');
      await until(alert).toEqual([expect.stringContaining(label)]);
      expect(await places()).toEqual(before);
      const [message, box] = [await page.getByRole('alert').boundingBox(), before[0]];
      expect(await isInside(page.getByRole('alert'), page.locator('main'))).toBe(true);
      expect(message.y > box.y + box.height || message.y + message.height < box.y).toBe(true);
      await page.keyboard.press('Escape');
      await until(alert).toEqual([]);
    }

    await field('Kit.count').fill('256');
    await press('Resources');
    await field('Clock.ticks').waitFor();
    expect(await alert()).toEqual([expect.stringContaining('Kit.count')]);
  },
);

inspecting(
  'a finger scrolls without freezing a value, and opens, selects and edits',
  async ({ page, run, field, line, lines }) => {
    await line(0).locator('.twisty').tap();
    await until(lines).toEqual(['#0', '#1']);
    await line(0).tap();
    await field('Kit.weight').scrollIntoViewIfNeeded();
    const { x, y } = await field('Kit.weight').boundingBox();
    await swipe(page, { x: x + 20, y: y + 20 }, 0, -60);
    await until(async () => (await field('Kit.weight').boundingBox()).y).toBeLessThan(y);
    await run('world.get(ship, Kit).weight = 8');
    await until(() => field('Kit.weight').inputValue()).toBe('8');

    await field('Kit.count').tap();
    await page.keyboard.press('End');
    await page.keyboard.type('4');
    await field('Kit.isLit').tap();
    await until(() => run('[world.get(ship, Kit).count, world.get(ship, Kit).isLit]')).toEqual([34, true]);
  },
  { device: PHONE },
);
