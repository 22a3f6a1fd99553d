// What an address may ask of the page after its `#`.

/** A packed replay follows it. */
export const REPLAY_FRAGMENT = '#replay=';
export const RESUME_FRAGMENT = '#resume';
