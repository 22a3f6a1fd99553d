import type { ItemView } from '../../game/index.ts';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { steady, unhurried } from '../parts/steady.ts';
import { Tip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { notices } from '../session/flourishes.ts';

const NoticeLine = steady(({ name, text }: { name: string; text: string }) => (
  <p class="notice">
    <b>{name}</b> {text}
  </p>
));

const Notices = unhurried(() => (
  <div class="notices" aria-hidden="true">
    {notices.items.value.map(({ id, name, text, times }) => (
      <NoticeLine key={id} name={name} text={times === 1 ? text : `${text}, ${times} times`} />
    ))}
  </div>
));

const Aura = steady(({ aura, kind }: { aura: ItemView | null; kind: string }) => {
  if (!aura) return null;
  const name = `${kind}: ${aura.name}`;
  return (
    <Tip class="relic aura" tip={{ ...aura, name }} aria-label={name}>
      <Icon name={aura.icon} />
    </Tip>
  );
});

const Relic = steady(({ relic, slot }: { relic: ItemView; slot: number }) => {
  const { name, icon, rarity, counter, disabled, lines } = relic;
  const tip = { ...relic, lines: [disabled ?? [], lines, counter ? `Now ${counter}.` : []].flat() };
  return (
    <Tip
      class={classes('relic', rarity, disabled && 'disabled')}
      tip={tip}
      aria-label={counter ? `${name} ${counter}` : name}
      data-relic={slot}
    >
      <Icon name={icon} />
      {counter && <small>{counter}</small>}
    </Tip>
  );
});

/** Every standing rule: the floor's, the hero's own, her pact, and then her relics. */
export const RelicShelf = unhurried(() => {
  const { hero, floor } = useSession().view.value;
  return (
    <section class="shelf" aria-label={`Relics, ${hero.relics.length} of ${hero.relicSlots}`}>
      <div class="relics">
        <Aura kind="This floor" aura={floor.effect} />
        <Aura kind="Your gift" aura={hero.gift} />
        <Aura kind="Against the boss" aura={floor.pact} />
        {hero.relics.map((relic, slot) => (
          <Relic key={slot} relic={relic} slot={slot} />
        ))}
      </div>
      <Notices />
    </section>
  );
});
