import { MathUtils, type Mesh, type PerspectiveCamera, Scene, type WebGLRenderer } from 'three';
import { traitsOf } from '../game/charms/charms.ts';
import type { Level } from '../game/level/level.ts';
import { isSnuffed } from '../game/level/sight.ts';
import { torchesLeft } from '../game/twists/finale.ts';
import { clamp } from '../options/clamp.ts';
import { EYE_HEIGHT } from '../space/dimensions.ts';
import { type Atmosphere, createAtmosphere } from './atmosphere.ts';
import { createBackdrop } from './backdrop.ts';
import { CastShadow } from './cast-shadow.ts';
import { disposeSurfaces, useSurfaces } from './data-textures.ts';
import { signAtlas } from './map/sign-atlas.ts';
import { SIGN_SHAPES } from './map/signs.ts';
import { createMaterials, type Materials, tuneMaterials } from './materials.ts';
import { Plans } from './plans.ts';
import { BUDGETS, paintOrder } from './quality.ts';
import { Sight } from './sight.ts';
import { StoreyLayout } from './storey-layout.ts';
import type { TextureStore } from './textures/texture-store.ts';
import type { Theme } from './themes/theme.ts';
import { themeOf } from './themes/themes.ts';
import { drawAerialSigns } from './things/aerial-signs.ts';
import { Countryside } from './things/countryside.ts';
import { Creatures, dangerOf, drawGhost } from './things/creatures.ts';
import { DrawList } from './things/draw-list.ts';
import { Fixtures } from './things/fixtures.ts';
import { drawPickups } from './things/pickups.ts';
import { Routes } from './things/routes.ts';
import type { DrawnGame, Quality, ViewSettings, WorldFrame } from './view-types.ts';
import type { Viewpoint } from './viewpoint.ts';
import { Walls } from './walls.ts';
import { WorldWorker } from './worker/world-worker.ts';

/** The share of a load's progress that painting the textures takes. */
const PAINTING = 0.5;
/** What shows through a ceiling is drawn this far below it. */
const UNDER_RAFTERS = 0.08;
/** The share of the exposure that is left when the lights are out. */
const DARKEST = 0.2;

/** One level as a three.js scene, with its resources on the graphics card. */
export class World {
  readonly scene = new Scene();
  readonly level: Level;
  readonly layout: StoreyLayout;
  readonly atmosphere: Atmosphere;
  readonly materials: Materials;
  readonly walls: Walls;
  private quality: Quality;
  private readonly theme: Theme;
  private readonly worker: WorldWorker;
  private readonly plans: Plans;
  private readonly sight: Sight;
  private readonly list: DrawList;
  private readonly fixtures: Fixtures;
  private readonly creatures = new Creatures();
  private readonly shadow: CastShadow;
  private readonly routes: Routes;
  private readonly backdrop: Mesh[];
  private readonly store: TextureStore;
  private countryside?: Countryside;
  private light = { share: 1, time: 0 };

  constructor(level: Level, quality: Quality, store: TextureStore) {
    this.level = level;
    this.quality = quality;
    this.store = store;
    this.theme = themeOf(level);
    this.layout = new StoreyLayout(level.maze);
    this.worker = new WorldWorker(level, this.theme);
    this.atmosphere = createAtmosphere(this.theme);
    this.atmosphere.roof.value = this.layout.roof;
    this.atmosphere.signs.value = signAtlas(SIGN_SHAPES);
    this.materials = createMaterials(this.atmosphere);
    this.plans = new Plans(level.maze, level.landing, this.worker, this.atmosphere);
    this.sight = new Sight(this.layout);
    this.walls = new Walls(this.layout, this.worker, this.atmosphere, this.materials);
    this.list = new DrawList(this.layout, this.sight, this.walls, this.materials);
    this.fixtures = new Fixtures(level, this.layout, this.theme.torches.light[0]);
    this.shadow = new CastShadow(this.layout, this.atmosphere, this.materials.outline);
    this.routes = new Routes(level, this.layout);
    this.backdrop = [createBackdrop(this.materials.sky, 1), createBackdrop(this.materials.land, -1)];
    this.scene.add(this.walls.group, this.list.group, ...this.backdrop);
  }

  /** Paints the textures for the present quality, and recompiles the shaders to match. */
  private async paint(onProgress?: (fraction: number) => void): Promise<void> {
    const { quality, theme, store, level } = this;
    const { anisotropy, ornate, detail } = BUDGETS[quality];
    const surfaces = await store.get(paintOrder(theme, quality), onProgress);
    if (quality !== this.quality) return;
    useSurfaces(this.atmosphere, surfaces, anisotropy);
    const torches = theme.torches.spacing !== undefined || level.maze.storeys > 1 || level.maze.rooms.length > 0;
    tuneMaterials(this.materials, quality, {
      theme,
      torches,
      plans: this.plans.count,
      creatures: level.lairs.length > 0,
      ladders: level.maze.storeys > 1,
    });
    this.list.setDetail(detail);
    this.countryside ??= new Countryside(this.layout, theme, level.landing, surfaces.noise);
    if (this.walls.cache.ornate !== ornate) this.walls.cache.invalidate();
    this.walls.cache.ornate = ornate;
  }

  /** Builds the textures, plans and chunks that the drop and the first steps need. It ends early if the world is disposed of. */
  prepare(onProgress?: (fraction: number) => void): Promise<void> {
    const make = async () => {
      this.walls.cache.ornate = BUDGETS[this.quality].ornate;
      const nearby = this.walls.neighbourhood(this.level.landing, BUDGETS[this.quality].reach);
      const requests = [...this.plans.drawAll(), ...nearby.map((id) => this.walls.cache.request(id))];
      await this.paint((fraction) => onProgress?.(fraction * PAINTING));
      for (const [i, request] of requests.entries()) {
        await request;
        onProgress?.(PAINTING + ((1 - PAINTING) * (i + 1)) / requests.length);
      }
      this.walls.cache.receive(() => {}, Infinity);
    };
    return Promise.race([make(), this.worker.ended]);
  }

  /** Changes the quality. The old textures and chunks are drawn until the new ones are ready. */
  setQuality(quality: Quality): void {
    if (quality === this.quality) return;
    this.quality = quality;
    this.paint();
  }

  /** The share of the light that is left where the lights are out or danger is near. It changes over a second, so that nothing flashes. */
  private dimmer(game: DrawnGame, time: number): number {
    const lit = isSnuffed(game, game.state.player.cell) ? 0 : (torchesLeft(game)?.share ?? 1);
    const wanted = Math.min(lit, 1 - 0.8 * dangerOf(game.state));
    const step = Math.abs(time - this.light.time);
    this.light = { time, share: clamp(wanted, this.light.share - step, this.light.share + step) };
    return MathUtils.lerp(DARKEST, 1, this.light.share);
  }

  /** Sets the scene for a frame. */
  compose(
    frame: WorldFrame,
    view: Viewpoint,
    camera: PerspectiveCamera,
    settings: ViewSettings,
    renderer: WebGLRenderer,
  ): void {
    const { atmosphere, level, layout, sight, list, walls, routes } = this;
    const { state, blend, showcase } = frame;
    const { pose } = state.player;
    const game = { level, state, traits: traitsOf(state.progress) };
    const budget = BUDGETS[this.quality];

    const height = Math.max(0, view.z - layout.roof);
    // A small maze is seen whole from the air. A large one fades to its flat plan beyond the usual reach.
    const reach = budget.reach + (layout.small ? height * 8 + view.lift * 100 : 0);

    // The shader's clock wraps, before a float becomes too coarse for a flame.
    list.time = atmosphere.time.value = settings.reducedMotion ? 0 : 1 + (frame.time % 7200);
    atmosphere.flicker.value = settings.reducedMotion ? 0 : 0.07;
    atmosphere.reach.value = reach;
    walls.shade = this.theme.ceiling ? 1 - MathUtils.smoothstep(height, 0, 3) : 0;
    const indoors = this.theme.ceiling && height === 0 && state.player.cell >= 0;
    list.ceiling = atmosphere.ceiling.value = indoors ? layout.roof - UNDER_RAFTERS : 0;
    const gloom = view.lift ? 0 : 1 - walls.lightAt(pose, EYE_HEIGHT).sky;
    atmosphere.fog.value = (this.theme.fog * (1 - gloom)) / (1 + height * 0.3);
    // The world dims behind the routes of a review.
    const dimming = state.review ? 1 - 0.45 * view.lift : MathUtils.lerp(this.dimmer(game, frame.time), 1, view.lift);
    atmosphere.exposure.value = this.theme.exposure * settings.brightness * dimming;
    atmosphere.aerial.value = showcase ? 0.3 : MathUtils.smoothstep(height, 1, 9);
    const { glide } = state.player;
    atmosphere.climbing.value = glide?.kind === 'climb' ? Math.min(1, 5 * glide.progress, 5 * (1 - glide.progress)) : 0;
    atmosphere.wizard.value = Number(level.rules.wizard);
    list.aerial = showcase ? 0 : MathUtils.smoothstep(view.z - pose.z, 2.5, 7) * Number(view.lift > 0);

    sight.look(camera, reach, settings.stereo !== 'off' || renderer.xr.isPresenting);
    walls.cache.receive((lightMap) => renderer.initTexture(lightMap));
    const homes = [...walls.neighbourhood(pose, budget.reach), ...walls.neighbourhood(level.landing, 0)];
    walls.show(sight, budget, homes);
    atmosphere.covered.value = walls.missing > 0 ? 0 : sight.covered;
    this.plans.follow(pose);

    this.fixtures.draw(list, walls, game);
    drawPickups(list, game, blend);
    this.creatures.draw(list, frame, this.shadow);
    if (frame.ghost) drawGhost(list, frame.ghost);
    if (view.lift === 0) {
      // The player carries a little light, and holds it up in a dark room.
      list.lamp(view, 0.1, [0xffd0a0, 0.3 + gloom * 0.8], 2.6);
      routes.drawBeacon(list, state);
    } else if (!showcase) routes.draw(list, game);
    drawAerialSigns(list, game);
    if (sight.outdoors || budget.ornate)
      this.countryside?.drawPlants(list, view.focus, Math.max(budget.woods, Math.min(70, height * 2)));
    if (budget.ornate) this.countryside?.drawMotes(list);
    list.flush(atmosphere);
    this.shadow.render(renderer, list);
  }

  dispose(): void {
    this.worker.close();
    for (const part of [this.walls, this.list, this.plans, this.shadow, ...Object.values(this.materials)])
      part.dispose();
    for (const { geometry } of this.backdrop) geometry.dispose();
    disposeSurfaces(this.atmosphere);
    this.atmosphere.signs.value?.dispose();
  }
}
