import { WALL_HEIGHT } from '../dimensions.ts';
import type { Face } from '../mesh/wall-faces.ts';
import { clamp01, type Raster } from './raster.ts';
import { TORCH_RANGE, type Torch } from './torches.ts';

const BEARINGS = 256;
/** Light goes this far into a wall, so that the texels along its face are lit. */
const SOAK = 0.07;

/** For each texel, the strength of the torches that it can see, and their mean offset from it. */
export interface Torchlight {
  readonly strength: Float32Array;
  readonly east: Float32Array;
  readonly south: Float32Array;
}

const bearingOf = (x: number, y: number) => (Math.atan2(y, x) / (2 * Math.PI) + 1) * BEARINGS;

/** How far a torch shines on each bearing. */
function horizonOf(torch: Torch, faces: readonly Face[]): Float32Array {
  const horizon = new Float32Array(BEARINGS).fill(TORCH_RANGE);
  for (const { from, to, normal, middle, height } of faces) {
    const gap = (torch.x - from.x) * normal.x + (torch.y - from.y) * normal.y;
    const far = Math.abs(middle.x - torch.x) > TORCH_RANGE + 1 || Math.abs(middle.y - torch.y) > TORCH_RANGE + 1;
    if (gap <= 0 || far || height < WALL_HEIGHT) continue;
    const first = bearingOf(from.x - torch.x, from.y - torch.y);
    const sweep = (bearingOf(to.x - torch.x, to.y - torch.y) - first + BEARINGS) % BEARINGS;
    for (let bearing = Math.ceil(first); bearing <= first + sweep; bearing++) {
      const angle = (bearing / BEARINGS) * 2 * Math.PI;
      const closing = -(Math.cos(angle) * normal.x + Math.sin(angle) * normal.y);
      const soaked = (gap + SOAK) / closing;
      horizon[bearing % BEARINGS] = Math.min(horizon[bearing % BEARINGS], soaked, gap / closing + 4 * SOAK);
    }
  }
  return horizon;
}

export function torchlight(raster: Raster, faces: readonly Face[], torches: readonly Torch[]): Torchlight {
  const [strength, east, south] = [0, 0, 0].map(() => new Float32Array(raster.size ** 2));
  for (const torch of torches) {
    let horizon: Float32Array | undefined;
    raster.cover([torch], TORCH_RANGE, (texel, x, y) => {
      const [dx, dy] = [torch.x - x, torch.y - y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance >= TORCH_RANGE) return;
      horizon ??= horizonOf(torch, faces);
      const bearing = Math.round(bearingOf(-dx, -dy));
      let seen = 0;
      for (let aside = -2; aside <= 2; aside++) seen += distance < horizon[(bearing + aside) % BEARINGS] ? 0.2 : 0;
      const light = (seen * clamp01(2 - (2 * distance) / TORCH_RANGE)) / (1 + 2.5 * distance * distance);
      strength[texel] += light;
      east[texel] += light * dx;
      south[texel] += light * dy;
    });
  }
  for (let texel = 0; texel < strength.length; texel++) {
    east[texel] /= strength[texel] || 1;
    south[texel] /= strength[texel] || 1;
  }
  return { strength, east, south };
}
