import type { JSX } from 'preact';
import { HEROES_INFO, type HeroInfo } from '../../content/heroes-info.ts';
import { MODES_INFO, TRIALS } from '../../content/modes-info.ts';
import { LONGEST_SEED, MODE_IDS, unlockedHeroes } from '../../game/index.ts';
import { profile } from '../../storage/profile.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button, Pressable } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Options } from '../parts/options.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { startRun } from '../session/runs.ts';
import { type Choice, choiceOf } from '../title/choice.ts';
import { chosenSeed } from '../title/next-seed.ts';

function HeroCard({
  hero: { id, name, blurb, style, unlock },
  choice,
}: {
  hero: HeroInfo;
  choice: Choice;
}): JSX.Element {
  const isLocked = !unlockedHeroes(profile.value).includes(id);
  return (
    <Pressable
      class="hero-card"
      aria-pressed={id === choice.hero}
      unavailable={isLocked || (choice.mode === 'daily' && id !== choice.hero)}
      onPress={() => changeSettings({ hero: id })}
    >
      <span class="lantern">
        <Portrait puppet={id} />
      </span>
      <span>
        <strong>{name}</strong>
        <span class="line lore">{blurb}</span>
        <span class="line">{style}</span>
        {isLocked && (
          <span class="line gold">
            <Icon name="gi:padlock" /> {unlock?.text}
          </span>
        )}
      </span>
    </Pressable>
  );
}

function TrialChoice({ trial }: { trial: number }): JSX.Element {
  return (
    <>
      <Options
        label="Trial"
        value={trial}
        options={TRIALS.map((_, index) => [index + 1, `${index + 1}`])}
        isLocked={(each) => each > profile.value.highestTrial}
        onChange={(value) => changeSettings({ trial: value })}
      />
      <p>
        {TRIALS.slice(0, trial).map(({ name, text }) => (
          <span key={name}>
            <b>{name}:</b> {text}{' '}
          </span>
        ))}
      </p>
    </>
  );
}

function OwnRules({ adaptive }: { adaptive: boolean }): JSX.Element {
  return (
    <div class="pair">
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
    </div>
  );
}

export function Setup(): JSX.Element {
  const choice = choiceOf(settings.value, profile.value);
  const hasTrials = profile.value.highestTrial > 0;
  return (
    <>
      <div class="hero-cards" data-start>
        {HEROES_INFO.map((hero) => (
          <HeroCard key={hero.id} hero={hero} choice={choice} />
        ))}
      </div>
      <Options
        label="Mode"
        value={choice.mode}
        options={MODE_IDS.map((id) => [id, MODES_INFO[id].name])}
        isLocked={(mode) => mode === 'trial' && !hasTrials}
        onChange={(mode) => changeSettings({ mode })}
      />
      <p class="muted">
        {MODES_INFO[choice.mode].text} {!hasTrials && 'Win a Standard or Daily run to open the Trials.'}
      </p>
      {choice.mode === 'trial' && <TrialChoice trial={choice.trial} />}
      {choice.mode !== 'daily' && <OwnRules adaptive={choice.adaptive} />}
      <div class="row exits">
        <Button class="primary large" onPress={startRun}>
          Begin
        </Button>
      </div>
    </>
  );
}
