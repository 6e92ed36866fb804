import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { CanvasTexture, LinearFilter, MeshLambertMaterial, SRGBColorSpace } from 'three';
import { BOUNDS, roomAt } from '../../sim/house';

/** A pool of light. Whoever added it may move or dim it at any time. */
export interface Glow extends GroundPoint {
  /** As `#rrggbb`. */
  color: string;
  radius: number;
  /** From 0 to 1. */
  strength: number;
}

const [WIDTH, DEPTH] = [BOUNDS.width + 16, BOUNDS.depth + 16];
const PIXELS_A_METRE = 6;
const FALLOFF = { 0: 'ff', 0.25: 'bb', 0.6: '55', 1: '00' };

/**
 * All the house's lamps, painted on a small map seen from above. Any number cost one texture read, where real lights would
 * each cost a shadow map to keep them from shining through the walls.
 */
export class LightMap {
  /** A material with vertex colours, lit by the map as well as by the scene's lights. */
  readonly material = new MeshLambertMaterial({ vertexColors: true });
  readonly #glows: Glow[] = [];
  readonly #context: CanvasRenderingContext2D;
  readonly #texture: CanvasTexture;

  constructor() {
    const size = { width: WIDTH * PIXELS_A_METRE, height: DEPTH * PIXELS_A_METRE };
    const canvas = Object.assign(document.createElement('canvas'), size);
    this.#context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.#context.setTransform(PIXELS_A_METRE, 0, 0, PIXELS_A_METRE, size.width / 2, size.height / 2);
    this.#texture = Object.assign(new CanvasTexture(canvas), {
      colorSpace: SRGBColorSpace,
      flipY: false,
      generateMipmaps: false,
      minFilter: LinearFilter,
    });
    this.material.onBeforeCompile = (shader) => {
      shader.uniforms.glowMap = { value: this.#texture };
      // A face reads the map a little in front of itself, so each side of a wall gets its own room's light.
      shader.vertexShader = `varying vec2 glowAt;\n${shader.vertexShader}`.replace(
        '#include <fog_vertex>',
        `$&
        glowAt = (modelMatrix * vec4(position + normal * 0.2, 1.0)).xz / vec2(${WIDTH}, ${DEPTH}) + 0.5;`,
      );
      shader.fragmentShader =
        `uniform sampler2D glowMap;\nvarying vec2 glowAt;\n${shader.fragmentShader}`.replace(
          '#include <aomap_fragment>',
          `$&
        reflectedLight.indirectDiffuse += diffuseColor.rgb * texture2D(glowMap, glowAt).rgb * (1.3 + 0.6 * normal.y);`,
        );
    };
  }

  /** Adds a pool of light, which stays within the room that it is in. */
  add(glow: Glow): Glow {
    this.#glows.push(glow);
    return glow;
  }

  /** Paints the glows as they are now. */
  paint(): void {
    const context = this.#context;
    context.globalAlpha = 1;
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = 'black';
    context.fillRect(-WIDTH / 2, -DEPTH / 2, WIDTH, DEPTH);
    context.globalCompositeOperation = 'screen';
    for (const glow of this.#glows) {
      const { x, z, color, radius, strength } = glow;
      if (strength <= 0) continue;
      const gradient = context.createRadialGradient(x, z, 0, x, z, radius);
      for (const [stop, alpha] of Object.entries(FALLOFF)) gradient.addColorStop(Number(stop), color + alpha);
      const area = roomAt(glow) ?? { x, z, width: radius * 2, depth: radius * 2 };
      context.fillStyle = gradient;
      context.globalAlpha = Math.min(strength, 1);
      context.fillRect(area.x - area.width / 2, area.z - area.depth / 2, area.width, area.depth);
    }
    this.#texture.needsUpdate = true;
  }
}
