import { parse } from '../../../src/formats/index.ts';
import { buildLevel } from '../../../src/game/level/build-level.ts';
import { settlePlay } from '../../../src/game/modes/settle.ts';
import { startGame } from '../../../src/game/rules/start.ts';
import { Soundscape } from '../../../src/play/audio/soundscape.ts';
import { DEFAULT_SETTINGS } from '../../../src/play/settings.ts';

const RATE = 22_050;
const FRAME_SECONDS = 0.25;

const loudness = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/**
 * Runs in the page. Renders what a player hears who faces east from a place in a maze, and measures each ear's samples.
 * An event happens where the player is, unless it says otherwise.
 */
export async function renderSound({
  events = [],
  theme = 'brick',
  beat = 'calm',
  settings = {},
  seconds = 1,
  maze,
  at,
}) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const ready = maze && parse(maze);
  const game = startGame(
    buildLevel(settlePlay(ready ? { theme } : { width: 2, height: 2, seed: 1, theme }, ready), ready),
  );
  const { state, level } = game;
  const pose = { x: 0.5, y: 0.5, z: 0, heading: 0, pitch: 0, ...at };
  state.phase = 'run';
  state.director.beat = beat;
  Object.assign(state.player, { pose, cell: level.maze.grid.locate(pose.x, pose.y) });
  const soundscape = new Soundscape(context);
  const play = (happened) => soundscape.update(game, happened, { ...DEFAULT_SETTINGS, ...settings });
  play(events.map((event) => ({ ...pose, ...event })));
  for (let time = FRAME_SECONDS; time < seconds; time += FRAME_SECONDS)
    context.suspend(time).then(() => play([]) ?? context.resume());
  const sound = await context.startRendering();
  const ears = [0, 1].map((channel) => sound.getChannelData(channel));
  const [left, right] = ears.map(loudness);
  const peaks = ears.map((ear) => ear.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
  // The loudness of the changes between samples, over that of the samples, gives a mean pitch.
  const changes = loudness(ears[0].subarray(1).map((sample, i) => sample - ears[0][i]));
  const tenths = Array.from({ length: seconds * 10 }, (_, i) =>
    loudness(ears[0].subarray((i * RATE) / 10, ((i + 1) * RATE) / 10)),
  );
  return {
    left,
    right,
    peak: Math.max(...peaks),
    lastTenth: loudness(ears[0].subarray(0.9 * sound.length)),
    pitch: ((changes / left) * RATE) / (2 * Math.PI),
    /** Sudden rises of loudness in a second. */
    pulse: tenths.filter((level, i) => i > 0 && level > 1.35 * tenths[i - 1]).length / seconds,
  };
}
