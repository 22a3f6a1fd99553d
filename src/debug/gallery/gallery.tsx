import { type Signal, signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { Music } from '../../audio/contract.ts';
import { FLOORS } from '../../content/floors.ts';
import type { Cue, CueElement, Scene } from '../../render/contract.ts';
import { Arena, Puppet } from '../../ui/parts/arena.tsx';
import { cue, playSound } from '../../ui/theatre.ts';
import { reportFailure } from '../dock/status.ts';
import { CUES, type Exhibit, loadExhibit, PUPPETS, SOUNDS } from './exhibits.ts';
import './gallery.css';

const FLOOR_NAMES = FLOORS.map(({ name }) => name);

const floor = signal(FLOOR_NAMES[0]);
const puppet = signal(FLOORS[0].boss.id);
export const mood = signal<Scene['mood']>('fight');
export const tune = signal<Music['mood']>('silence');

/** For the cues and sounds that take them. */
export const details = { force: 0.7, step: 0, element: 'plain' as CueElement | 'plain' };

function chosenDetails(): { force: number; step: number; element: CueElement | null } {
  return { ...details, element: details.element === 'plain' ? null : details.element };
}

function Picker({ noun, names, chosen }: { noun: string; names: string[]; chosen: Signal<string> }): JSX.Element {
  const choose = (index: number): void => {
    chosen.value = names.at(index % names.length) as string;
  };
  const current = names.indexOf(chosen.value);
  return (
    <fieldset>
      <legend>{noun}</legend>
      <button type="button" aria-label={`Previous ${noun}`} onClick={() => choose(current - 1)}>
        ‹
      </button>
      <select aria-label={noun} value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <button type="button" aria-label={`Next ${noun}`} onClick={() => choose(current + 1)}>
        ›
      </button>
      <span>
        {current + 1} of {names.length}
      </span>
    </fieldset>
  );
}

interface ButtonsProps<Name> {
  title: string;
  names: readonly Name[];
  onPress: (name: Name) => void;
}

function Buttons<Name extends string>({ title, names, onPress }: ButtonsProps<Name>): JSX.Element {
  return (
    <fieldset class="debug-wide">
      <legend>{title}</legend>
      {names.map((name) => (
        <button type="button" key={name} onClick={() => onPress(name)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** One puppet on the real stage, beside its second phase if it has one, with a button for every cue and sound. */
export function Gallery(): JSX.Element {
  const exhibit = useSignal<Exhibit | null>(null);
  // A new key makes a new figure, so counting entrances replays them, and brings back the dead.
  const entrances = useSignal(0);
  const isTransformed = useSignal(false);

  function enter(): void {
    entrances.value++;
    isTransformed.value = false;
  }

  useSignalEffect(() => {
    loadExhibit(puppet.value).then((loaded) => {
      if (loaded.puppet !== puppet.value) return;
      exhibit.value = loaded;
      enter();
    }, reportFailure);
  });

  const shown = exhibit.value;
  const phases: (1 | 2)[] = shown?.hasSecondPhase ? [isTransformed.value ? 2 : 1, 2] : [1];
  const figures = phases.map((phase, place) => ({ phase, figure: `gallery-${entrances.value}-${place}` }));

  function perform(kind: Cue['kind'] | 'enter' | 'transform'): void {
    if (kind === 'enter') enter();
    else if (kind === 'transform') isTransformed.value = true;
    else for (const { figure } of figures) cue({ kind, figure, ...chosenDetails() });
  }

  return (
    <section class="debug-gallery" aria-label="Gallery">
      <Arena theme={FLOOR_NAMES.indexOf(floor.value) + 1} mood={mood.value} tune={tune.value} span={1300}>
        {shown &&
          figures.map(({ figure, phase }) => (
            <div class="stand" key={figure}>
              <Puppet figure={figure} puppet={shown.puppet} size={shown.size} phase={phase} />
            </div>
          ))}
      </Arena>
      <div class="debug-apron">
        <Picker noun="floor" names={FLOOR_NAMES} chosen={floor} />
        <Picker noun="puppet" names={PUPPETS} chosen={puppet} />
        <Buttons
          title="cues"
          names={['enter', ...CUES, ...(shown?.hasSecondPhase ? (['transform'] as const) : [])]}
          onPress={perform}
        />
        <Buttons title="sounds" names={SOUNDS} onPress={(name) => playSound(name, chosenDetails())} />
      </div>
    </section>
  );
}
