import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../game/rules/game.ts';
import { MapWindow } from '../../render/map/map-window.ts';
import { paintMap } from '../../render/map/paint-map.ts';

/** The map, painted afresh whenever the HUD is drawn. */
export function OverheadMap({ game }: { game: Game }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useMemo(() => new MapWindow(), [game]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const width = Math.round(context.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(context.canvas.clientHeight * devicePixelRatio);
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    map.update(game);
    paintMap(context, map, game);
  });
  return <canvas ref={canvas} class="overhead" role="img" aria-label="The map of what you have seen" />;
}
