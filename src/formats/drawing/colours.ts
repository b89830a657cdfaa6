/** Only walls are dark, so that a picture can be read back whatever is drawn in it. */
export const COLOURS = {
  paper: '#ffffff',
  wall: '#14161f',
  gap: '#b9bec9',
  ground: '#dedede',
  shadow: '#a8a8a8',
  floor: '#f6efe0',
  route: '#3b82ff',
  start: '#22c55e',
  goal: '#fa4444',
  arrow: '#969baa',
  ladder: '#b45309',
  door: '#ffb347',
  secretDoor: '#c9a0f5',
  lock: '#22b8e6',
  secondLock: '#e879f9',
  thirdLock: '#d4b000',
  caption: '#555a68',
} as const;

export function rgbOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** The colour a share of the way from one to another. */
export function mixed(from: string, to: string, share: number): string {
  const ends = rgbOf(to);
  const channels = rgbOf(from).map((channel, i) => Math.round(channel + (ends[i] - channel) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

const HEAT_STOPS = ['#fff3b8', '#ffc98a', '#f79aa6', '#c79be8', '#8fa6ee'];
const HEAT_STEPS = 24;

/** From the start to the furthest cell. Lightness falls all the way, so it also reads in grey. */
export const HEAT = Array.from({ length: HEAT_STEPS }, (_, step) => {
  const along = (step / HEAT_STEPS) * (HEAT_STOPS.length - 1);
  const stop = Math.floor(along);
  return mixed(HEAT_STOPS[stop], HEAT_STOPS[stop + 1], along - stop);
});

/** The colour of a lock's doors and key. */
export function lockColour(index: number): string {
  return [COLOURS.lock, COLOURS.secondLock, COLOURS.thirdLock][index % 3];
}
