import { lookWaits } from '../../game/look/look.ts';
import type { GameEvent } from '../../game/rules/events.ts';
import type { Game } from '../../game/rules/game.ts';
import { usesSteps } from '../../game/rules/game.ts';
import { captionOf } from '../../game/text/captions.ts';
import { describeLook } from '../../game/text/route-words.ts';
import { describeSurroundings } from '../../game/text/surroundings.ts';
import { TWISTS } from '../../game/twists/twists.ts';

const CAPTION_SECONDS = 2.6;
const MOST_CAPTIONS = 3;
const DESCRIBED_AFTER: readonly GameEvent['type'][] = ['land', 'arrive', 'return', 'bump'];

const isLooking = (game: Game) => game.state.phase === 'drop' && lookWaits(game);

export interface Caption {
  readonly text: string;
  readonly event: GameEvent;
  secondsLeft: number;
}

/** Turns the game's events into captions, and into sentences for a screen reader. */
export class Commentary {
  captions: Caption[] = [];
  /** The latest sentences, and a count that changes even when the same words are repeated. */
  spoken = { text: '', count: 0 };

  say(text: string): void {
    this.spoken = { text, count: this.spoken.count + 1 };
  }

  /** Says where the player is, or in a look the whole route. */
  describe(game: Game): void {
    this.say(isLooking(game) ? describeLook(game) : describeSurroundings(game));
  }

  /** Says what level has begun. With step movement, a look is the route in words. */
  introduce(game: Game, race?: string): void {
    const { title, twist } = game.level;
    this.say(
      [`${title}.`, twist && TWISTS[twist].help, race, usesSteps(game) && isLooking(game) && describeLook(game)]
        .filter(Boolean)
        .join(' '),
    );
  }

  update(game: Game, events: readonly GameEvent[], seconds: number): void {
    for (const caption of this.captions) caption.secondsLeft -= seconds;
    const news: string[] = [];
    for (const event of events) {
      const text = captionOf(event);
      if (!text) continue;
      const showing = this.captions.some((caption) => caption.text === text);
      if (!showing) news.push(/[.!?]$/.test(text) ? text : `${text}.`);
      // A creature has one caption at a time, which follows it about.
      const replaced = (old: Caption) => old.text === text || (event.creature && old.event.creature === event.creature);
      this.captions = [...this.captions.filter((old) => !replaced(old)), { text, event, secondsLeft: CAPTION_SECONDS }];
    }
    this.captions = this.captions.filter(({ secondsLeft }) => secondsLeft > 0).slice(-MOST_CAPTIONS);
    if (usesSteps(game) && game.state.phase === 'run' && events.some(({ type }) => DESCRIBED_AFTER.includes(type))) {
      news.push(describeSurroundings(game));
    }
    if (usesSteps(game) && events.some(({ type }) => type === 'look')) news.push(describeLook(game));
    if (news.length > 0) this.say(news.join(' '));
  }
}
