import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { answerText, pathOf } from './http/answer.js';
import { DEFAULT_HOST, listen, stopListening } from './http/listen.js';
import { ownUrl } from './http/reach.js';
import type { SocketServer } from './sockets/socket-server.js';
import type { TableService } from './table-service.js';

export interface MetricsServer {
  readonly url: string;
  close(): Promise<void>;
}

function registryOf(tables: TableService, socketServer: SocketServer): Registry {
  const registry = new Registry();
  const registers = [registry];

  function addGauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: async () => gauge.set(await read()) });
  }

  function addCounter(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      counter.reset();
      counter.inc(read());
    };
    const counter: Counter = new Counter({ name, help, registers, collect });
  }

  addGauge('turnsmith_healthy', '1 if a move could be stored now, else 0.', async () =>
    Number(await tables.isHealthy()),
  );
  addGauge('turnsmith_sockets', 'Open sockets.', () => socketServer.counts().open);
  addCounter('turnsmith_sockets_refused_total', 'Sockets turned away.', () => socketServer.counts().refused);
  addCounter(
    'turnsmith_sockets_dropped_total',
    'Sockets dropped for flooding, or for not reading.',
    () => socketServer.counts().dropped,
  );
  addGauge('turnsmith_tables_in_memory', 'Tables in memory.', () => tables.counts().tablesInMemory);
  addCounter('turnsmith_moves_stored_total', 'Moves stored.', () => tables.counts().movesStored);
  addCounter('turnsmith_storage_errors_total', 'Database failures.', () => tables.counts().storageErrors);
  addCounter('turnsmith_rule_failures_total', 'Failures of rules.', () => tables.counts().ruleFailures);
  addCounter('turnsmith_bot_failures_total', 'Failures of bots.', () => tables.counts().botFailures);
  collectDefaultMetrics({ register: registry });
  return registry;
}

/** Serves `/metrics` on a port of its own. On the public port, a proxy would make every visitor look local. */
export async function serveMetrics(
  { port, host = DEFAULT_HOST }: { readonly port: number; readonly host?: string },
  tables: TableService,
  socketServer: SocketServer,
): Promise<MetricsServer> {
  const registry = registryOf(tables, socketServer);
  const server = createServer((request, response) => {
    if (pathOf(request) !== '/metrics') return answerText(response, 404, 'Not found');
    registry.metrics().then(
      (text) => response.writeHead(200, { 'Content-Type': registry.contentType }).end(text),
      () => answerText(response, 500, 'Server error'),
    );
  });
  const address = await listen(server, { host, port, flag: '--metrics-port' });
  return { url: `${ownUrl(address)}metrics`, close: () => stopListening(server) };
}
