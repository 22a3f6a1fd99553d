import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Music } from '../../audio/contract.ts';
import type { Scene } from '../../render/contract.ts';
import { music, queueStageSync, stage } from '../theatre.ts';
import { Portrait } from './portrait.tsx';

/** The width and height of each kind of puppet's viewBox. */
export const PUPPET_SIZES = {
  hero: [300, 400],
  minion: [200, 200],
  dummy: [300, 300],
  monster: [300, 300],
  elite: [380, 380],
  boss: [520, 520],
} as const;

export type PuppetSize = keyof typeof PUPPET_SIZES;

const resizes = new ResizeObserver(queueStageSync);

/** Keeps the stage told of an element whose place it follows. */
function useStaged(): { current: HTMLDivElement | null } {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(queueStageSync);
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    resizes.observe(element);
    return () => {
      resizes.unobserve(element);
      queueStageSync();
    };
  }, []);
  return ref;
}

interface ArenaProps {
  theme: number;
  mood: Scene['mood'];
  tune: Music['mood'];
  /** The summed widths of its puppets, which sets how large they can be drawn. */
  span: number;
  children?: ComponentChildren;
}

/** The lit part of the screen. Its bottom edge is the stage's ground. */
export function Arena({ theme, mood, tune, span, children }: ArenaProps): JSX.Element {
  useLayoutEffect(() => {
    music.value = { theme, mood: tune };
  }, [theme, tune]);
  return (
    <div class="arena" ref={useStaged()} data-theme={theme} data-mood={mood} style={{ '--span': span }}>
      {children}
    </div>
  );
}

interface PuppetProps {
  figure: string;
  puppet: string;
  size: PuppetSize;
  phase?: 1 | 2;
}

/** An empty box that the stage fills with a puppet. Until there is a stage, it shows the puppet's still picture. */
export function Puppet({ figure, puppet, size, phase = 1 }: PuppetProps): JSX.Element {
  const [width, height] = PUPPET_SIZES[size];
  return (
    <div
      class="puppet"
      ref={useStaged()}
      data-figure={figure}
      data-puppet={puppet}
      data-phase={phase}
      data-size={size}
      style={{ '--width': width, '--height': height }}
    >
      {!stage.value && <Portrait puppet={puppet} phase={phase} />}
    </div>
  );
}
