import type { GameEvent } from '../../game/events.ts';
import { type Game, usesSteps } from '../../game/game.ts';
import { captionOf } from '../../game/words/captions.ts';
import { describeSurroundings } from '../../game/words/surroundings.ts';

const CAPTION_SECONDS = 2.6;
const MOST_CAPTIONS = 3;
const DESCRIBED_AFTER: readonly GameEvent['type'][] = ['land', 'arrive', 'return', 'bump'];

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
    if (news.length > 0) this.say(news.join(' '));
  }
}
