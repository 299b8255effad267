import { expect } from 'vitest';
import { isInside, startInspecting, until } from './inspecting.js';

const inspecting = await startInspecting();

/** Waits until an entity is selected, shown, and in view in the list. */
async function expectSelected(page, slot) {
  const selected = page.getByRole('treeitem', { selected: true });
  await until(() => selected.locator('.slot').allTextContents()).toEqual([`#${slot}`]);
  await until(() => isInside(selected, page.getByRole('tree'))).toBe(true);
  expect(await page.locator('h2 .slot').textContent()).toBe(`#${slot}`);
}

inspecting('works by keyboard as a tree does', async ({ page, run, field, lines, focused }) => {
  const moves = async (key, slot) => {
    await page.keyboard.press(key);
    await expectSelected(page, slot);
  };
  await run('world.prefab(Name).spawn(200)');
  await field('Search').focus();
  await moves('ArrowDown', 0);
  expect(await focused()).toBe('Entities');
  for (const slot of [0, 1, 1, 2, 2]) await moves('ArrowRight', slot);
  for (const slot of [1, 1, 0, 0, 0]) await moves('ArrowLeft', slot);
  expect(await lines()).not.toContain('#1');

  const inView = Math.floor((await page.getByRole('tree').boundingBox()).height / 26);
  await moves('PageDown', 2 + inView);
  await moves('PageUp', 0);
  await moves('End', 202);
  await moves('PageDown', 202);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('childof');
  await moves('ArrowDown', 1);
});

inspecting(
  'keeps the selection in view, and goes back',
  async ({ page, run, press, field, line, focused }) => {
    await run(`
    world.prefab(Name).spawn(500);
    const parent = world.spawn(Name);
    globalThis.far = world.spawn(Name, ChildOf.with({ target: parent }));
    world.prefab(Name).spawn(500);
    world.get(ship, Kit).owner = far;
    world.resource(Clock).keeper = flag`);
    await field('Search').fill('argo');
    await line(0).click();
    await field('Go to Kit.owner').press('Enter');
    await expectSelected(page, 504);
    expect(await focused()).toBe('Entities');

    await field('Search').fill('name');
    await field('Search').fill('');
    await expectSelected(page, 504);
    await field('Tree').selectOption('Flat');
    await expectSelected(page, 504);
    for (const [leave, comeBack] of [
      ['Storage', 'Entities'],
      ['Inspector', 'Inspector'],
    ]) {
      await press(leave);
      await page.getByRole('tree').waitFor({ state: 'detached' });
      await press(comeBack);
      await expectSelected(page, 504);
    }

    await press('Resources');
    await press('Go to Clock.keeper');
    await expectSelected(page, 2);
    expect(await focused()).toBe('Entities');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await press('Back');
    await expectSelected(page, 2);
    await run('world.destroy(far)');
    await press('Back');
    await expectSelected(page, 0);
    expect(await field('Search').inputValue()).toBe('argo');
    expect(await page.getByRole('button', { name: 'Back' }).isDisabled()).toBe(true);
  },
);

inspecting('takes the focus only when it is asked to, and gives it back', async ({ run, focused }) => {
  expect(await focused()).toBeUndefined();
  await run(`
    unmount();
    globalThis.button = element.appendChild(document.createElement('button'));
    button.focus();
    void (unmount = mountInspector(element, world, { focus: true }))`);
  expect(await focused()).toBe('Entities');
  expect(await run('unmount(), document.activeElement === button')).toBe(true);
});
