import { formatNumber, type GameView } from '../../game/index.ts';
import { unhurried } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';

function situation({ phase, hero, fight }: GameView): string {
  if (phase !== 'fight') return '';
  const block = hero.block > 0 ? ` and ${formatNumber(hero.block)} Block` : '';
  const enemies = fight.enemies.map(({ name, hp, intent }) => `${name}, ${formatNumber(hp)} HP. ${intent?.text ?? ''}`);
  const hand = fight.hand.map((card) => card.name).join(', ');
  return `You have ${formatNumber(hero.hp)} HP${block}. ${enemies.join(' ')} You hold ${hand}.`;
}

/** Tells a screen reader what just happened and how things stand, without waiting for the animation. */
export const Announcer = unhurried(() => {
  const { news, view } = useSession();
  return (
    <div class="visually-hidden" role="log" aria-label="Announcements" aria-atomic="true">
      {news.value.map((entry) => entry.text).join(' ')} {situation(view.value)}
    </div>
  );
});
