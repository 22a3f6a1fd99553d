import { GUI } from 'lil-gui';
import type { JSX } from 'preact';
// The package's `exports` leaves its style sheet out, so it is reached by path.
import lilGuiCss from '../../../node_modules/lil-gui/dist/lil-gui.css?inline';
import { session, show } from '../../ui/navigation.ts';
import { liveRun } from '../../ui/saves/own-run.ts';
import { pauseReason } from '../systems/controls.ts';
import { mount, whenClosed } from './lifetime.ts';
import { report, status } from './status.ts';
import './dock.css';

// The content security policy allows neither lil-gui's style element nor its icon font, which is a data URL.
// The icons are ordinary characters, so the system's fonts draw them.
const lilGuiSheet = new CSSStyleSheet();
lilGuiSheet.replaceSync(lilGuiCss.replace(/@font-face\s*{[^}]*}/, ''));
document.adoptedStyleSheets.push(lilGuiSheet);

function Notices(): JSX.Element {
  const { text, isError } = status.value;
  return (
    <div class="debug-notices">
      <p role="status" class={isError ? 'debug-error' : undefined}>
        {text}
      </p>
      {pauseReason.value && <p role="alert">{pauseReason.value}</p>}
      {session.value?.kind === 'practice' && liveRun.value && (
        <button type="button" onClick={() => show(liveRun.peek())}>
          Back to the player's run
        </button>
      )}
    </div>
  );
}

/** The game is narrowed, not covered. Measuring the dock lets a script that hides it have the whole window back. */
function makeRoomFor(root: HTMLElement): void {
  const { style } = document.documentElement;
  const resizes = new ResizeObserver(() => style.setProperty('--debug-dock', `${root.offsetWidth}px`));
  resizes.observe(root);
  whenClosed(() => {
    resizes.disconnect();
    style.removeProperty('--debug-dock');
  });
}

/** A modal dialog makes all else inert, and the game may be paused under one. So the dock moves into the topmost. */
function stayWithinReach(root: HTMLElement, scroller: HTMLElement): void {
  // A dialog that leaves the page takes the dock with it, and by then the scroll position is lost.
  let scrollTop = 0;
  scroller.addEventListener('scroll', () => {
    scrollTop = scroller.scrollTop;
  });
  const moveHome = (): void => {
    const home = Array.from(document.querySelectorAll('dialog:modal')).at(-1) ?? document.body;
    if (root.parentElement === home) return;
    // First in the page, because the stage follows the first arena and the gallery's must win.
    if (home === document.body) home.prepend(root);
    else home.append(root);
    root.showPopover();
    scroller.scrollTop = scrollTop;
  };
  const dialogs = new MutationObserver(moveHome);
  dialogs.observe(document.getElementById('app') as HTMLElement, { subtree: true, attributeFilter: ['open'] });
  moveHome();
  whenClosed(() => dialogs.disconnect());
}

/** lil-gui keeps every key to itself, so the backquote is caught first, and a click gives the keys back to the game. */
function shareKeyboard(root: HTMLElement, close: () => void): void {
  const closeOnBackquote = (event: KeyboardEvent): void => {
    if (event.key !== '`' || (event.target as Element).matches('textarea, [type="text"]')) return;
    event.stopPropagation();
    close();
  };
  root.addEventListener('keydown', closeOnBackquote, { capture: true });
  root.addEventListener('click', (event) => {
    if (event.detail > 0) root.querySelector<HTMLElement>(':is(button, [type="checkbox"]):focus')?.blur();
  });
}

/** The strip down the right of the window that holds every tool. */
export function openDock(meters: HTMLElement, close: () => void): { root: HTMLElement; gui: GUI } {
  const root = Object.assign(document.createElement('aside'), {
    className: 'debug-tools',
    ariaLabel: 'Debug tools',
    popover: 'manual',
  });
  whenClosed(() => root.remove());
  root.append(meters);
  const gui = new GUI({ container: root, injectStyles: false });
  whenClosed(() => gui.destroy());
  // At the foot, so that a notice never moves a control from under the pointer.
  report('The backquote key closes these tools.');
  mount(root, <Notices />);

  stayWithinReach(root, gui.$children);
  makeRoomFor(root);
  shareKeyboard(root, close);
  return { root, gui };
}
