// three's OBJLoader turns a bad number into NaN, skips what it does not know and fans out concave faces. A lab must do better.
import type { Triangles } from '@tickwork/navmesh-movement';
import { ShapeUtils, Vector2, Vector3 } from 'three';
import { checkTriangleCount, quote } from './limits';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const CORNER = /^([+-]?\d+)(\/[+-]?\d*){0,2}$/;
/** Statements that add no surface. */
const IGNORED = new Set(
  'vt vn vp l p o g s mg mtllib usemtl maplib usemap lod bevel c_interp d_interp shadow_obj trace_obj'.split(
    ' ',
  ),
);
const FREE_FORM = new Set(
  'cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con ctech stech'.split(' '),
);

/** Reads the faces of a Wavefront OBJ file. Materials are ignored, so no other file is needed. */
export function readObj(text: string): Triangles {
  const positions: number[] = [];
  const faces: { line: number; corners: number[] }[] = [];
  let triangles = 0;
  for (const [line, [keyword, ...values]] of statementsOf(text)) {
    const kind = keyword.toLowerCase();
    if (kind === 'v') positions.push(...readVertex(line, values));
    else if (kind === 'f') {
      faces.push({ line, corners: readCorners(line, values, positions.length / 3) });
      triangles += values.length - 2;
      checkTriangleCount(triangles);
    } else if (FREE_FORM.has(kind)) fail(line, 'describes a free-form surface. Export it as polygons');
    else if (!IGNORED.has(kind))
      fail(line, `starts with ${quote(keyword)}, which is not OBJ. The lab reads OBJ and GLB files`);
  }
  const count = positions.length / 3;
  const indices = faces.flatMap(({ line, corners }) => {
    // Some exporters write faces before their vertices, so this is known only now.
    const missing = corners.find((corner) => corner >= count);
    if (missing !== undefined)
      fail(line, `uses vertex ${missing + 1}, but there are only ${count}. The file may be cut short`);
    return triangulate(corners, positions);
  });
  return { positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}

function fail(line: number, problem: string): never {
  throw new Error(`Line ${line} ${problem}.`);
}

/** The words of each statement, with the number of the line on which it ends. */
function* statementsOf(text: string): Generator<[number, string[]]> {
  let statement = '';
  // DOS tools end a file with Ctrl-Z. The added line ends a statement that was left open.
  for (const [index, line] of `${text.replace('\x1a', '')}\n`.split(/\r\n|\r|\n/).entries()) {
    const code = line.split('#', 1)[0].trim();
    const goesOn = code.endsWith('\\');
    statement += goesOn ? `${code.slice(0, -1)} ` : code;
    if (goesOn) continue;
    if (statement.trim()) yield [index + 1, statement.trim().split(/\s+/)];
    statement = '';
  }
}

function readVertex(line: number, values: string[]): number[] {
  if (values.length < 3) fail(line, 'has a vertex with fewer than three numbers. The file may be cut short');
  return values.slice(0, 3).map((value) => {
    if (NUMBER.test(value) && Number.isFinite(Number(value))) return Number(value);
    const hint = value.includes(',') ? '. Write numbers with a decimal point and no commas' : '';
    return fail(line, `has ${quote(value)} where a finite number belongs${hint}`);
  });
}

function readCorners(line: number, values: string[], verticesSoFar: number): number[] {
  if (values.length < 3) fail(line, 'has a face with fewer than three corners. The file may be cut short');
  return values.map((value) => {
    const number = Number(CORNER.exec(value)?.[1]);
    const index = number < 0 ? verticesSoFar + number : number - 1;
    return index >= 0 ? index : fail(line, `has ${quote(value)}, which is not the number of a vertex`);
  });
}

/** Splits a face, which may be concave, as seen along its normal. */
function triangulate(corners: number[], positions: number[]): number[] {
  if (corners.length === 3) return corners;
  const origin = new Vector3().fromArray(positions, corners[0] * 3);
  const points = corners.map((corner) => new Vector3().fromArray(positions, corner * 3).sub(origin));
  const normal = new Vector3();
  for (let i = 2; i < points.length; i++) normal.add(points[i - 1].clone().cross(points[i]));
  const across = points.reduce((best, point) => (point.lengthSq() > best.lengthSq() ? point : best));
  const along = normal.normalize().cross(across);
  const outline = points.map((point) => new Vector2(point.dot(across), point.dot(along)));
  return ShapeUtils.triangulateShape(outline, []).flatMap((triangle) => triangle.map((i) => corners[i]));
}
