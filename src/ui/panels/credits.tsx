import type { JSX } from 'preact';
import { version } from '../../../package.json';

export function Credits(): JSX.Element {
  return (
    <>
      <p>Agimat {version} is free software under the MIT licence.</p>
      <h3>Folklore</h3>
      <p>
        The spirits and their names belong to the peoples of the Philippines. Their stories differ from island to
        island, and the lines here are our own short retellings. The ten tyrants are invented.
      </p>
      <h3>Icons</h3>
      <p>
        From game-icons.net, by Lorc, Delapouite and its other contributors, under CC BY 3.0. Their paths are rounded
        and recoloured.
      </p>
      <h3>Type</h3>
      <p>
        Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral, and Noto Sans Tagalog by the Noto Project, all
        under the SIL Open Font License 1.1.
      </p>
      <h3>Libraries</h3>
      <p>
        three.js, bitECS, Preact and others.{' '}
        <a href="third-party-licences.md" download>
          Their licences
        </a>{' '}
        come with the game.
      </p>
    </>
  );
}
