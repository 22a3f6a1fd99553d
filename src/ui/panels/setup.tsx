import type { JSX } from 'preact';
import { LONGEST_SEED, MODE_IDS } from '../../game/index.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../parts/button.tsx';
import { Options } from '../parts/options.tsx';
import { startRun } from '../session/runs.ts';
import { chosenSeed } from '../title/next-seed.ts';

export function Setup(): JSX.Element {
  const { mode, adaptive } = settings.value;
  return (
    <>
      <Options
        label="Mode"
        value={mode}
        options={MODE_IDS.map((id) => [id, id])}
        onChange={(value) => changeSettings({ mode: value })}
      />
      <Options
        label="Difficulty"
        value={adaptive}
        options={[
          [true, 'Adapts to me'],
          [false, 'Stays fixed'],
        ]}
        onChange={(value) => changeSettings({ adaptive: value })}
      />
      <label class="field">
        Seed
        <input
          type="text"
          placeholder="Random"
          maxLength={LONGEST_SEED}
          value={chosenSeed}
          onInput={({ currentTarget }) => {
            chosenSeed.value = currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <Button class="primary" onPress={startRun}>
          Begin
        </Button>
      </div>
    </>
  );
}
