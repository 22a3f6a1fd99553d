import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatPercent } from '../../game/index.ts';
import { changeSettings, MOTIONS, QUALITIES, SPEEDS, settings, TEXT_SIZES } from '../../storage/settings.ts';
import { bindKey, CONTROL_IDS, CONTROLS, type Control, keyOf, keys } from '../input/controls.ts';
import { GAMEPAD_HELP } from '../input/gamepad.ts';
import { Button } from '../parts/button.tsx';
import { Options } from '../parts/options.tsx';

function Volume({ label, setting }: { label: string; setting: 'musicVolume' | 'effectsVolume' }): JSX.Element {
  const value = settings.value[setting];
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={value}
        aria-valuetext={formatPercent(value)}
        onInput={({ currentTarget }) => changeSettings({ [setting]: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

function KeyBindings(): JSX.Element {
  const waiting = useSignal<Control | null>(null);
  const listen = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    // Space, the backquote and the named keys already have jobs.
    const isFree = key.length === 1 && key !== ' ' && key !== '`';
    if (waiting.value === null || !(isFree || event.key === 'Escape')) return;
    event.preventDefault();
    if (isFree) bindKey(waiting.value, key);
    waiting.value = null;
  };
  return (
    <div class="bindings">
      {CONTROL_IDS.map((control) => (
        <button
          key={control}
          type="button"
          aria-pressed={waiting.value === control}
          onClick={() => {
            waiting.value = control;
          }}
          onBlur={() => {
            waiting.value = null;
          }}
          onKeyDown={listen}
        >
          {CONTROLS[control][0]} <kbd>{waiting.value === control ? 'Press a key' : keys.value[control]}</kbd>
        </button>
      ))}
    </div>
  );
}

const named = <Value extends string>(
  values: readonly Value[],
  name: (value: Value) => string = String,
): [Value, string][] => values.map((value) => [value, name(value)]);

export function SettingsPanel(): JSX.Element {
  const { speed, motion, quality, textSize } = settings.value;
  return (
    <>
      <Options
        label="Speed"
        value={speed}
        options={named(SPEEDS, (each) => (each === 'instant' ? each : `${each}×`))}
        onChange={(value) => changeSettings({ speed: value })}
      />
      <Options
        label="Motion"
        value={motion}
        options={named(MOTIONS)}
        onChange={(value) => changeSettings({ motion: value })}
      />
      <Options
        label="Graphics"
        value={quality}
        options={named(QUALITIES)}
        onChange={(value) => changeSettings({ quality: value })}
      />
      <Options
        label="Text size"
        value={textSize}
        options={named(TEXT_SIZES, (each) => `${each}%`)}
        onChange={(value) => changeSettings({ textSize: value })}
      />
      <Volume label="Music" setting="musicVolume" />
      <Volume label="Effects" setting="effectsVolume" />
      <h3>Keys</h3>
      <p class="muted">Choose one to change it. Arrows and Tab move, Enter presses, and Escape opens the menu.</p>
      <KeyBindings />
      <h3>Gamepad</h3>
      <p class="muted">{GAMEPAD_HELP}</p>
      <div class="row">
        <Button onPress={() => changeSettings({ keys: {} })}>Reset keys</Button>
        <Button onPress={() => changeSettings({ lessonsSeen: [] })}>Show the tips again</Button>
      </div>
    </>
  );
}
