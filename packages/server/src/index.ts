export { runServerCommand } from './command/run-server-command.js';
export { createGameServer, type GameServer, type GameServerOptions } from './game-server.js';
export type { HostedGame } from './hosted-game.js';
export type { Limits } from './limits.js';
export { serveApp, type ServedApp, type ServeOptions } from './serve-app.js';
