import type { GUI } from 'lil-gui';
import { BOT_IDS } from '../../lab/bots.ts';
import { HERO_IDS, MODE_IDS } from '../../rules/run.ts';
import { addButton, addFolder, addReadout, addSwitch, addToggle } from '../dock/folders.ts';
import { whenClosed } from '../dock/lifetime.ts';
import { bot, commandsPerSecond, driveAutoplay, isPlaying, playOneCommand, setPlaying } from './autoplay.ts';
import { type BatchOrder, BatchSummary, batchWorker, startBatch, stopBatch } from './batch.tsx';

const order: Omit<BatchOrder, 'bot'> = {
  runs: 100,
  seed: 'batch',
  hero: HERO_IDS[0],
  mode: 'standard',
  adaptive: true,
};

function addBatch(folder: GUI): void {
  folder.add(order, 'runs').min(1).step(1);
  folder.add(order, 'seed');
  folder.add(order, 'hero', HERO_IDS);
  folder.add(order, 'mode', MODE_IDS);
  folder.add(order, 'adaptive').name('adjust difficulty');
  addToggle(
    folder,
    () => (batchWorker.value ? 'Stop the batch' : 'Run the batch'),
    () => (batchWorker.peek() ? stopBatch() : startBatch({ ...order, bot: bot.peek() })),
  );
  addReadout(folder, <BatchSummary />);
  whenClosed(stopBatch);
}

export function addBots(folder: GUI): void {
  driveAutoplay();
  folder.add(bot, 'value', BOT_IDS).name('bot');
  addButton(folder, 'Play one command', playOneCommand);
  addSwitch(folder, 'keep playing', () => isPlaying.value, setPlaying);
  folder.add(commandsPerSecond, 'value', 0.5, 30, 0.5).name('commands a second');
  addBatch(addFolder(folder, 'Batch'));
}
