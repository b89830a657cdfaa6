import {
  CanvasTexture,
  Euler,
  Group,
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
  type WebGLRenderer,
} from 'three';
import type { Game } from '../game/rules/game.ts';
import type { GameState } from '../game/state.ts';
import { cardWords } from '../game/text/card-words.ts';
import { clockText } from '../game/text/clock.ts';
import { counted } from '../options/counts.ts';
import { METRES_PER_UNIT } from '../space/dimensions.ts';
import { aim } from './camera.ts';
import fragmentShader from './shaders/panel.frag.glsl?raw';
import vertexShader from './shaders/panel.vert.glsl?raw';
import type { Viewpoint } from './viewpoint.ts';

/** In the overview the world is scaled so that the maze seems about this many metres away. */
const MAP_DISTANCE = 2.5;

/** A card that gives the result, hanging below the map. */
function finishPanel(game: Pick<Game, 'level' | 'state'>): Mesh<PlaneGeometry, ShaderMaterial> {
  const { review, outcome } = game.state;
  const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 342 });
  const cards = outcome
    ? []
    : cardWords(game).map(
        ({ floor, twist, reward }, i) =>
          `${['Trigger', 'A or X'][i]}: ${[floor.name, twist?.name, reward.name].filter(Boolean).join(' · ')}`,
      );
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.fillStyle = '#141a24';
    pen.roundRect(0, 0, canvas.width, canvas.height, 28);
    pen.fill();
    pen.textAlign = 'center';
    const lines = [
      ['bold 64px', '#ffd23c', review ? `Out in ${clockText(review.seconds)}` : 'The run is over'],
      [
        '36px',
        '#ffffff',
        review ? `${counted(review.walkedSteps, 'step')} walked, ${review.shortestSteps} at best` : '',
      ],
      ...(cards.length > 0 ? cards : ['Pull the trigger to go on']).map((text) => ['34px', '#b8c4d8', text]),
    ];
    lines.forEach(([font, colour, text], row) => {
      Object.assign(pen, { font: `${font} system-ui, sans-serif`, fillStyle: colour });
      pen.fillText(text, canvas.width / 2, 90 + row * 64);
    });
  }
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  const panel = new Mesh(
    new PlaneGeometry(0.9, 0.3),
    new ShaderMaterial({
      uniforms: { map: { value: map } },
      vertexShader,
      fragmentShader,
      transparent: true,
      depthTest: false,
    }),
  );
  panel.position.set(0, -0.45, -1.3);
  panel.renderOrder = Infinity;
  return panel;
}

/** A camera that follows the viewer's head, on a rig that follows the player. Inside the rig, a unit is a metre. */
export class Headset {
  readonly rig = new Group();
  readonly camera = new PerspectiveCamera(90, 1, 0.06, 1500);
  private phase?: GameState['phase'];
  private panel?: ReturnType<typeof finishPanel>;

  constructor() {
    this.rig.add(this.camera);
  }

  /** Only the heading is the game's: tilting the horizon under a viewer who has not moved is sickening. */
  place(renderer: WebGLRenderer, view: Viewpoint, game: Pick<Game, 'level' | 'state'>): void {
    const { phase } = game.state;
    aim(this.rig, view.lift ? view : { ...view, pitch: 0 });
    this.rig.scale.setScalar(view.lift ? view.z / MAP_DISTANCE : 1 / METRES_PER_UNIT);
    if (phase !== this.phase) this.dispose();
    this.phase = phase;
    if (!this.panel && (phase === 'review' || phase === 'over')) {
      this.panel = finishPanel(game);
      this.rig.add(this.panel);
    }
    this.rig.updateMatrixWorld();
    renderer.xr.updateCamera(this.camera);
  }

  /** How far the head is turned on the rig, to the right and upward. */
  turn(): { yaw: number; pitch: number } {
    const { x, y } = new Euler().setFromQuaternion(this.camera.quaternion, 'YXZ');
    return { yaw: -y, pitch: x };
  }

  /** Removes the result panel. */
  dispose(): void {
    const { panel } = this;
    for (const part of [panel?.geometry, panel?.material.uniforms.map.value, panel?.material]) part?.dispose();
    panel?.removeFromParent();
    this.panel = undefined;
  }
}
