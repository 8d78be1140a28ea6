import type { IncomingMessage, ServerResponse } from 'node:http';

export function answerText(response: ServerResponse, status: number, text: string): void {
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end(text);
}

export function pathOf({ url = '/' }: Pick<IncomingMessage, 'url'>): string {
  return url.split('?')[0]!;
}
