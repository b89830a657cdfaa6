import type { Pose, Spot } from '../../game/level/level.ts';
import type { GameEvent } from '../../game/rules/events.ts';
import type { Game } from '../../game/rules/game.ts';
import type { Settings } from '../settings.ts';
import { AMBIENCES, EVENT_SOUNDS, MOOD_SOUNDS } from './sounds.ts';
import { makeNoise, playTone, type Tone } from './tones.ts';

/** Within this distance a sound is the player's own, and comes from no side. */
const NEAR = 0.6;
const EASING_SECONDS = 0.15;

/** All the game's sound, made with Web Audio. */
export class Soundscape {
  private readonly context: BaseAudioContext;
  private readonly noise: AudioBuffer;
  private readonly effects: GainNode;
  private readonly ambience: GainNode;
  private readonly windBand: BiquadFilterNode;
  private readonly wind: GainNode;
  private readonly droneNote: OscillatorNode;
  private readonly drone: GainNode;
  private nextCall = 0;
  private nextEasing = 0;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.noise = makeNoise(context);
    this.effects = new GainNode(context);
    this.ambience = new GainNode(context, { gain: 0 });
    this.windBand = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 });
    this.wind = new GainNode(context, { gain: 0 });
    this.droneNote = new OscillatorNode(context, { type: 'triangle' });
    this.drone = new GainNode(context, { gain: 0 });
    const limiter = new DynamicsCompressorNode(context);
    limiter.connect(context.destination);
    this.effects.connect(limiter);
    this.ambience.connect(limiter);
    const air = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    air.connect(this.windBand).connect(this.wind).connect(this.ambience);
    this.droneNote.connect(this.drone).connect(this.ambience);
    air.start();
    this.droneNote.start();
  }

  /** The listener stays at the origin facing −z, and sounds are placed around it. */
  private play(bus: AudioNode, sound: readonly Tone[], from: Spot, ears: Pose): void {
    const [dx, dy] = [from.x - ears.x, from.y - ears.y];
    const [cos, sin] = [Math.cos(ears.heading), Math.sin(ears.heading)];
    let output = bus;
    if (Math.hypot(dx, dy) > NEAR) {
      output = new PannerNode(this.context, {
        panningModel: 'HRTF',
        refDistance: 2,
        positionX: dy * cos - dx * sin,
        positionY: from.z - ears.z,
        positionZ: -(dx * cos + dy * sin),
      });
      output.connect(bus);
    }
    const detune = 0.97 + 0.06 * Math.random();
    for (const tone of sound) playTone(output, this.noise, tone, detune);
  }

  /** Sounds a frame's events, and keeps the wind and the theme's calls going. */
  update({ state, level }: Game, events: readonly GameEvent[], settings: Settings): void {
    const now = this.context.currentTime;
    const ears = state.player.pose;
    this.effects.gain.value = settings.volume * settings.effectsVolume;
    for (const event of events) {
      const sound = event.mood ? MOOD_SOUNDS[event.mood] : EVENT_SOUNDS[event.type];
      if (sound) this.play(this.effects, sound, event, ears);
    }
    if (now < this.nextEasing) return;
    this.nextEasing = now + EASING_SECONDS;

    const { wind, drone, call, secondsBetweenCalls } = AMBIENCES[level.theme];
    const aloft = state.phase === 'drop';
    const gust = 1 + 0.3 * Math.sin(0.6 * now) + 0.2 * Math.sin(1.7 * now);
    const ease = (parameter: AudioParam, value: number) => parameter.setTargetAtTime(value, now, EASING_SECONDS);
    ease(this.ambience.gain, settings.volume * settings.ambienceVolume);
    ease(this.windBand.frequency, (aloft ? 750 : wind[0]) * gust);
    ease(this.wind.gain, (aloft ? 0.35 : wind[1]) * gust);
    ease(this.droneNote.frequency, drone[0]);
    ease(this.drone.gain, drone[1]);
    if (now < this.nextCall) return;
    this.nextCall = now + secondsBetweenCalls * (0.5 + Math.random());
    const angle = 2 * Math.PI * Math.random();
    this.play(
      this.ambience,
      call,
      { x: ears.x + 3 * Math.cos(angle), y: ears.y + 3 * Math.sin(angle), z: ears.z + 1 },
      ears,
    );
  }

  /** Fades the ambience out until the next update. */
  hush(): void {
    this.ambience.gain.setTargetAtTime(0, this.context.currentTime, EASING_SECONDS);
  }
}
