import Stats from 'stats.js';
import { stage } from '../ui/theatre.ts';
import { watch, whenClosed } from './dock/lifetime.ts';
import { microsecondsPerTick } from './systems/timing.ts';

const MEBIBYTE = 2 ** 20;

/** Only Chromium reports its heap. */
type Heap = { memory?: { usedJSHeapSize: number } };

/** stats.js panels, fed by the stage's own frames: a loop of their own would keep a sleeping stage's page busy. */
export function createMeters(): HTMLElement {
  const meters = Object.assign(document.createElement('div'), { className: 'debug-meters' });
  function addMeter(name: string, colour: string, fullScale: number): (value: number) => void {
    const panel = new Stats.Panel(name, colour, '#20121a');
    meters.append(Object.assign(panel.dom, { role: 'img', ariaLabel: `${name} meter` }));
    return (value) => panel.update(value, fullScale);
  }
  const showFps = addMeter('FPS', '#0ff', 120);
  const showFrameMs = addMeter('MS', '#0f0', 33);
  const showHeap = addMeter('MB', '#f6a', 200);
  const showTick = addMeter('µs/tick', '#fc5', 500);
  const showDrawCalls = addMeter('calls', '#f96', 40);
  const showTriangles = addMeter('k tris', '#9cf', 30);

  let frames = 0;
  let countedFrom = performance.now();
  const everySecond = setInterval(() => {
    const now = performance.now();
    showFps((frames * 1000) / (now - countedFrom));
    frames = 0;
    countedFrom = now;
    const { memory } = performance as Heap;
    if (memory) showHeap(memory.usedJSHeapSize / MEBIBYTE);
  }, 1000);
  whenClosed(() => clearInterval(everySecond));

  watch(
    () => stage.value,
    (lit) =>
      lit?.onFrame(({ scriptMs, drawCalls, triangles }) => {
        frames++;
        showFrameMs(scriptMs);
        showDrawCalls(drawCalls);
        showTriangles(triangles / 1000);
      }),
  );
  watch(
    () => microsecondsPerTick.value,
    (mean) => mean !== null && showTick(mean),
  );
  return meters;
}
