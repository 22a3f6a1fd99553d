import type { JSX } from 'preact';
import { Pressable } from './button.tsx';

interface OptionsProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, name: string])[];
  isLocked?: (value: Value) => boolean;
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is on. Unlike a drop-down list, a gamepad can work it. */
export function Options<Value>({ label, value, options, isLocked, onChange }: OptionsProps<Value>): JSX.Element {
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      <div>
        {options.map(([option, name]) => (
          <Pressable
            key={name}
            aria-pressed={option === value}
            unavailable={isLocked?.(option)}
            onPress={() => onChange(option)}
          >
            {name}
          </Pressable>
        ))}
      </div>
    </fieldset>
  );
}
