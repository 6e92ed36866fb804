import {
  DataTexture,
  LinearFilter,
  type Material,
  MathUtils,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RedFormat,
  Vector3,
} from 'three';

/** Lamplight on the ground and whatever stands there. */
export interface LightPool {
  x: number;
  z: number;
  radius: number;
  strength: number;
}

const MAP_METRES = 64;
const MAP_TEXELS = 128;

const LAMPLIGHT = `
  float pool = texture2D(lampMap, vWorld.xz / ${MAP_METRES}.0 + 0.5).r * (1.0 - smoothstep(2.0, 4.2, vWorld.y));
  float nearPlayer = 0.3 * (1.0 - smoothstep(0.0, 6.5, distance(vWorld, player)));
  totalEmissiveRadiance += (diffuseColor.rgb * 0.9 + diffuseColor.g * vec3(0.2, 0.0, 0.0)) * vec3(1.0, 0.66, 0.22) * (pool + nearPlayer) * lamps;`;

// Dithered rather than blended, so that the scenery stays one opaque draw.
const PEEPHOLE = `
  float offSight = length(cross(vWorld - player, normalize(cameraPosition - player)));
  float hole = (1.0 - smoothstep(1.6, 2.0, offSight + 2.0 * (1.0 - peephole))) * smoothstep(0.4, 0.8, vWorld.z - player.z) * smoothstep(1.25, 1.5, vWorld.y);
  if (hole > fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)))) discard;`;

/** The few materials that everything shares. Lamplight is painted into a map, so any number of lamps cost the same. */
export class Materials {
  /** How brightly the lamps burn, from 0 to 1. */
  readonly lamps = { value: 0 };
  /** How far the peephole in the scenery is open, from 0 to 1. */
  readonly peephole = { value: 0 };
  /** The player's chest. */
  readonly player = { value: new Vector3() };
  readonly #texels = new Uint8Array(MAP_TEXELS ** 2);
  readonly #map = new DataTexture(this.#texels, MAP_TEXELS, MAP_TEXELS, RedFormat);
  /** For the ground, people and small things. */
  readonly plain = this.#patch(new MeshLambertMaterial({ vertexColors: true }), LAMPLIGHT);
  /** For what is tall: it opens a peephole where it would hide the player. */
  readonly scenery = this.#patch(new MeshLambertMaterial({ vertexColors: true }), PEEPHOLE + LAMPLIGHT);
  /** For windows and lanterns. */
  readonly glass = this.#patch(new MeshBasicMaterial({ vertexColors: true }), PEEPHOLE);
  /** For markers and flames, which no darkness dims. */
  readonly bright = new MeshBasicMaterial({ vertexColors: true });

  /** Replaces the lamplight with a new scene's. */
  paintLight(pools: readonly LightPool[]): void {
    const metres = (texel: number): number => ((texel + 0.5) / MAP_TEXELS - 0.5) * MAP_METRES;
    for (let i = 0; i < this.#texels.length; i++) {
      const [x, z] = [metres(i % MAP_TEXELS), metres(Math.floor(i / MAP_TEXELS))];
      let dark = 1;
      for (const pool of pools) {
        const reach = ((x - pool.x) ** 2 + (z - pool.z) ** 2) / pool.radius ** 2;
        if (reach < 1) dark *= 1 - pool.strength * (1 - reach) ** 3;
      }
      this.#texels[i] = 255 * MathUtils.clamp(1 - dark, 0, 1);
    }
    Object.assign(this.#map, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
  }

  #patch<Kind extends Material>(material: Kind, code: string): Kind {
    material.customProgramCacheKey = () => code;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, {
        lamps: this.lamps,
        peephole: this.peephole,
        player: this.player,
        lampMap: { value: this.#map },
      });
      shader.vertexShader = `varying vec3 vWorld;\n${shader.vertexShader}`.replace(
        '#include <fog_vertex>',
        '$&\nvWorld = (modelMatrix * vec4(transformed, 1.0)).xyz;',
      );
      const declarations =
        'varying vec3 vWorld; uniform vec3 player; uniform float lamps, peephole; uniform sampler2D lampMap;';
      shader.fragmentShader = `${declarations}\n${shader.fragmentShader}`.replace(
        '#include <color_fragment>',
        `$&${code}`,
      );
    };
    return material;
  }
}
