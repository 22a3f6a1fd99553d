import type { Tab } from './site.ts';
import { type Span, traceSpans } from './trace.ts';

const WARMING_MS = 2000;
/** Past one refresh, so that the next frame is the one after. */
const NAP_MS = 18;

/** The least that the browser spends on a WebGL frame at about 30 fps. */
export async function traceBareCanvas(tab: Tab, watchMs: number): Promise<Span[]> {
  await tab.page.evaluate((napMs) => {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    // Like the stage, it fills the window and changes on every frame.
    canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
    const gl = canvas.getContext('webgl2');
    const draw = (): void => {
      gl?.clearColor(Math.random(), 0, 0, 1);
      gl?.clear(gl.COLOR_BUFFER_BIT);
      console.timeStamp();
      setTimeout(() => requestAnimationFrame(draw), napMs);
    };
    draw();
  }, NAP_MS);
  await tab.page.waitForTimeout(WARMING_MS);
  return traceSpans(tab, 'TimeStamp', () => tab.page.waitForTimeout(watchMs));
}
