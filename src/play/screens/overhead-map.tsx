import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../game/rules/game.ts';
import { clearCanvas } from '../../render/clear-canvas.ts';
import { MapWindow } from '../../render/map/map-window.ts';
import { paintMap } from '../../render/map/paint-map.ts';

/** The map, painted afresh whenever the HUD is drawn. */
export function OverheadMap({ game }: { game: Game }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useMemo(() => new MapWindow(), [game]);
  const picture = useMemo(() => document.createElement('canvas').getContext('2d'), []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !picture) return;
    const { clientWidth, clientHeight } = context.canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(2, Math.round(side * devicePixelRatio)));
    // In side-by-side stereo each eye has a map of its own.
    const eyes = context.canvas.closest('.split') ? 2 : 1;
    clearCanvas(context, width, height);
    clearCanvas(picture, Math.floor(width / eyes), height);
    map.update(game);
    paintMap(picture, map, game, { zoom: true });
    for (let eye = 0; eye < eyes; eye++) context.drawImage(picture.canvas, eye * picture.canvas.width, 0);
  });
  return <canvas ref={canvas} class="overhead" role="img" aria-label="The map of what you have seen" />;
}
