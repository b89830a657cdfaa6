import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../options/clamp.ts';
import { grouped } from '../../options/counts.ts';
import { IconButton } from './icon-button.tsx';

interface Props {
  readonly total: number;
  onStep(steps: number): void;
  onClose(): void;
}

/** At the first speed, the whole carving takes about this long. */
const USUAL_SECONDS = 10;

/** Plays the carves back, with pause, step and speed. */
export function CarvingBar({ total, onStep, onClose }: Props) {
  const [steps, setSteps] = useState(0);
  const [playing, setPlaying] = useState(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  /** The power of ten of the carves a second. */
  const [speed, setSpeed] = useState(Math.max(0.5, Math.log10(total / USUAL_SECONDS)));
  const exact = useRef(0);
  const seek = (to: number) => {
    exact.current = Math.min(total, to);
    setSteps(Math.floor(exact.current));
    if (to >= total) setPlaying(false);
  };

  useEffect(() => onStep(steps), [steps, onStep]);
  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let request = requestAnimationFrame(function advance(now) {
      seek(exact.current + (clamp(now - last, 0, 100) / 1000) * 10 ** speed);
      last = now;
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  const toggle = () => {
    if (steps === total) seek(0);
    setPlaying(!playing);
  };
  const stopAt = (to: number) => {
    setPlaying(false);
    seek(to);
  };
  return (
    <div class="bar carving">
      <IconButton icon={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={toggle} />
      <IconButton icon="step" label="One carve" onClick={() => stopAt(steps + 1)} />
      <input
        type="range"
        aria-label="Carves so far"
        min={0}
        max={total}
        value={steps}
        onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
      />
      <label>
        Speed
        <input
          type="range"
          min={0}
          max={Math.max(2, Math.log10(total))}
          step={0.05}
          value={speed}
          aria-valuetext={`${grouped(Math.round(10 ** speed))} carves a second`}
          onInput={(event) => setSpeed(event.currentTarget.valueAsNumber)}
        />
      </label>
      <IconButton icon="close" label="Stop watching" onClick={onClose} />
    </div>
  );
}
