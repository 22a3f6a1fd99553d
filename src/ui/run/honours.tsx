import type { JSX } from 'preact';
import { earned } from '../../storage/profile.ts';
import { Icon } from '../parts/icon.tsx';
import { honours } from '../session/flourishes.ts';
import { playSound } from '../theatre.ts';

earned.subscribe((news) => {
  if (!news) return;
  for (const { icon, name, text } of news.achievements) honours.add({ icon, name, text });
  for (const { name } of news.unlocks)
    honours.add({ icon: 'gi:padlock-open', name, text: 'Unlocked. Choose it under Hero and mode.' });
  playSound('achievement');
});

/** Achievements and unlocks, as they are earned. */
export function Honours(): JSX.Element {
  return (
    <div class="honours" role="log" aria-label="Achievements">
      {honours.items.value.map(({ id, icon, name, text }) => (
        <p key={id} class="entry">
          <span class="medal">
            <Icon name={icon} />
          </span>
          <span>
            <strong>{name}</strong>
            <span class="line">{text}</span>
          </span>
        </p>
      ))}
    </div>
  );
}
