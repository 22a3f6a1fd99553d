import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const FILES = import.meta.glob<string>('../../../assets/puppets/*.svg', { query: '?puppet', import: 'default' });

/** A puppet as a still picture. The markup is our own art, never a player's text. */
export function Portrait({ puppet, phase = 1 }: { puppet: string; phase?: 1 | 2 }): JSX.Element {
  const [markup, setMarkup] = useState('');
  useEffect(() => {
    FILES[`../../../assets/puppets/${puppet}.svg`]().then(setMarkup);
  }, [puppet]);
  return <span class={`portrait phase-${phase}`} aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}
