import {
  Box3,
  BoxGeometry,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  type Material,
  Matrix4,
  Mesh,
  Vector3,
} from 'three';

/** A size, a position or Euler angles. */
export type Triple = readonly [x: number, y: number, z: number];

/** Adds a shape that fills `size`, centred on `at` and turned by `turn`. One number is a size for all three axes. */
export type Stroke = (color: ColorRepresentation, size: Triple | number, at?: Triple, turn?: Triple) => void;

const ZERO: Triple = [0, 0, 0];
const cornersOf = (shape: BufferGeometry): ArrayLike<number> =>
  (shape.index ? shape.toNonIndexed() : shape).attributes.position.array;
const [matrix, euler, point, tint] = [new Matrix4(), new Euler(), new Vector3(), new Color()];

function compose(size: Triple | number, at: Triple, turn: Triple): Matrix4 {
  if (typeof size === 'number') point.setScalar(size);
  else point.set(...size);
  return matrix
    .makeRotationFromEuler(euler.set(...turn, 'YXZ'))
    .scale(point)
    .setPosition(...at);
}

const SHAPES = {
  box: cornersOf(new BoxGeometry()),
  ball: cornersOf(new IcosahedronGeometry(0.5, 1)),
  lump: cornersOf(new IcosahedronGeometry(0.55)),
  stone: cornersOf(new DodecahedronGeometry(0.53)),
  drum: cornersOf(new CylinderGeometry(0.5, 0.5, 1, 10)),
  taper: cornersOf(new CylinderGeometry(0.34, 0.5, 1, 8)),
  cone: cornersOf(new ConeGeometry(0.5, 1, 7)),
  spike: cornersOf(new ConeGeometry(0.5, 1, 3, 1, true)),
  wedge: cornersOf(
    new CylinderGeometry(1, 1, 1, 3)
      .rotateX(-Math.PI / 2)
      .translate(0, -0.25, 0)
      .scale(1 / Math.sqrt(3), 2 / 3, 1),
  ),
};

/** Gathers coloured shapes into one mesh. It makes no object for each, so thousands take milliseconds. */
export class Sketch {
  readonly box: Stroke = this.#stroke(SHAPES.box);
  readonly ball: Stroke = this.#stroke(SHAPES.ball);
  /** A rough ball of 20 faces. */
  readonly lump: Stroke = this.#stroke(SHAPES.lump);
  readonly stone: Stroke = this.#stroke(SHAPES.stone);
  /** An upright cylinder. */
  readonly drum: Stroke = this.#stroke(SHAPES.drum);
  /** A drum that narrows toward the top. */
  readonly taper: Stroke = this.#stroke(SHAPES.taper);
  readonly cone: Stroke = this.#stroke(SHAPES.cone);
  /** A cone of three faces, for grass and the like. */
  readonly spike: Stroke = this.#stroke(SHAPES.spike);
  /** A gable, with its ridge along Z. */
  readonly wedge: Stroke = this.#stroke(SHAPES.wedge);
  readonly #positions: number[] = [];
  readonly #colors: number[] = [];
  readonly #frame: Matrix4;

  /** @param leader - A sketch to share {@link within} with, for the parts that need another material. */
  constructor(leader?: Sketch) {
    this.#frame = leader ? leader.#frame : new Matrix4();
  }

  /** Runs `draw` with the origin moved to `at`, turned and scaled. */
  within(at: Triple, draw: () => void, turn: Triple = ZERO, scale: Triple | number = 1): void {
    const outer = this.#frame.clone();
    this.#frame.multiply(compose(scale, at, turn));
    draw();
    this.#frame.copy(outer);
  }

  /** Runs `draw`, and returns the bounds of what it has added. */
  measure(draw: () => void): Box3 {
    const start = this.#positions.length;
    draw();
    return new Box3().setFromArray(this.#positions.slice(start));
  }

  /** Where a point of the present frame is in the finished mesh. */
  locate(at: Triple): Vector3 {
    return new Vector3(...at).applyMatrix4(this.#frame);
  }

  /** Adds a flat convex face. Its corners go anticlockwise, seen from the front. */
  face(color: ColorRepresentation, corners: readonly Triple[]): void {
    for (let i = 2; i < corners.length; i++)
      this.#add([...corners[0], ...corners[i - 1], ...corners[i]], this.#frame, color);
  }

  /** All that has been drawn, with vertex colours. */
  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colors, 3));
    geometry.computeVertexNormals();
    return geometry;
  }

  /** {@link toGeometry} as a mesh that casts and receives shadows. `material` should use vertex colours. */
  toMesh(material: Material): Mesh {
    const mesh = new Mesh(this.toGeometry(), material);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  }

  #stroke(corners: ArrayLike<number>): Stroke {
    return (color, size, at = ZERO, turn = ZERO) =>
      this.#add(corners, compose(size, at, turn).premultiply(this.#frame), color);
  }

  #add(corners: ArrayLike<number>, transform: Matrix4, color: ColorRepresentation): void {
    tint.set(color);
    for (let i = 0; i < corners.length; i += 3) {
      point.fromArray(corners, i).applyMatrix4(transform);
      this.#positions.push(point.x, point.y, point.z);
      this.#colors.push(tint.r, tint.g, tint.b);
    }
  }
}

/** The mesh of what `draw` draws. */
export function sketchMesh(material: Material, draw: (sketch: Sketch) => void): Mesh {
  const sketch = new Sketch();
  draw(sketch);
  return sketch.toMesh(material);
}
