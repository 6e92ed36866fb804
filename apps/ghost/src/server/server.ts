import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { defineRoom, defineServer, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { WebSocket } from 'ws';
import { LIMITS, ROOMS, VERSION } from '../net/contract';
import { createFloor } from '../sim/floor';
import { limitRequests } from './guards';
import type { Options } from './options';
import { type Host, HouseRoom } from './room';

// Colyseus reads this global when a player reconnects, and Node 20 lacks it.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

/** A server that is listening. */
export interface Running {
  url: string;
  http: HttpServer;
  /** Takes no new rooms, tells the players, and resolves once their rooms have ended. */
  stop(): Promise<void>;
}

/** Starts the server, of which a process can have one. `page` is the folder of the built game. */
export async function startServer(options: Options, page?: string): Promise<Running> {
  const { redisUrl, publicAddress, maxRooms } = options;
  // Building one takes as long as a step, so it is done before any room could be kept waiting.
  const host: Host = { options, floors: Array.from({ length: maxRooms }, createFloor) };
  const http = createServer();
  // #region server
  const server = defineServer({
    rooms: {
      [ROOMS.friends]: defineRoom(HouseRoom, { host }),
      [ROOMS.quick]: defineRoom(HouseRoom, { host }),
    },
    transport: new WebSocketTransport({ server: http, maxPayload: LIMITS.messageBytes }),
    ...(redisUrl && { presence: new RedisPresence(redisUrl), driver: new RedisDriver(redisUrl) }),
    publicAddress,
    express(app) {
      app.get('/health', (_request, response) => {
        const ready = matchMaker.state === matchMaker.MatchMakerState.READY;
        const { roomCount: rooms, ccu: players } = matchMaker.stats.local;
        response.status(ready ? 200 : 503).json({ ready, version: VERSION, rooms, maxRooms, players });
      });
      if (page) app.use(express.static(page));
    },
    greet: false,
    gracefullyShutdown: false,
  });
  // #endregion server
  await new Promise((resolve, reject) => {
    // Colyseus only logs a port that is taken.
    http.once('error', reject);
    server.listen(options.port, options.host).then(resolve, reject);
  });
  limitRequests(http, options.maxRequests);
  const name = options.host.includes(':') ? `[${options.host}]` : options.host;
  return {
    url: `http://${name}:${(http.address() as AddressInfo).port}`,
    http,
    stop: () => server.gracefullyShutdown(false),
  };
}
