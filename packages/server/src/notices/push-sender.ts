import { ECDH } from 'node:crypto';
import { Agent } from 'node:https';
import type { Calls, Notice } from '@turnsmith/client';
import type { Refusal } from '@turnsmith/core';
import { sendNotification, WebPushError, type VapidKeys } from 'web-push';
import { refusalOf } from '../refusals.js';
import { attempt } from '../tables/attempt.js';

export type Address = Calls['subscribe']['ask']['address'];

/** Those of Chrome and its kin, Chromium's own builds, Firefox, Safari and Edge. */
const PUSH_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;
const SOCKETS_A_SERVICE = 20;
const PATIENCE_MS = 10_000;
/** A push service keeps a message this long for a device that is off. */
const KEPT_SECONDS = 24 * 3600;
const EXPIRED = [404, 410];

const UNKNOWN_SERVICE = refusalOf(
  'unknown-push-service',
  'This browser uses a push service to which the server does not send.',
);
const BAD_KEY = refusalOf('bad-message', 'The subscription’s key is no point of its curve.');

/** An address comes from a stranger, who must not aim the server at anything else. */
export function faultOf({ endpoint, keys }: Address): Refusal | null {
  if (!URL.canParse(endpoint)) return UNKNOWN_SERVICE;
  const { href, host } = new URL(endpoint);
  // Only in its plain spelling, so that no parser can read it in another way. `host` includes any port.
  if (href !== endpoint || !href.startsWith(`https://${host}/`) || !PUSH_SERVICES.test(host))
    return UNKNOWN_SERVICE;
  return 'error' in attempt(() => ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url')) ? BAD_KEY : null;
}

/** Push services want a way to reach the sender, and Apple's checks its form. A public site is one. */
export function contactFor(origin: string | undefined): string {
  const isSite =
    origin !== undefined && /^https:\/\/[\w-]+(\.[\w-]+)+(:\d+)?$/.test(origin) && origin.length < 300;
  return isSite ? origin : 'mailto:nobody@example.org';
}

/** Encrypts and signs a notice, and hands it to its browser's push service. It follows no redirect. */
export class PushSender {
  readonly #keys: VapidKeys;
  readonly #agent: Agent;

  constructor(keys: VapidKeys, agent: Agent = new Agent({ maxSockets: SOCKETS_A_SERVICE })) {
    this.#keys = keys;
    this.#agent = agent;
  }

  get publicKey(): string {
    return this.#keys.publicKey;
  }

  /** Rejects if the service cannot be reached, or refuses for another cause than an expired address. */
  async send(address: Address, contact: string, notice: Notice): Promise<'sent' | 'expired'> {
    try {
      await sendNotification(address, JSON.stringify(notice), {
        vapidDetails: { subject: contact, ...this.#keys },
        TTL: KEPT_SECONDS,
        urgency: 'high',
        timeout: PATIENCE_MS,
        agent: this.#agent,
      });
      return 'sent';
    } catch (error) {
      if (!(error instanceof WebPushError)) throw error;
      if (EXPIRED.includes(error.statusCode)) return 'expired';
      throw new Error(`${new URL(address.endpoint).host} answered with the status ${error.statusCode}.`);
    }
  }

  /** Cuts off whatever is still on its way. */
  close(): void {
    this.#agent.destroy();
  }
}
