import fc from 'fast-check';
import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  PlaneGeometry,
} from 'three';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { isRefused, junk, unlessRefused, withJunk } from '../../../tooling/damage';
import { createEye, createOccluder, createSensesOverlay } from '../src/three/index';
import { at } from './helpers';

const holds = (inputs, check) => fc.assert(fc.property(inputs, check), { numRuns: 300 });
const named = (name, object) => Object.assign(object, { name });
const wallAt = (z) => new Mesh(new PlaneGeometry(2, 2)).translateZ(z);

afterEach(() => vi.restoreAllMocks());

describe('an eye', () => {
  const pose = ({ position, forward }) => [...position, ...forward];

  it('refuses junk, or has a place and a direction', () => {
    holds(withJunk([new Bone(), { forward: at(0, 1), offset: at(1, 1), id: 'guard' }]), (given) => {
      const eye = unlessRefused(() => createEye(...given));
      if (!eye) return;
      expect(pose(eye).every(Number.isFinite)).toBe(true);
      expect(eye.forward.length()).toBeCloseTo(1);
    });
  });

  it.each(['position', 'rotation', 'scale'])(
    'names a head with a NaN %s, and keeps its last pose',
    (part) => {
      const head = named('skull', new Bone());
      const rig = new Group().add(head);
      const eye = createEye(head);
      const before = pose(eye);
      rig.position.y = 5;
      rig[part].x = Number.NaN;
      expect(() => eye.update()).toThrow('The world matrix of "skull" is not finite');
      expect(pose(eye)).toEqual(before);
    },
  );

  it('still has a direction on a rig that is scaled to nothing', () => {
    const head = new Bone().rotateX(-Math.PI / 4);
    const rig = new Group().add(head).rotateY(Math.PI / 2);
    const { forward } = createEye(head);
    rig.scale.setScalar(0);
    expect(createEye(head).forward.distanceTo(forward)).toBeCloseTo(0);
  });
});

describe('an occluder', () => {
  it('refuses junk for a tree or a line, and keeps its walls', () => {
    const occluder = createOccluder(wallAt(2));
    holds(fc.tuple(junk, withJunk([at(0, 0), at(0, 3)])), ([root, line]) => {
      for (const work of [() => createOccluder(root), () => occluder.add(root), () => occluder.remove(root)])
        expect(work).toThrow('An obstacle must be an Object3D');
      unlessRefused(() => occluder.blocked(...line));
      expect(unlessRefused(() => occluder.cast(...line))?.distance).not.toBeNaN();
      expect(occluder.blocked(at(0, 0), at(0, 3))).toBe(true);
    });
  });

  const flat = new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(12), 2));
  it.each([
    ['The itemSize of the positions of the mesh "sign" must be 3, but is 2.', new Mesh(flat)],
    [
      'Index 2 of the mesh "sign" must be a vertex from 0 to 3, but is 4.',
      new Mesh(new PlaneGeometry().setIndex([0, 1, 4])),
    ],
    ['The geometry of the mesh "sign" must be', Object.assign(new Mesh(), { geometry: null })],
    ['The world matrix of "sign" is not finite', wallAt(Number.NaN)],
  ])('adds none of a tree, and says: %s', (message, mesh) => {
    const occluder = createOccluder();
    expect(() => occluder.add(new Group().add(wallAt(2), named('sign', mesh)))).toThrow(message);
    expect(occluder.blocked(at(0, 0), at(0, 3))).toBe(false);
  });

  it('passes over meshes with no triangles', () => {
    const empty = [
      new Mesh(),
      new Mesh(new PlaneGeometry().setIndex([])),
      new Mesh(new PlaneGeometry().setIndex([0, 1])),
    ];
    expect(createOccluder(...empty).blocked(at(0, -1), at(0, 1))).toBe(false);
  });

  it.each([Number.NaN, Infinity])('names a door that has moved to %d, and does not see through it', (x) => {
    const door = named('door', wallAt(2));
    const { blocked } = createOccluder(door);
    const moveTo = (to) => {
      door.position.x = to;
      door.updateMatrixWorld();
    };
    moveTo(x);
    expect(() => blocked(at(0, 0), at(0, 3))).toThrow('The world matrix of "door" is not finite');
    moveTo(0);
    expect(blocked(at(0, 0), at(0, 3))).toBe(true);
  });

  it('names an instance whose matrix is NaN or missing', () => {
    const crates = named('crates', new InstancedMesh(new BoxGeometry(), undefined, 2));
    const { blocked } = createOccluder(crates);
    crates.count = 3;
    expect(() => blocked(at(5, 0), at(5, 3))).toThrow('instance 2 of "crates"');
    crates.setMatrixAt(1, new Matrix4().makeRotationY(Number.NaN));
    expect(() => blocked(at(5, 0), at(5, 3))).toThrow('instance 1 of "crates"');
  });
});

describe('an overlay', () => {
  const senses = { sight: { range: 5, loseRange: 6, fieldOfView: 1, verticalFieldOfView: 1 }, alertRange: 2 };
  const eye = { position: at(1, 2), forward: at(1, 1), id: 'guard' };
  /** Its pose, vertices and colours. */
  const drawn = ({ object }) => [
    ...object.position,
    ...object.quaternion,
    ...object.children.flatMap(({ geometry, material }) => [
      ...geometry.attributes.position.array,
      ...material.color.toArray(),
      material.opacity,
    ]),
  ];

  it('refuses junk or draws soundly, and three has nothing to warn of', () => {
    const warn = vi.spyOn(console, 'warn');
    holds(withJunk([senses, { color: 'red', awareColor: 0xff, opacity: 1, groundHeight: 1 }]), (given) => {
      const overlay = unlessRefused(() => createSensesOverlay(...given));
      if (!overlay) return;
      overlay.update(eye, 0.5);
      expect(drawn(overlay).some(Number.isNaN)).toBe(false);
    });
    expect(warn).not.toHaveBeenCalled();
  });

  it('stays as it was drawn when an update is refused', () => {
    const next = [{ ...senses, alertRange: 3 }, { position: at(3, 4), forward: at(0, 1, 1) }, 1];
    holds(withJunk(next), ([changes, ...given]) => {
      const snapshot = { ...senses };
      const overlay = createSensesOverlay(snapshot);
      overlay.update(eye);
      const before = drawn(overlay);
      Object.assign(snapshot, changes);
      if (isRefused(() => overlay.update(...given))) expect(drawn(overlay)).toEqual(before);
      else expect(drawn(overlay).some(Number.isNaN)).toBe(false);
    });
  });

  it('refuses a sight that an observer would refuse', () => {
    expect(() => createSensesOverlay({ sight: { range: 5, fov: 1 } })).toThrow('"fov"');
    expect(() => createSensesOverlay({ sight: 0 })).toThrow('sight must be an object');
  });

  it.each(['gren', '#12345', 'ff0000', 'rgb(1, 2)', 'constructor', Number.NaN, -1, null, {}])(
    'refuses the colour %o by name',
    (color) => {
      expect(() => createSensesOverlay(senses, { color })).toThrow('color must be a Color');
      expect(() => createSensesOverlay(senses, { awareColor: color })).toThrow('awareColor must be a Color');
    },
  );

  it.each(['Red', '#f00', '#FF0000', 'rgb(255, 0, 0)', 'hsl(0, 100%, 50%)', 0xff0000, new Color('red')])(
    'takes the colour %o',
    (color) => {
      const overlay = createSensesOverlay(senses, { color });
      overlay.update(eye);
      expect(overlay.object.children[0].material.color.getHex()).toBe(0xff0000);
    },
  );
});
