import { createTileMap } from '@tickwork/navmesh-movement/tiles';

// One wall in a field of 3 by 2, as each editor writes it.
const tiled = { width: 3, height: 2, data: [0, 17, 0, 0, 0, 0] };
const ldtk = { __cWid: 3, __cHei: 2, intGridCsv: [0, 1, 0, 0, 0, 0] };

// #region blocked
const fromTiled = createTileMap({
  width: tiled.width,
  height: tiled.height,
  blocked: (column, row) => tiled.data[row * tiled.width + column] !== 0,
});
const fromLdtk = createTileMap({
  width: ldtk.__cWid,
  height: ldtk.__cHei,
  blocked: (column, row) => ldtk.intGridCsv[row * ldtk.__cWid + column] === 1,
});
// #endregion blocked
console.log(fromTiled.isBlocked(1, 0), fromLdtk.isBlocked(1, 0)); // => true true
