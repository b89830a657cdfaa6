// The code that reads and writes games is large, so it is fetched apart, after a new game's first frame.

export { writeGhost } from '../../game/save/ghost.ts';
export { readSave, SAVE_VERSION, writeSave } from '../../game/save/save.ts';
export { dailyResult } from '../../game/text/daily-result.ts';
