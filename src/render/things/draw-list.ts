import { Color, Group, PlaneGeometry } from 'three';
import type { Spot } from '../../game/level/level.ts';
import type { LocalLight } from '../../space/light/light-map.ts';
import type { Atmosphere } from '../atmosphere.ts';
import type { Layout } from '../layout.ts';
import { type Materials, SPRITES, type Sprite } from '../materials.ts';
import { MODELS, type ModelName } from '../models/models.ts';
import { assemble } from '../models/sculpt.ts';
import type { Sight } from '../sight.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { Walls } from '../walls.ts';
import { Batch } from './batch.ts';

/** Models are drawn after the chunks and before the backdrop, so that the depth test skips most hidden pixels. */
const MODEL_ORDER = 1000;
const SPRITE_ATTRIBUTES = ['start', 'end', 'tint'];

/** The pose and colour of one copy of a model. `rise` is its height above the ground. */
export interface ModelLook {
  readonly heading?: number;
  readonly rise?: number;
  readonly scale?: number;
  /** The phase of the gait in radians, and its size from 0 to 1. */
  readonly gait?: number;
  readonly stride?: number;
  readonly action?: number;
  readonly glow?: number;
  readonly tint?: Rgb;
  readonly light?: LocalLight;
}

/** How one sprite looks. `size` is its half width. */
export interface SpriteLook {
  readonly size: number;
  readonly colour?: Rgb;
  readonly strength?: number;
  readonly rise?: number;
  /** The far end of a line or shadow, or for a mark on a wall any place straight out from it. */
  readonly to?: Spot;
  /** A beam's length. */
  readonly tall?: number;
  /** Whether it shows through the walls. */
  readonly overlaid?: boolean;
}

/** The models, sprites and lamps of one frame. Positions are in game units and move with their storey. */
export class DrawList {
  readonly group = new Group();
  readonly layout: Layout;
  readonly sight: Sight;
  /** Seconds, which stand still under reduced motion. */
  time = 0;
  /** From 0, on the ground, to 1, high enough for things to be read by their signs. */
  aerial = 0;
  private readonly models = new Map<ModelName, Batch>();
  private readonly sprites: Batch;
  private readonly overlay: Batch;
  private lamps: { place: Spot; colour: Rgb; strength: number; range: number; distance: number }[] = [];
  private readonly colour = new Color();
  private readonly walls: Walls;
  private readonly materials: Materials;

  constructor(layout: Layout, sight: Sight, walls: Walls, materials: Materials) {
    this.layout = layout;
    this.sight = sight;
    this.walls = walls;
    this.materials = materials;
    this.sprites = new Batch(new PlaneGeometry(2, 2), materials.sprite, SPRITE_ATTRIBUTES, MODEL_ORDER + 1);
    this.overlay = new Batch(new PlaneGeometry(2, 2), materials.overlay, SPRITE_ATTRIBUTES, MODEL_ORDER + 2);
    this.group.add(this.sprites.mesh, this.overlay.mesh);
  }

  distanceTo(spot: Spot): number {
    const { x, y, z } = this.layout.place(spot);
    const { eye } = this.sight;
    return Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
  }

  /** How much larger than life a mark is drawn, so as to be plain from the air. It is 1 at eye level. */
  get enlargement(): number {
    return Math.max(1, (this.sight.eye.z - this.layout.roof) / 9) ** 0.85;
  }

  model(name: ModelName, spot: Spot, look: ModelLook = {}): void {
    let batch = this.models.get(name);
    if (!batch) {
      const material = name === 'ghost' ? this.materials.ghost : this.materials.model;
      batch = new Batch(assemble(MODELS[name]()), material, ['stand', 'motion', 'lighting', 'tint'], MODEL_ORDER);
      this.models.set(name, batch);
      this.group.add(batch.mesh);
    }
    const { heading = 0, rise = 0, scale = 1, gait = 0, stride = 0, action = 0, glow = 1, tint = 0xffffff } = look;
    const { sun, sky, torch } = look.light ?? this.walls.lightAt(spot, rise + 0.4 * scale);
    const { x, y, z } = this.layout.place(spot);
    const { r, g, b } = this.colour.setHex(tint);
    batch
      .put(x, z + rise, y, heading)
      .put(gait, stride, action, scale)
      .put(sun, sky, torch, glow)
      .put(r, g, b, 0);
  }

  sprite(
    kind: Sprite,
    spot: Spot,
    { size, colour = 0, strength = 1, rise = 0, to, tall = 0, overlaid }: SpriteLook,
  ): void {
    const from = this.layout.place(spot);
    const end = to ? this.layout.place(to) : from;
    (overlaid ? this.overlay : this.sprites)
      .put(from.x, from.z + rise, from.y, SPRITES.indexOf(kind))
      .put(end.x, end.z + rise + tall, end.y, size)
      .put((colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255, strength);
  }

  /** A light that moves or changes. Only the nearest few shine, and they cast no shadows. */
  lamp(spot: Spot, rise: number, [colour, strength]: readonly [Rgb, number], range: number): void {
    const { x, y, z } = this.layout.place(spot);
    this.lamps.push({ place: { x, y, z: z + rise }, colour, strength, range, distance: this.distanceTo(spot) });
  }

  /** Sends the frame's list to the graphics card, and empties it. */
  flush({ lamps, lampLights }: Atmosphere): void {
    for (const batch of [this.sprites, this.overlay, ...this.models.values()]) batch.flush();
    this.lamps.sort((a, b) => a.distance - b.distance);
    lampLights.value.forEach((light, i) => {
      const lamp = this.lamps.at(i);
      light.setHex(lamp?.colour ?? 0).multiplyScalar(lamp?.strength ?? 0);
      if (lamp) lamps.value[i].set(lamp.place.x, lamp.place.z, lamp.place.y, 1 / lamp.range ** 2);
    });
    this.lamps = [];
  }

  dispose(): void {
    for (const batch of [this.sprites, this.overlay, ...this.models.values()]) batch.dispose();
  }
}
