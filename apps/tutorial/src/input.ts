import type { Input } from './game';

/** Listens to the keyboard, and returns a function that takes one step's input. */
export function listenToKeys(): () => Input {
  const held = new Set<string>();
  const pressed = new Set<string>(); // kept until a step takes it, since a fast frame may run none
  addEventListener('keydown', ({ code, repeat }) => {
    held.add(code);
    if (!repeat) pressed.add(code);
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  return () => ({
    x: Number(held.has('KeyD')) - Number(held.has('KeyA')),
    z: Number(held.has('KeyS')) - Number(held.has('KeyW')),
    shoot: pressed.delete('Space'),
    sleep: pressed.delete('KeyN'),
  });
}
