import { useEffect, useState } from "preact/hooks";
import { IconButton, Select } from "../controls";
import { shown } from "../words";
import { clamp } from "./board/view";

const speeds = [0.01, 0.05, 0.25, 0.5, 1, 2, 4];
const secondsPerReplay = 8;

export type Playback = ReturnType<typeof usePlayback>;

/** The place on a timeline of `length` steps. One that has reached the end stays there as the length changes. */
export function usePlayback(length: number, isReady: boolean, slowestStepsPerSecond = 6) {
  // One state, so that a frame which was already on its way sees that playback has been stopped.
  const [{ position, isPaused }, setPlace] = useState({ position: Infinity, isPaused: true });
  const [speed, setSpeed] = useState(1);
  const isPlaying = !isPaused && position !== Infinity;
  const within = (target: number) => (target <= 0 ? 0 : target < length ? target : Infinity);

  useEffect(() => {
    if (!isPlaying || !isReady) return;
    const stepsPerMillisecond = (speed * Math.max(length / secondsPerReplay, slowestStepsPerSecond)) / 1000;
    let last = performance.now();
    let request = requestAnimationFrame(function advance(now) {
      const gain = clamp(now - last, 0, 250) * stepsPerMillisecond;
      last = now;
      setPlace((place) => (place.isPaused ? place : { ...place, position: within(place.position + gain) }));
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, isReady, speed, length, slowestStepsPerSecond]);

  const step = Math.min(Math.floor(position), length);
  const restart = () => setPlace({ position: 0, isPaused: false });
  const seek = (target: number) => setPlace({ position: within(target), isPaused: true });
  const toggle = () =>
    step === length && !isPlaying ? restart() : setPlace({ position, isPaused: isPlaying });
  return { length, step, isPlaying, speed, setSpeed, seek, toggle, restart };
}

export function Timeline({ playback }: { playback: Playback }) {
  const { length, step, isPlaying, seek } = playback;
  return (
    <div class="timeline card" role="group" aria-label="Timeline">
      <div class="transport">
        <IconButton icon="first" label="To the start" onClick={() => seek(0)} />
        <IconButton icon="back" label="Step back" onClick={() => seek(step - 1)} />
        <IconButton
          class="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={playback.toggle}
        />
        <IconButton icon="forward" label="Step forward" onClick={() => seek(step + 1)} />
        <IconButton icon="last" label="To the end" onClick={() => seek(Infinity)} />
      </div>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="position" style={{ minWidth: `${2 * shown(length).length + 3}ch` }}>
        {shown(step)} / {shown(length)}
      </span>
      <Select
        label="Speed"
        isBare
        value={playback.speed}
        onChange={(speed) => playback.setSpeed(Number(speed))}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </Select>
    </div>
  );
}
