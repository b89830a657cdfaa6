import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { SKILLS } from '../../src/game/bots/skills.ts';
import { floorOf } from '../../src/game/floors/cards.ts';
import { FINAL_NUMBER } from '../../src/game/floors/floors.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { continueGame, nextPlay, startGame } from '../../src/game/rules/start.ts';
import { trial } from './trial.ts';

/** A whole Descent by each bot, from one seed. Each is a list of its floors' figures. */
function descend(seed, bots) {
  const levels = new Map();
  const levelOf = (play) =>
    levels.getOrInsertComputed(`${play.floor} ${floorOf(seed, play.floor, play.card).theme}`, () => buildLevel(play));
  const run = ({ skill, charm }) => {
    let game = startGame(levelOf(settlePlay({ mode: 'descent', seed, floor: 1 })));
    if (charm) game.state.progress.charms.push(charm);
    const floors = [trial(game, SKILLS[skill])];
    while (floors.length < FINAL_NUMBER) {
      game = continueGame(game, levelOf(nextPlay(game)));
      floors.push(trial(game, SKILLS[skill]));
    }
    return floors;
  };
  return bots.map(run);
}

/** For each bot, its Descent from each seed. A bot is a skill, and perhaps a charm to start with. The seeds are shared among the cores. */
export async function playDescents(seeds, bots, threads = availableParallelism()) {
  const shares = Array.from({ length: threads }, (_, thread) => seeds.filter((_, i) => i % threads === thread));
  const play = (share) =>
    new Promise((resolve, reject) => {
      new Worker(new URL(import.meta.url), { workerData: { seeds: share, bots } })
        .on('message', resolve)
        .on('error', reject);
    });
  const bySeed = (await Promise.all(shares.map(play))).flat();
  return bots.map((_, bot) => bySeed.map((runs) => runs[bot]));
}

if (!isMainThread) parentPort.postMessage(workerData.seeds.map((seed) => descend(seed, workerData.bots)));
