import { Soundscape } from '../../../src/play/audio/soundscape.ts';
import { DEFAULT_SETTINGS } from '../../../src/play/settings.ts';

const RATE = 22_050;

/** Runs in the page. Renders what a player at the origin, facing east, hears, and measures each ear's samples. */
export async function renderSound({ events = [], theme = 'brick', settings = {}, seconds = 1 }) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const state = { phase: 'run', updraft: null, player: { pose: { x: 0, y: 0, z: 0, heading: 0 } } };
  const placed = events.map((event) => ({ x: 0, y: 0, z: 0, ...event }));
  new Soundscape(context).update({ state, level: { theme } }, placed, { ...DEFAULT_SETTINGS, ...settings });
  const sound = await context.startRendering();
  const ears = [0, 1].map((channel) => sound.getChannelData(channel));
  const loudness = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
  return {
    left: loudness(ears[0]),
    right: loudness(ears[1]),
    peak: ears[0].reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    lastTenth: loudness(ears[0].subarray(0.9 * sound.length)),
  };
}
