import type { ComponentChildren, JSX } from 'preact';
import type { Music } from '../../audio/contract.ts';
import { classes } from '../parts/classes.ts';
import { Heading } from '../parts/heading.tsx';
import { Scene } from './scene.tsx';

interface RoomProps {
  name: string;
  text: string;
  puppet?: string;
  tune?: Music['mood'];
  class?: string;
  exits: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen between fights but the map: a scene, a few words, something to weigh, and the ways on. */
export function Room({ name, text, puppet, tune, class: kind, exits, children }: RoomProps): JSX.Element {
  return (
    <main class={classes('room', kind)}>
      <Scene puppet={puppet} tune={tune} />
      <div class="counter">
        <header>
          <Heading key={name}>{name}</Heading>
          <p>{text}</p>
        </header>
        {children}
        <div class="row exits">{exits}</div>
      </div>
    </main>
  );
}
