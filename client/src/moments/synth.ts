/** Every sound is made here from oscillators and noise. It plays in any audio context, so it can be rendered offline. */
import type { Beat, Line } from "../wire";

export type SoundName = NonNullable<Line["sound"]> | Beat["kind"] | "chime";

/** A voice starts `at` seconds in, and dies away over `length`. Its pitch slides from `from` to `to`, in hertz. */
type Voice = { wave: OscillatorType | "noise"; at: number; length: number; level: number; from: number; to?: number };

const hertz = (semitonesFromA: number) => 440 * 2 ** (semitonesFromA / 12);
const knock = (at: number, from: number, level: number): Voice => ({ wave: "noise", at, length: 0.05, level, from });
const thud = (at: number, level: number, from = 130, length = 0.25): Voice[] => [
  { wave: "sine", at, length, level, from, to: from / 3 },
  // A phone's speaker plays nothing so low, so the noise carries it there.
  { wave: "noise", at, length: length / 2, level: level * 1.6, from: from * 6, to: from * 2 },
];
const bell = (at: number, from: number, length: number, level: number): Voice[] =>
  [1, 2.01, 2.76, 4.2].map((overtone, index) => ({
    wave: "sine",
    at,
    length: length / (1 + index / 2),
    level: level / (1 + index),
    from: from * overtone,
  }));
const tune = (wave: OscillatorType, notes: number[], step: number, length: number, level: number): Voice[] =>
  notes.map((note, index) => ({ wave, at: index * step, length, level, from: hertz(note) }));
const chord = (at: number, notes: number[], length: number, level: number) =>
  tune("sawtooth", notes, 0, length, level).map((voice) => ({ ...voice, at }));

export const SOUNDS: Record<SoundName, Voice[]> = {
  dice: [0, 0.07, 0.12, 0.2, 0.25, 0.29].map((at, bounce) => knock(at, 1900 + 700 * (bounce % 3), 0.7 - bounce / 12)),
  blow: [...thud(0, 0.36), knock(0, 3200, 0.35)],
  door: [
    knock(0, 1400, 0.6),
    { wave: "sawtooth", at: 0.06, length: 0.5, level: 0.09, from: 95, to: 190 },
    { wave: "noise", at: 0.06, length: 0.5, level: 0.3, from: 500, to: 1100 },
    ...thud(0.42, 0.24, 100),
  ],
  crit: [
    { wave: "noise", at: 0, length: 0.12, level: 0.4, from: 1200, to: 6000 },
    ...thud(0.08, 0.36, 170),
    ...bell(0.08, 1245, 0.7, 0.1),
  ],
  fall: [{ wave: "triangle", at: 0, length: 0.6, level: 0.24, from: 392, to: 147 }, ...thud(0.35, 0.34, 110, 0.4)],
  death: [...bell(0, 147, 1.8, 0.24), ...bell(0.75, 147, 1.8, 0.16)],
  level: [...tune("triangle", [3, 7, 10, 15], 0.09, 0.5, 0.17), ...bell(0.36, hertz(19), 1, 0.08)],
  treasure: [22, 27, 24, 31, 34].flatMap((note, coin) => bell(coin * 0.065, hertz(note), 0.45, 0.07)),
  boss: [...thud(0, 0.36, 90, 0.6), ...thud(0.3, 0.36, 90, 0.6), ...chord(0.3, [-31, -25, -19], 1.5, 0.11)],
  triumph: [...thud(0, 0.38, 100, 0.6), ...chord(0.15, [-14, -7, -2], 1, 0.08)],
  victory: [...tune("triangle", [-2, -2, -2], 0.12, 0.16, 0.2), ...chord(0.36, [-9, -2, 3, 7], 1.4, 0.075)],
  defeat: [...tune("triangle", [0, -2, -4, -5], 0.28, 0.6, 0.18), ...chord(0.84, [-24, -17], 1.4, 0.07)],
  retreat: [...tune("triangle", [5, 0, -7], 0.17, 0.5, 0.17), ...[0.5, 0.66, 0.82].map((at) => knock(at, 600, 0.5))],
  chime: tune("sine", [7, 12], 0.14, 0.6, 0.12),
};

const QUIET = 0.001;
const CEILING = 0.9;

/** This returns what plays a sound, some seconds from now. However many overlap, they pass one soft limiter. */
export function synthesizer(audio: BaseAudioContext) {
  const curve = Float32Array.from({ length: 513 }, (_, index) => CEILING * Math.tanh((index / 256 - 1) * 3));
  const output = new GainNode(audio, { gain: 1 / 3 });
  output.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));

  function sound({ wave, at, length, level, from, to = from }: Voice, now: number) {
    const [start, end] = [now + at, now + at + length];
    const noisy = wave === "noise";
    const source = noisy ? new AudioBufferSourceNode(audio, { buffer }) : new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(
      audio,
      noisy ? { type: "bandpass", Q: 1.6 } : { frequency: wave === "sawtooth" ? 1500 : 9000 },
    );
    const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + (wave === "sawtooth" ? 0.06 : 0.003))
      .exponentialRampToValueAtTime(QUIET, end);
    source.connect(filter).connect(volume).connect(output);
    source.start(start);
    source.stop(end);
  }

  return (name: SoundName, delay = 0) => SOUNDS[name].forEach((voice) => sound(voice, audio.currentTime + delay));
}
