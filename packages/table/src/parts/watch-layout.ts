/**
 * Calls back once, when elements that were just measured may have moved: the page has scrolled, changed size or changed
 * its content or what has `data-target`, or an animation has ended. Returns a function that stops the watch.
 * @example
 * let boxes: DOMRect[] | undefined = targets.map((target) => target.getBoundingClientRect());
 * const stop = watchLayout(targets, () => (boxes = undefined));
 */
export function watchLayout(measured: readonly Element[], onChange: () => void): () => void {
  const change = (): void => {
    stop();
    onChange();
  };

  const content = new MutationObserver(change);
  content.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-target'],
  });

  // It begins by reporting every size, so it takes a comparison to tell a change.
  const sizeOf = ({ clientWidth, clientHeight }: Element): string => `${clientWidth} ${clientHeight}`;
  const before = new Map(measured.map((element) => [element, sizeOf(element)]));
  // jsdom has neither this observer nor animations.
  const sizes =
    globalThis.ResizeObserver &&
    new ResizeObserver((entries) => {
      if (entries.some(({ target }) => sizeOf(target) !== before.get(target))) change();
    });
  for (const element of measured) sizes?.observe(element);

  const moving = (document.getAnimations?.() ?? []).filter(({ playState }) => playState === 'running');
  const events: readonly (readonly [EventTarget, string])[] = [
    [window, 'scroll'],
    [window, 'resize'],
    ...moving.map((animation) => [animation, 'finish'] as const),
  ];
  for (const [target, type] of events) target.addEventListener(type, change, true);

  function stop(): void {
    content.disconnect();
    sizes?.disconnect();
    for (const [target, type] of events) target.removeEventListener(type, change, true);
  }
  return stop;
}
