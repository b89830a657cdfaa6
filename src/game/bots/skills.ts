/** How well a bot plays. Every bot knows only what it has seen or heard, and plays through the input record. */
export interface Skill {
  /** The forks that it holds from a look. With none it dives at once. */
  readonly forksHeld: number;
  /** The chance of going wrong at a fork that it holds. */
  readonly wrong: number;
  /** Seconds from seeing or hearing the Hunter to acting on it. */
  readonly reaction: number;
  /** Whether it traces its route, and looks again when it is lost. */
  readonly traces: boolean;
  /** Whether it uses alcoves and items, and chooses charms. */
  readonly resourceful: boolean;
  /** Whether it takes in a whole route at once, fog or not, and keeps to it. */
  readonly flawless?: boolean;
}

export const SKILLS = {
  blind: { forksHeld: 0, wrong: 0, reaction: 0.5, traces: false, resourceful: false },
  novice: { forksHeld: 3, wrong: 0.15, reaction: 0.8, traces: false, resourceful: false },
  middling: { forksHeld: 5, wrong: 0.08, reaction: 0.5, traces: true, resourceful: false },
  expert: { forksHeld: 9, wrong: 0.02, reaction: 0.25, traces: true, resourceful: true },
} satisfies Record<string, Skill>;

/** A player who holds every fork, for checking that floors can be finished. */
export const FLAWLESS: Skill = { ...SKILLS.expert, forksHeld: Infinity, wrong: 0, traces: false, flawless: true };

/** The seconds that a bot pays for a look. */
export const STUDY_SECONDS = { fork: 0.5, cell: 0.1 };
