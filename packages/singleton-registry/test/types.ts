// Compiled against the installed package by the install check, and never run.
import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';

const Settings = defineSingleton('settings', () => ({ muted: false }));
const Assets = defineSingleton('assets', async () => ['hero'], { dispose: (names) => names.pop() });
const registry = createRegistry();
registry.get(Settings).muted = true;
registry.get(Assets).then((names) => names.length);
registry.has(Assets);

// @ts-expect-error a misspelt member
registry.get(Settings).mutd;
// @ts-expect-error a fake of the wrong shape
registry.provide(Settings, {});
// @ts-expect-error a name is not a definition
registry.get('settings');
