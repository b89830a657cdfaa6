import type { Pose } from '../../game/level/level.ts';
import { bearingTo, distanceBetween } from '../../game/level/pose.ts';
import type { GameEvent, Hearing } from '../../game/rules/events.ts';
import type { Game } from '../../game/rules/game.ts';
import { hearingOf } from '../../game/rules/noise.ts';
import { STOREY_HEIGHT } from '../../space/dimensions.ts';
import type { Settings } from '../settings.ts';
import { AMBIENCES } from './ambiences.ts';
import { creatureSound } from './creature-sounds.ts';
import { createMixer } from './mixer.ts';
import { Music } from './music.ts';
import { EVENT_SOUNDS } from './sounds.ts';
import { playTone, whiteNoise } from './tones.ts';
import type { Sound } from './voices.ts';

/** Within this distance a sound is the player's own, and comes from no side. */
const NEAR = 0.6;
const EASING_SECONDS = 0.15;
/** A door or a wall lets through this share of a sound, and only what is below this pitch. */
const MUFFLED = { gain: 0.6, pitch: 450 };
/** A corridor takes the highest pitches off a sound: all above this, divided by the cells that it has come. */
const BRIGHTEST = 30_000;

/** How the player hears an event, or null if they do not. From the air, every event is heard as if it were near. */
function hearingOfEvent(game: Game, event: GameEvent): Hearing | null {
  if (event.heard) return event.heard;
  const { phase, player } = game.state;
  const distance = phase === 'run' ? distanceBetween(event, player.pose) : 0;
  const cell = game.level.maze.grid.locate(event.x, event.y, Math.floor(event.z / STOREY_HEIGHT + 0.01));
  if (distance <= NEAR || cell < 0) return { from: event, distance, muffled: false };
  return hearingOf(game, { ...event, cell }, true);
}

/** All the game's sound, made with Web Audio. */
export class Soundscape {
  private readonly context: BaseAudioContext;
  private readonly noise: AudioBuffer;
  private readonly mixer: ReturnType<typeof createMixer>;
  private readonly music: Music;
  private readonly windBand: BiquadFilterNode;
  private readonly wind: GainNode;
  private readonly droneNote: OscillatorNode;
  private readonly drone: GainNode;
  private nextCall = 0;
  private nextEasing = 0;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.noise = whiteNoise(context);
    this.mixer = createMixer(context);
    this.music = new Music(this.mixer.music, this.noise);
    this.windBand = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 });
    this.wind = new GainNode(context, { gain: 0 });
    this.droneNote = new OscillatorNode(context, { type: 'triangle' });
    this.drone = new GainNode(context, { gain: 0 });
    const air = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    air.connect(this.windBand).connect(this.wind).connect(this.mixer.ambience);
    this.droneNote.connect(this.drone).connect(this.mixer.ambience);
    air.start();
    this.droneNote.start();
  }

  /** The listener stays at the origin facing −z. A sound is put in the direction that it comes from, as far off as it has come. */
  private play(bus: AudioNode, sound: Sound, { from, distance, muffled }: Hearing, ears: Pose): void {
    const { context } = this;
    let output = bus;
    if (distance > NEAR || muffled) {
      const bearing = bearingTo(ears, from);
      const panner = new PannerNode(context, {
        panningModel: 'HRTF',
        refDistance: 2,
        positionX: Math.sin(bearing) * distance,
        positionY: from.z - ears.z,
        positionZ: -Math.cos(bearing) * distance,
      });
      const frequency = muffled ? MUFFLED.pitch : Math.min(BRIGHTEST / distance, context.sampleRate / 2.1);
      output = new GainNode(context, { gain: muffled ? MUFFLED.gain : 1 });
      output.connect(new BiquadFilterNode(context, { frequency })).connect(panner).connect(bus);
    }
    const detune = 0.97 + 0.06 * Math.random();
    for (const tone of sound) playTone(output, this.noise, tone, detune, context.currentTime);
  }

  /** Sounds a frame's events, and keeps the music, the wind and the theme's calls going. */
  update(game: Game, events: readonly GameEvent[], settings: Settings): void {
    const { state, level } = game;
    const { effects, ambience, music, echo } = this.mixer;
    const now = this.context.currentTime;
    const ears = state.player.pose;
    const place = AMBIENCES[level.theme];
    effects.gain.value = settings.volume * settings.effectsVolume;
    for (const event of events) {
      const sound = event.creature && event.mood ? creatureSound(event.creature, event.mood) : EVENT_SOUNDS[event.type];
      const heard = sound && hearingOfEvent(game, event);
      if (heard) this.play(effects, sound, heard, ears);
    }
    // The music stops dead at a capture, and leaves the moment to the captor.
    const musicLevel = state.player.caught === null ? settings.volume * settings.musicVolume : 0;
    if (musicLevel > 0) this.music.update(now, state.review ? 'relief' : state.director.beat, place.key);
    if (now < this.nextEasing) return;
    this.nextEasing = now + EASING_SECONDS;

    const { wind, drone, call, secondsBetweenCalls } = place;
    const aloft = state.phase === 'drop';
    const gust = 1 + 0.3 * Math.sin(0.6 * now) + 0.2 * Math.sin(1.7 * now);
    const ease = (parameter: AudioParam, value: number) => parameter.setTargetAtTime(value, now, EASING_SECONDS);
    ease(music.gain, musicLevel);
    ease(echo.gain, aloft ? 0 : place.echo);
    ease(ambience.gain, settings.volume * settings.ambienceVolume);
    ease(this.windBand.frequency, (aloft ? 750 : wind[0]) * gust);
    ease(this.wind.gain, (aloft ? 0.35 : wind[1]) * gust);
    ease(this.droneNote.frequency, drone[0]);
    ease(this.drone.gain, drone[1]);
    if (now < this.nextCall) return;
    this.nextCall = now + secondsBetweenCalls * (0.5 + Math.random());
    const angle = 2 * Math.PI * Math.random();
    const from = { x: ears.x + Math.cos(angle), y: ears.y + Math.sin(angle), z: ears.z + 1 };
    this.play(ambience, call, { from, distance: 3, muffled: false }, ears);
  }

  /** Fades the ambience and the music out until the next update. */
  fadeOut(): void {
    for (const { gain } of [this.mixer.ambience, this.mixer.music])
      gain.setTargetAtTime(0, this.context.currentTime, EASING_SECONDS);
  }
}
