// Node cannot load TypeScript by itself.
import { register } from 'tsx/esm/api';

register();
await import('../bots/bot-worker.ts');
