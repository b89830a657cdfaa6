const ECHO_SECONDS = 1.6;
const CURVE_POINTS = 257;

/** The impulse response of a stone hall, for the echo: noise that dies away. */
function hallResponse(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(2, ECHO_SECONDS * context.sampleRate, context.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = (2 * Math.random() - 1) * (1 - i / samples.length) ** 3;
  }
  return buffer;
}

/** A fader for each kind of sound, and one for the echo of them all. Their sum is limited, so that it cannot clip. */
export function createMixer(context: BaseAudioContext) {
  const [effects, ambience, music, echo] = [1, 0, 0, 0].map((gain) => new GainNode(context, { gain }));
  const compressor = new DynamicsCompressorNode(context);
  // A compressor lets the first moment of a loud sound through, and this curve rounds that off.
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, i) => Math.tanh((2 * i) / (CURVE_POINTS - 1) - 1));
  compressor.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  echo
    .connect(new BiquadFilterNode(context, { frequency: 2400 }))
    .connect(new ConvolverNode(context, { buffer: hallResponse(context) }))
    .connect(compressor);
  for (const fader of [effects, ambience, music]) {
    fader.connect(compressor);
    fader.connect(echo);
  }
  return { effects, ambience, music, echo };
}
