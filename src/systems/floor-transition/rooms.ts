import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { EVENTS } from '../../content/events.ts';
import { GOODS } from '../../content/goods.ts';
import { randomBelow, Stream } from '../../rules/random.ts';
import { Phase, Room } from '../../rules/run.ts';
import { mostPlayedHand } from '../shared/belongings.ts';
import { beginFight, prepareFight } from '../shared/fights.ts';
import { addOffer, MASTERY_GOODS, offerRelics, openOffers, rollRelic } from '../shared/offers.ts';
import { spawnPack } from '../shared/packs.ts';
import { openShop } from '../shared/shops.ts';

const REST = GOODS.code('rest');
const CHANT = GOODS.code('chant');
const EVENT_GOODS = EVENTS.all.map((event) => event.choices.map((choice) => GOODS.code(`${event.id}:${choice.id}`)));

function openCampfire(world: World): void {
  openOffers(world, Phase.campfire);
  addOffer(world, REST);
  addOffer(world, MASTERY_GOODS[mostPlayedHand(world)]);
  addOffer(world, CHANT);
}

/** No event comes twice until all have come once. */
function openEvent(world: World): void {
  const { eventsSeen } = world.Progress;
  if (!eventsSeen.includes(0)) eventsSeen.fill(0);
  let event = randomBelow(world.Random.streams, Stream.loot, eventsSeen.length);
  while (eventsSeen[event] === 1) event = (event + 1) % eventsSeen.length;
  eventsSeen[event] = 1;
  world.Progress.event[HERO] = event;
  openOffers(world, Phase.event);
  for (const good of EVENT_GOODS[event]) addOffer(world, good);
}

export function enterRoom(world: World): void {
  const room = world.Progress.room[HERO];
  if (room === Room.shop) openShop(world, Phase.shop);
  else if (room === Room.campfire) openCampfire(world);
  else if (room === Room.event) openEvent(world);
  else if (room === Room.treasure) offerRelics(world, rollRelic);
  else {
    prepareFight(world);
    spawnPack(world);
    beginFight(world);
  }
}
