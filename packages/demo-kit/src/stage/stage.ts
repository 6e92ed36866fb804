import {
  type Box3,
  DirectionalLight,
  Fog,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  type Vector3Like,
  WebGLRenderer,
} from 'three';
import type { ScreenPoint } from '../input/pointer';
import { palette } from './palette';
import { createSky } from './sky';

const SUN_DIRECTION = new Vector3(-0.55, 1, 0.5).normalize();

/** A scene with the demos' sky, fog, light and camera, drawn on a canvas of any size. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(35, 1, 0.5, 1000);
  readonly fog = new Fog(palette.horizon, 60, 160);
  readonly sun = new DirectionalLight(palette.sunlight, 2.1);
  readonly skyLight = new HemisphereLight('#e4f1ff', '#c9b596', 1.5);
  readonly renderer: WebGLRenderer;
  readonly #raycaster = new Raycaster();
  readonly #size = new Vector2();
  #framing: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    Object.assign(this.sun.shadow, { normalBias: 0.04, radius: 2 });
    this.scene.background = createSky(palette.skyTop, palette.horizon);
    this.scene.fog = this.fog;
    this.scene.add(this.sun, this.sun.target, this.skyLight);
  }

  /** Keeps all of `bounds` in view at any canvas shape, seen from `direction`, and fits the shadows and fog to it. */
  frame(bounds: Box3, direction: Vector3Like): void {
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    this.castShadowsAround(center, radius);
    this.#framing = () => {
      const back = new Vector3().copy(direction).normalize();
      this.camera.position.copy(center).add(back);
      this.camera.lookAt(center);
      const distance = this.#distanceToFit(bounds, center);
      this.camera.position.copy(center).addScaledVector(back, distance);
      this.camera.near = distance / 20;
      this.camera.far = distance + radius * 20;
      this.camera.updateProjectionMatrix();
      this.camera.updateMatrixWorld();
      this.fog.near = distance + radius * 0.4;
      this.fog.far = distance + radius * 5;
    };
    this.#framing();
  }

  /** Ends {@link frame}'s hold on the camera, so that a resize leaves it where the player has put it. */
  releaseCamera(): void {
    this.#framing = undefined;
  }

  /** Aims the sun's shadow at a sphere. */
  castShadowsAround(center: Vector3Like, radius: number): void {
    this.sun.target.position.copy(center);
    this.sun.position.copy(center).addScaledVector(SUN_DIRECTION, radius * 2);
    const { camera } = this.sun.shadow;
    Object.assign(camera, { left: -radius, right: radius, top: radius, bottom: -radius, far: radius * 4 });
    camera.updateProjectionMatrix();
  }

  /** The ray through a point of the canvas. It is reused by the next call. */
  rayThrough({ x, y }: ScreenPoint): Raycaster {
    this.#raycaster.setFromCamera(new Vector2(x, y), this.camera);
    return this.#raycaster;
  }

  /** Where a point of the canvas meets the level plane at `height`. */
  pickGround(point: ScreenPoint, height = 0): Vector3 | undefined {
    return (
      this.rayThrough(point).ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), new Vector3()) ??
      undefined
    );
  }

  /** Where a point of the scene is on the page, in CSS pixels. */
  toPage(point: Vector3Like): ScreenPoint {
    const { x, y } = new Vector3().copy(point).project(this.camera);
    const { left, top, width, height } = this.renderer.domElement.getBoundingClientRect();
    return { x: left + ((1 + x) / 2) * width, y: top + ((1 - y) / 2) * height };
  }

  /** Draws one frame, first following any change in the canvas's size. */
  render(): void {
    const { clientWidth: width, clientHeight: height } = this.renderer.domElement;
    if (width === 0 || height === 0) return;
    this.renderer.getSize(this.#size);
    if (this.#size.x !== width || this.#size.y !== height) {
      this.renderer.setSize(width, height, false);
      this.camera.aspect = width / height;
      this.camera.updateProjectionMatrix();
      this.#framing?.();
    }
    this.renderer.render(this.scene, this.camera);
  }

  #distanceToFit({ min, max }: Box3, center: Vector3): number {
    const slope = Math.tan(MathUtils.degToRad(this.camera.fov / 2));
    const toCamera = this.camera.quaternion.clone().invert();
    let distance = 0;
    for (let corner = 0; corner < 8; corner++) {
      const point = new Vector3(
        (corner & 1 ? max : min).x,
        (corner & 2 ? max : min).y,
        (corner & 4 ? max : min).z,
      );
      const { x, y, z } = point.sub(center).applyQuaternion(toCamera);
      distance = Math.max(distance, z + Math.abs(y) / slope, z + Math.abs(x) / (slope * this.camera.aspect));
    }
    return distance;
  }
}
