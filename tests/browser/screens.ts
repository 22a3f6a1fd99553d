import { button, edit, expect, loadScenario, newRunWithTools, submit, visit } from './player.ts';

const RELICS = ['sigbin_heart', 'tiyanak_tear', 'kapres_cigar', 'earthwardens_plate', 'ember_fetish', 'tidal_amulet'];

async function* panels(page, names) {
  for (const name of names) {
    await page.getByRole('button', { name, exact: true }).last().click();
    await expect(page.getByRole('dialog').last().getByRole('heading', { level: 2 }).first()).toBeFocused();
    yield name;
    await page.keyboard.press('Escape');
  }
}

async function* fights(page) {
  yield 'first fight';
  for (const id of RELICS) await edit(page, { kind: 'grantRelic', id });
  await edit(page, { kind: 'grantPotion', id: 'major_damage' });
  await edit(page, { kind: 'addGinto', amount: 90 });
  await edit(page, { kind: 'jump', level: 51 });
  await page.keyboard.press('b');
  yield 'pack fight';
  await page.keyboard.press('o');
  await expect(page.locator('.odds')).toBeVisible();
  yield 'odds';
  yield* panels(page, ['Major Damage Potion']);
  await edit(page, { kind: 'winFight' });
  yield 'reward';
  await button(page, /Deck change/).click();
  yield 'card picker';
  await page.keyboard.press('Escape');
  await submit(page, { kind: 'leave' });
  yield 'map';
  await button(page, 'Menu').click();
  yield 'menu';
  yield* panels(page, ['Poker hands', 'Deck', 'Map', 'History', 'Difficulty']);
  await page.keyboard.press('Escape');
}

async function* rooms(page) {
  for (const room of ['campfire', 'event', 'treasure', 'shop']) {
    await visit(page, room);
    yield room;
  }
  yield* panels(page, ['Sell']);
  await edit(page, { kind: 'jump', level: 30 });
  await page.keyboard.press('b');
  yield 'boss fight';
  await edit(page, { kind: 'winFight' });
  yield 'boss reward';
  await button(page, /Major Healing/)
    .last()
    .click();
  await submit(page, { kind: 'leave' });
  for (const stop of ['blessing', 'pact', 'landing']) {
    yield stop;
    if (stop !== 'landing') await button(page, /^Next$/).click();
  }
}

async function* endings(page) {
  await edit(page, { kind: 'jump', level: 91 });
  await page.evaluate(() => {
    const { session } = window.agimat;
    while (session.view.value.phase === 'fight') {
      session.submit(session.game.legalCommands().find((command) => command.action === 'defend'));
    }
  });
  yield 'defeat';
  await button(page, 'Review').click();
  await expect(page.locator('.turning-points')).toBeVisible({ timeout: 60_000 });
  yield 'review';
  await loadScenario(page, { level: 100 });
  await edit(page, { kind: 'winFight' });
  await submit(page, { kind: 'reward', potion: 'healing' });
  yield 'victory';
  await button(page, 'Title').click();
  yield 'title';
  yield* panels(page, ['Hero and mode', 'Codex', 'Records', 'How to play', 'Saves', 'Settings', 'Credits']);
}

/** Walks through every screen of the game, stopping on each with its name. */
export async function* everyScreen(page) {
  await newRunWithTools(page);
  yield* fights(page);
  yield* rooms(page);
  yield* endings(page);
}
