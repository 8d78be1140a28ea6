import { TABLES } from './tables.js';

for (const [id, mount] of Object.entries(TABLES)) {
  const element = document.querySelector<HTMLElement>(`#${id} > div`)!;
  const deal = (): (() => void) => mount(element, { seed: Date.now(), botDelay: 900 });
  let unmount = deal();
  document.querySelector(`#${id} > header > button`)!.addEventListener('click', () => {
    unmount();
    unmount = deal();
  });
}
