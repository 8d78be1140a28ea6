import { Decoder, Encoder, type Packet } from 'socket.io-parser';
import { Encoded } from '../encoded.js';

function toJson(data: unknown): string {
  if (!Array.isArray(data)) return JSON.stringify(data) ?? '';
  const parts = data.map((part) => (part instanceof Encoded ? part.json : (JSON.stringify(part) ?? 'null')));
  return `[${parts.join()}]`;
}

/** The server sends only JSON, so it need not search each message for binary data, as Socket.IO's own encoder does. */
class TextEncoder extends Encoder {
  override encode({ type, nsp, id, data }: Packet): string[] {
    const namespace = nsp === '/' ? '' : `${nsp},`;
    return [`${type}${namespace}${id ?? ''}${toJson(data)}`];
  }
}

/** For Socket.IO's `parser` option. What goes over the wire is the same. */
export const TEXT_PARSER: { readonly Encoder: typeof Encoder; readonly Decoder: typeof Decoder } = {
  Encoder: TextEncoder,
  Decoder,
};
