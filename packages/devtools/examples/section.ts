import { createDevtools } from '@tickwork/devtools';

const game = { wave: 3, god: false };
const devtools = createDevtools({ open: true });

// #region section
const log = devtools.createLog();
devtools.addSection('Waves', (ui) => {
  ui.table(['Wave', 'Enemies'], [[game.wave, 4 * game.wave]]);
  ui.changing('A cheat', (cheats) => {
    cheats.toggle('God mode', game.god, (god) => Object.assign(game, { god }));
    cheats.buttons({ 'Next wave': () => log.add(`wave ${++game.wave}`, 'called early') });
  });
  ui.log(log);
});
// #endregion section
console.log(devtools.paused); // => false
