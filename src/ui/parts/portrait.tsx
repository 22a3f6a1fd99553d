import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadPuppetSvg } from '../../render/contract.ts';

/** A puppet as a still picture. The markup is our own art, never a player's text. */
export function Portrait({ puppet, phase = 1 }: { puppet: string; phase?: 1 | 2 }): JSX.Element {
  const [markup, setMarkup] = useState('');
  useEffect(() => {
    loadPuppetSvg(puppet).then(setMarkup);
  }, [puppet]);
  return <span class={`portrait phase-${phase}`} aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}
