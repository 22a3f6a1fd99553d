import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Icon as IconName } from '../../game/index.ts';
import { Icon } from '../parts/icon.tsx';
import { useSession } from '../session/context.ts';
import type { EntryKind } from '../session/history.ts';

const MARKS: Partial<Record<EntryKind, IconName>> = {
  floor: 'gi:3d-stairs',
  bossEncounter: 'gi:crowned-skull',
  bossVictory: 'gi:laurels-trophy',
};

export function History(): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.lastElementChild?.scrollIntoView(), []);
  return (
    <ol class="history" ref={list}>
      {useSession().history.value.map(({ kind, text }, index) => {
        const mark = MARKS[kind];
        return (
          <li key={index} data-kind={kind}>
            {mark && <Icon name={mark} />}
            {text}
          </li>
        );
      })}
    </ol>
  );
}
