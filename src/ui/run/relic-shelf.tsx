import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { Tip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { notices } from '../session/flourishes.ts';

function Notices(): JSX.Element {
  return (
    <div class="notices" aria-hidden="true">
      {notices.items.value.map(({ id, name, text }) => (
        <p key={id} class="notice">
          <b>{name}</b> {text}
        </p>
      ))}
    </div>
  );
}

export function RelicShelf(): JSX.Element {
  const { relics, relicSlots } = useSession().view.value.hero;
  return (
    <section class="shelf" aria-label={`Relics, ${relics.length} of ${relicSlots}`}>
      <div class="relics">
        {relics.map((relic, slot) => (
          <Tip key={slot} class={`relic ${relic.rarity}`} tip={relic} aria-label={relic.name} data-relic={slot}>
            <Icon name={relic.icon} />
          </Tip>
        ))}
      </div>
      <Notices />
    </section>
  );
}
