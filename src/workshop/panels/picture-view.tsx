import { useLayoutEffect, useRef } from 'preact/hooks';
import { withField } from '../model/design.ts';
import type { OpenedFile, WorkshopState } from '../model/state.ts';
import { maskFromPicture } from '../model/take-mask.ts';
import type { Tool } from '../preview/cursor.ts';
import { IconButton } from './icon-button.tsx';

const LONGEST_SIDE = 1400;
/** The reading option that each tool sets. */
const END_OPTIONS: Partial<Record<Tool, string>> = { start: 'entry', goal: 'exit' };

/** Asks what a dropped picture is. */
export function PictureQuestion({ state, file }: { state: WorkshopState; file: File }) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const dismiss = () => state.set({ offered: undefined });
  const takeAsMask = () => {
    dismiss();
    maskFromPicture(state, file);
  };
  return (
    <fieldset class="question">
      <legend>What is {file.name}?</legend>
      <button ref={first} type="button" class="strong" onClick={() => state.open(file)}>
        A maze to read
      </button>
      <button type="button" onClick={takeAsMask}>
        A shape to fill
      </button>
      <IconButton icon="close" label="Neither" onClick={dismiss} />
    </fieldset>
  );
}

/** An opened picture, under what was read from it. A click with the start or goal tool reads it again with that end. */
export function PictureView({ state, source, tool }: { state: WorkshopState; source: OpenedFile; tool: Tool }) {
  const { file, fields, picture, overlay } = source;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !picture) return;
    const scale = LONGEST_SIDE / Math.max(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    Object.assign(context.canvas, { width: Math.ceil(width), height: Math.ceil(height) });
    Object.assign(context, { imageSmoothingEnabled: scale < 4, fillStyle: '#ccc' }).fillRect(0, 0, width, height);
    context.drawImage(picture, 0, 0, width, height);
    if (overlay) context.drawImage(overlay, 0, 0);
  }, [picture, overlay]);

  const option = END_OPTIONS[tool];
  const click = ({ offsetX, offsetY }: MouseEvent) => {
    if (!option || !picture || !canvas.current) return;
    // The picture is centred in the canvas's box, as large as fits.
    const { clientWidth, clientHeight } = canvas.current;
    const scale = Math.min(clientWidth / picture.width, clientHeight / picture.height);
    const x = Math.floor((offsetX - clientWidth / 2) / scale + picture.width / 2);
    const y = Math.floor((offsetY - clientHeight / 2) / scale + picture.height / 2);
    if (x >= 0 && y >= 0 && x < picture.width && y < picture.height)
      state.open(file, withField(fields, option, `${x},${y}`));
  };
  return (
    <figure class="picture">
      <canvas ref={canvas} data-tool={option ? tool : 'none'} onClick={click} />
      <figcaption>
        {overlay && 'The walls that were read are orange. '}To move an end, choose Start or Goal and click.
      </figcaption>
    </figure>
  );
}
