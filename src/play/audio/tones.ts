/** One layer of a sound: an oscillator or a band of noise that slides in pitch and dies away. */
export interface Tone {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  /** In hertz, at the start and at the end. */
  readonly pitch: readonly [number, number];
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  /** Seconds to swell. */
  readonly attack?: number;
  /** Shakes the volume so many times a second, for growls, creaks and chirps. */
  readonly flutter?: number;
}

const SILENT = 0.0001;

/** Two seconds of white noise, to be looped. */
export function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

/** Plays a tone into a node, at a time on its clock. `detune` scales its pitch, so that no two footsteps are alike. */
export function playTone(output: AudioNode, noise: AudioBuffer, tone: Tone, detune: number, at: number): void {
  const { context } = output;
  const start = at + (tone.delay ?? 0);
  const end = start + tone.seconds;
  const slide = (frequency: AudioParam, scale: number) =>
    frequency
      .setValueAtTime(tone.pitch[0] * detune * scale, start)
      .exponentialRampToValueAtTime(tone.pitch[1] * detune * scale, end);

  const filter = new BiquadFilterNode(context, { type: tone.wave === 'noise' ? 'bandpass' : 'lowpass' });
  const source =
    tone.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: tone.wave });
  // An oscillator keeps its first few harmonics, which takes the buzz off it.
  slide(filter.frequency, source instanceof OscillatorNode ? 4 : 1);
  if (source instanceof OscillatorNode) slide(source.frequency, 1);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(tone.gain, start + (tone.attack ?? 0.005))
    .exponentialRampToValueAtTime(SILENT, end + tone.seconds);
  const shaken = new GainNode(context, { gain: tone.flutter ? 0.6 : 1 });
  const sources: AudioScheduledSourceNode[] = [source];
  if (tone.flutter) {
    const shaker = new OscillatorNode(context, { frequency: tone.flutter });
    shaker.connect(new GainNode(context, { gain: 0.4 })).connect(shaken.gain);
    sources.push(shaker);
  }
  source.connect(filter).connect(shaken).connect(envelope).connect(output);
  for (const each of sources) {
    each.start(start);
    each.stop(end + tone.seconds);
  }
}
