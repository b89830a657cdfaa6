import { Color, DataTexture, FloatType, Group, type Matrix4, PlaneGeometry, RGBAFormat } from 'three';
import type { Spot } from '../../game/level/level.ts';
import type { LocalLight } from '../../space/light/light-map.ts';
import type { Atmosphere } from '../atmosphere.ts';
import { type Materials, SPRITES, type Sprite } from '../materials.ts';
import { MODELS, type ModelName } from '../models/models.ts';
import { assemble } from '../models/sculpt.ts';
import { MOST_BONES } from '../models/skeleton.ts';
import type { Sight } from '../sight.ts';
import type { StoreyLayout } from '../storey-layout.ts';
import type { Rgb } from '../textures/texture-painter.ts';
import type { Walls } from '../walls.ts';
import { Batch } from './batch.ts';

/** Models are drawn after the chunks and before the backdrop, so that the depth test skips most hidden pixels. */
const MODEL_ORDER = 1000;
/** The most creatures in one picture. Each has a row of the texture of bones. */
const MOST_SKELETONS = 16;
const SPRITE_ATTRIBUTES = ['start', 'end', 'tint'];

/** The pose and colour of one copy of a model. `rise` is its height above the ground. */
export interface ModelLook {
  readonly heading?: number;
  readonly rise?: number;
  readonly scale?: number;
  readonly bones?: readonly Matrix4[];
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
  readonly layout: StoreyLayout;
  readonly sight: Sight;
  /** Seconds, which stand still under reduced motion. */
  time = 0;
  /** From 0, on the ground, to 1, high enough for things to be read by their signs. */
  aerial = 0;
  /** The height of the ceiling over the eye, or 0. Sprites above it show through it, and models do not. */
  ceiling = 0;
  /** How finely creatures are modelled, from 1 up. */
  private detail = 1;
  private readonly models = new Map<ModelName, Batch>();
  private readonly bones = new Float32Array(16 * MOST_BONES * MOST_SKELETONS);
  private readonly boneTexture = new DataTexture(this.bones, 4 * MOST_BONES, MOST_SKELETONS, RGBAFormat, FloatType);
  private skeletons = 0;
  private readonly sprites: Batch;
  private readonly overlay: Batch;
  private lamps: { place: Spot; colour: Rgb; strength: number; range: number; distance: number }[] = [];
  private readonly colour = new Color();
  private readonly walls: Walls;
  private readonly materials: Materials;

  constructor(layout: StoreyLayout, sight: Sight, walls: Walls, materials: Materials) {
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

  /** Has the models made again, in another detail. */
  setDetail(detail: number): void {
    if (detail === this.detail) return;
    this.detail = detail;
    for (const batch of this.models.values()) {
      batch.mesh.removeFromParent();
      batch.dispose();
    }
    this.models.clear();
  }

  batchOf(name: ModelName): Batch {
    let batch = this.models.get(name);
    if (!batch) {
      const material = name === 'ghost' ? this.materials.ghost : this.materials.model;
      batch = new Batch(
        assemble(MODELS[name](this.detail)),
        material,
        ['stand', 'motion', 'lighting', 'tint'],
        MODEL_ORDER,
      );
      this.models.set(name, batch);
      this.group.add(batch.mesh);
    }
    return batch;
  }

  model(name: ModelName, spot: Spot, look: ModelLook = {}): void {
    const row = look.bones ? this.skeletons++ % MOST_SKELETONS : 0;
    for (const [i, bone] of look.bones?.entries() ?? []) bone.toArray(this.bones, 16 * (row * MOST_BONES + i));
    const { heading = 0, rise = 0, scale = 1, action = 0, glow = 1, tint = 0xffffff } = look;
    const { sun, sky, torch } = look.light ?? this.walls.lightAt(spot, rise + 0.4 * scale);
    const { x, y, z } = this.layout.place(spot);
    const { r, g, b } = this.colour.setHex(tint);
    this.batchOf(name)
      .put(x, z + rise, y, heading)
      .put(row, action, scale, 0)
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
  flush({ lamps, lampLights, bones }: Atmosphere): void {
    if (this.skeletons > 0) {
      bones.value = this.boneTexture;
      this.boneTexture.needsUpdate = true;
    }
    this.skeletons = 0;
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
    this.boneTexture.dispose();
    for (const batch of [this.sprites, this.overlay, ...this.models.values()]) batch.dispose();
  }
}
