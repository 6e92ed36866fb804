/** A short sound: a wave or filtered noise whose pitch slides, under an envelope. */
export interface Note {
  wave: OscillatorType | 'noise';
  /** Hertz at the start and at the end. For noise, the middle of its band. */
  pitch: [from: number, to: number];
  seconds: number;
  gain: number;
  /** Seconds to reach full loudness. */
  attack?: number;
  /** Seconds before it starts. */
  delay?: number;
  /** How fast, and by how many hertz, the pitch shakes. */
  wobble?: [rate: number, depth: number];
}

/** How a sound reaches the listener: its loudness from 0 to 1, and its side from -1 to 1. */
export interface Placing {
  gain: number;
  pan: number;
}

/** A sound that goes on until it is turned down. */
export type Drone = (placing: Placing) => void;

const VOLUME = 0.7;
const SILENT = 0.0001;

/** Makes notes and drones with Web Audio, in a room with an echo. Create it after a gesture, or browsers keep it silent. */
export class Synth {
  readonly context: AudioContext = new AudioContext();
  readonly #mix = new GainNode(this.context);
  readonly #master = new GainNode(this.context, { gain: 0 });
  readonly #noise = this.#makeNoise(2, () => 1);

  constructor() {
    const echo = new ConvolverNode(this.context, { buffer: this.#makeNoise(1.4, (at) => (1 - at) ** 4) });
    const limiter = new DynamicsCompressorNode(this.context);
    this.#mix.connect(limiter);
    this.#mix
      .connect(echo)
      .connect(new GainNode(this.context, { gain: 0.5 }))
      .connect(limiter);
    limiter.connect(this.#master).connect(this.context.destination);
  }

  /** Turns all sound on or off. Off also stops the audio thread, which spares a phone's battery. */
  setAudible(audible: boolean): void {
    this.#master.gain.value = audible ? VOLUME : 0;
    void (audible ? this.context.resume() : this.context.suspend());
  }

  /** Plays notes together. */
  play(notes: readonly Note[], { gain, pan }: Placing): void {
    // Notes given to a stopped context would all sound at once when it starts.
    if (this.context.state !== 'running' || gain < 0.01) return;
    const side = new StereoPannerNode(this.context, { pan });
    side.connect(this.#mix);
    for (const note of notes) {
      const start = this.context.currentTime + (note.delay ?? 0);
      const end = start + note.seconds;
      const { output, frequency, sources } = this.#voice(note.wave, note.pitch[0], note.wobble);
      frequency.setValueAtTime(note.pitch[0], start).exponentialRampToValueAtTime(note.pitch[1], end);
      const envelope = new GainNode(this.context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(note.gain * gain, start + (note.attack ?? 0.005))
        .exponentialRampToValueAtTime(SILENT, end);
      output.connect(envelope).connect(side);
      for (const source of sources) {
        source.start(start);
        source.stop(end);
      }
    }
  }

  /** Starts a drone, silent at first. */
  drone(wave: Note['wave'], pitches: number[], wobble?: Note['wobble']): Drone {
    const level = new GainNode(this.context, { gain: 0 });
    const side = new StereoPannerNode(this.context);
    level.connect(side).connect(this.#mix);
    for (const pitch of pitches) {
      const { output, sources } = this.#voice(wave, pitch, wobble);
      output.connect(level);
      for (const source of sources) source.start();
    }
    return ({ gain, pan }) => {
      if (this.context.state !== 'running') return;
      level.gain.setTargetAtTime(gain, this.context.currentTime, 0.15);
      side.pan.setTargetAtTime(pan, this.context.currentTime, 0.15);
    };
  }

  #voice(
    wave: Note['wave'],
    pitch: number,
    wobble: Note['wobble'],
  ): { output: AudioNode; frequency: AudioParam; sources: AudioScheduledSourceNode[] } {
    const sources: AudioScheduledSourceNode[] = [];
    let output: OscillatorNode | BiquadFilterNode;
    if (wave === 'noise') {
      output = new BiquadFilterNode(this.context, { type: 'bandpass', frequency: pitch, Q: 1.5 });
      sources.push(new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true }));
      sources[0].connect(output);
    } else {
      output = new OscillatorNode(this.context, { type: wave, frequency: pitch });
      sources.push(output);
    }
    if (wobble) {
      const shaker = new OscillatorNode(this.context, { frequency: wobble[0] });
      shaker.connect(new GainNode(this.context, { gain: wobble[1] })).connect(output.frequency);
      sources.push(shaker);
    }
    return { output, frequency: output.frequency, sources };
  }

  #makeNoise(seconds: number, loudness: (at: number) => number): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ length: Math.round(seconds * sampleRate), sampleRate });
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++)
      samples[i] = (Math.random() * 2 - 1) * loudness(i / samples.length);
    return buffer;
  }
}
