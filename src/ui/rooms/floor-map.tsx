import type { JSX } from 'preact';
import {
  type FloorView,
  type Icon as IconName,
  LEVELS_PER_FLOOR,
  MAP_LANES,
  type RoomId,
  type RoomView,
} from '../../game/index.ts';
import { bound, type Control } from '../input/controls.ts';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { Tip } from '../parts/tip.tsx';

export const ROOMS: Record<Exclude<RoomId, 'none'>, { name: string; icon: IconName; text: string }> = {
  fight: { name: 'Fight', icon: 'gi:crossed-swords', text: 'Pays Ginto and a choice of three rewards.' },
  elite: { name: 'Elite', icon: 'gi:horned-skull', text: 'A hard fight that also pays a relic.' },
  event: { name: 'Event', icon: 'gi:lantern-flame', text: 'A meeting, and a trade that you may refuse.' },
  shop: { name: 'Shop', icon: 'gi:swap-bag', text: 'Relics, potions and deck changes, for Ginto.' },
  campfire: { name: 'Campfire', icon: 'gi:campfire', text: 'Rest, train or chant.' },
  treasure: { name: 'Treasure', icon: 'gi:open-treasure-chest', text: 'A choice of relics.' },
  boss: { name: 'Boss', icon: 'gi:crowned-skull', text: 'The tyrant of this floor.' },
};

/** How far along the floor and how far across it, in hundredths. The first room and the boss sit in the middle. */
function placeOf({ row, lane }: Pick<RoomView, 'row' | 'lane'>): [along: number, across: number] {
  const isAlone = row === 0 || row === LEVELS_PER_FLOOR - 1;
  return [(100 * (row + 0.5)) / LEVELS_PER_FLOOR, isAlone ? 50 : (100 * (lane + 0.5)) / MAP_LANES];
}

function roomsAfter(rooms: readonly RoomView[], from: RoomView): RoomView[] {
  return rooms.filter(({ row, lane }) => row === from.row + 1 && from.exits.includes(lane));
}

function trailState(from: RoomView, to: RoomView): RoomView['state'] {
  if (from.state === 'visited') return to.state === 'visited' || to.state === 'current' ? 'visited' : 'missed';
  return from.state === 'missed' ? 'missed' : to.state;
}

function Trails({ rooms }: { rooms: readonly RoomView[] }): JSX.Element {
  return (
    <svg class="trails" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <g>
        {rooms.flatMap((from) =>
          roomsAfter(rooms, from).map((to) => {
            const [[x1, y1], [x2, y2]] = [placeOf(from), placeOf(to)];
            const path = `M${x1} ${y1}C${x1 + 5} ${y1} ${x2 - 5} ${y2} ${x2} ${y2}`;
            return <path key={path} class={trailState(from, to)} d={path} />;
          }),
        )}
      </g>
    </svg>
  );
}

const kindOf = (room: RoomView): (typeof ROOMS)['fight'] => ROOMS[room.room as keyof typeof ROOMS];

interface FloorMapProps {
  floor: FloorView;
  /** Left out when the map is only being looked at. */
  onTravel?: (lane: number) => void;
}

export function FloorMap({ floor: { rooms, number }, onTravel }: FloorMapProps): JSX.Element {
  const open = rooms.filter((room) => room.state === 'open');
  return (
    <div class="floor-map">
      <Trails rooms={rooms} />
      {rooms.map((room) => {
        const { name, icon, text } = kindOf(room);
        const [along, across] = placeOf(room);
        const style = { '--along': `${along}%`, '--across': `${across}%` };
        const look = classes('node', room.room, room.state);
        if (room.state !== 'open' && room.state !== 'ahead')
          return (
            <span key={`${along} ${across}`} class={look} style={style}>
              <Icon name={icon} />
            </span>
          );
        const next = roomsAfter(rooms, room).map((each) => kindOf(each).name.toLowerCase());
        const choice = open.indexOf(room);
        const canGo = choice >= 0 && onTravel !== undefined;
        const level = (number - 1) * LEVELS_PER_FLOOR + room.row + 1;
        return (
          <span key={`${along} ${across}`} class="spot" data-start={canGo || undefined}>
            <Tip
              class={look}
              style={style}
              tip={{ name, lines: next.length > 0 ? [text, `Then: ${next.join(' or ')}.`] : [text] }}
              aria-label={canGo ? `Go to ${name}, path ${choice + 1}` : `${name} ahead on level ${level}`}
              {...(canGo && bound(`card${choice + 1}` as Control))}
              onClick={() => canGo && onTravel(room.lane)}
            >
              <Icon name={icon} />
            </Tip>
          </span>
        );
      })}
    </div>
  );
}
