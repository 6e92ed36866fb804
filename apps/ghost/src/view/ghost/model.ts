import { type Animator, createAnimator, Sketch, type Triple } from '@tickwork/demo-kit';
import { Color, Group, Mesh, type Object3D, ShaderMaterial, type Vector3 } from 'three';
import type { GhostPose } from '../../sim/protocol';
import { ghostClips } from './clips';
import type { GhostLook } from './looks';

const FADE_SECONDS = 0.2;
/** It looms over the players. */
const SIZE = 1.2;

// A ghost takes no light from the house: it is lit from within, glows at its edges and thins toward the floor.
const vertexShader = `
  varying vec3 tint, facing;
  varying float height;
  void main() {
    tint = color;
    facing = normalize(normalMatrix * normal);
    height = (modelMatrix * vec4(position, 1.0)).y;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;
const fragmentShader = `
  uniform vec3 glow;
  uniform float opacity;
  varying vec3 tint, facing;
  varying float height;
  void main() {
    float rim = pow(1.0 - abs(facing.z), 3.0);
    vec3 lit = tint * (0.62 + 0.4 * dot(facing, vec3(-0.5, 0.5, 0.7))) + glow * rim * 0.55;
    gl_FragColor = vec4(lit, opacity * mix(0.25, 0.95, smoothstep(0.0, 1.3, height)));
    #include <colorspace_fragment>
  }`;

/** A jointed, see-through ghost that floats over the origin and looks along +Z. */
export class GhostModel {
  readonly root = new Group();
  readonly #skin: ShaderMaterial;
  readonly #depth: ShaderMaterial;
  readonly #hand = new Group();
  readonly #animator: Animator<GhostPose>;

  constructor(look: GhostLook) {
    this.root.name = look.name;
    const uniforms = { glow: { value: new Color(look.glow) }, opacity: { value: 1 } };
    const shader = { vertexShader, fragmentShader, uniforms, vertexColors: true, transparent: true };
    this.#skin = new ShaderMaterial(shader);
    this.#depth = new ShaderMaterial({ ...shader, colorWrite: false });
    const { parts, waist, neck, shoulder, arm, skirt } = look;
    const limb = (side: string, x: number): Object3D =>
      this.#joint(`${side}Arm`, [x, neck - 0.12, 0], parts.arm).add(
        this.#joint(`${side}Forearm`, [0, -arm, 0], parts.forearm),
      );
    const body = Object.assign(new Group(), { name: 'body' }).add(
      this.#joint('torso', [0, waist, 0], parts.torso).add(
        this.#joint('head', [0, neck, 0.04], parts.head).add(this.#joint('jaw', [0, 0, 0], parts.jaw)),
        limb('left', shoulder),
        limb('right', -shoulder),
      ),
      this.#joint('skirt', [0, waist, 0], parts.skirt).add(this.#joint('hem', [0, -skirt, 0], parts.hem)),
    );
    this.root.add(body).scale.setScalar(SIZE);
    this.#hand.position.y = -look.hand;
    this.root.getObjectByName('rightForearm')?.add(Object.assign(this.#hand, { name: 'hand-of-ghost' }));
    this.#animator = createAnimator(this.root, ghostClips, FADE_SECONDS);
  }

  /** Sets how much of the ghost shows, from 0 to 1. */
  setOpacity(opacity: number): void {
    this.#skin.uniforms.opacity.value = opacity;
    this.root.visible = opacity > 0.01;
  }

  /** Cross-fades to a clip and moves on by `dt`. With `progress`, from 0 to 1, the clip is held there and does not run by itself. */
  animate(clip: GhostPose, dt: number, progress?: number): void {
    this.#animator.play(clip);
    if (progress !== undefined) this.#animator.hold(clip, progress * ghostClips[clip].duration);
    this.#animator.update(dt);
  }

  /** Writes where the palm of its right hand is. */
  findHand(target: Vector3): void {
    this.#hand.getWorldPosition(target);
  }

  #joint(name: string, at: Triple, draw: (sketch: Sketch) => void): Object3D {
    const sketch = new Sketch();
    draw(sketch);
    const geometry = sketch.toGeometry();
    // Depth is drawn first, so that the house shows through the ghost but its own insides do not.
    const depth = Object.assign(new Mesh(geometry, this.#depth), { renderOrder: 2 });
    const joint = Object.assign(new Mesh(geometry, this.#skin), { name, renderOrder: 3 }).add(depth);
    joint.position.set(...at);
    return joint;
  }
}
