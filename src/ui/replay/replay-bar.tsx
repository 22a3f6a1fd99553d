import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber, type Icon as IconName } from '../../game/index.ts';
import { openPanel, show } from '../navigation.ts';
import { Pressable } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { haste } from '../preferences.ts';
import type { ReplaySession } from './replay-session.ts';

const FASTEST = 8;

interface KeyProps {
  name: string;
  icon: IconName;
  unavailable?: boolean;
  onPress: () => void;
}

function Key({ name, icon, ...button }: KeyProps): JSX.Element {
  return (
    <Pressable class="tool" aria-label={name} title={name} {...button}>
      <Icon name={icon} />
    </Pressable>
  );
}

function Transport({ session }: { session: ReplaySession }): JSX.Element {
  const { position, isPlaying, isAtEnd } = session;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.querySelectorAll('button')[1].focus(), []);
  const isMoving = isPlaying.value && !isAtEnd.value;
  const pausing = (move: () => void) => (): void => {
    isPlaying.value = false;
    move();
  };
  const toggle = (): void => {
    if (isAtEnd.value) session.seek(0);
    isPlaying.value = !isMoving;
  };
  return (
    <div class="transport" ref={ref} data-start>
      <Key
        name="Step back"
        icon="gi:previous-button"
        unavailable={position.value === 0}
        onPress={pausing(() => session.seek(position.value - 1))}
      />
      <Key name={isMoving ? 'Pause' : 'Play'} icon={isMoving ? 'gi:pause-button' : 'gi:play-button'} onPress={toggle} />
      <Key
        name="Step forward"
        icon="gi:next-button"
        unavailable={isAtEnd.value}
        onPress={pausing(() => session.step())}
      />
      <Pressable
        class="tool"
        aria-label={`Speed: ${haste.value}×`}
        onPress={() => {
          haste.value = haste.value === FASTEST ? 1 : haste.value * 2;
        }}
      >
        {haste.value}×
      </Pressable>
    </div>
  );
}

export function ReplayBar({ session }: { session: ReplaySession }): JSX.Element {
  const { length } = session.replay.commands;
  const position = session.position.value;
  const place = `Move ${formatNumber(position)} of ${formatNumber(length)}`;
  return (
    <div class="replay-bar">
      <header>
        <h1>Replay</h1>
        <p>{place}</p>
      </header>
      <Transport session={session} />
      <input
        type="range"
        min={0}
        max={length}
        value={position}
        aria-label="Seek"
        aria-valuetext={`${place}, level ${session.view.value.level}`}
        onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
      />
      <div class="ways-out">
        <Pressable class="tool" aria-label="Menu" title="Menu" data-menu onPress={() => openPanel('menu')}>
          <Icon name="gi:open-book" />
        </Pressable>
        <Key name="Close the replay" icon="gi:cross-mark" onPress={() => show(session.cameFrom)} />
      </div>
    </div>
  );
}
