import { defaultTreeAdapter, parse, serialize, type DefaultTreeAdapterTypes } from 'parse5';

export function* elementsIn(
  parent: DefaultTreeAdapterTypes.ParentNode,
): Iterable<DefaultTreeAdapterTypes.Element> {
  for (const child of parent.childNodes) {
    if (!defaultTreeAdapter.isElementNode(child)) continue;
    yield child;
    yield* elementsIn(child);
  }
}

export function titleOfPage(html: string): string | undefined {
  const title = [...elementsIn(parse(html))].find(({ tagName }) => tagName === 'title');
  const text = title?.childNodes.find((child) => defaultTreeAdapter.isTextNode(child));
  return text?.value.trim() || undefined;
}

/** The page with Open Graph properties, such as `og:title`, in place of any that it has under those names. */
export function withProperties(html: string, properties: Readonly<Record<string, string>>): string {
  const page = parse(html);
  const elements = [...elementsIn(page)];
  const head = elements.find(({ tagName }) => tagName === 'head')!;
  for (const element of elements) {
    const isReplaced = element.attrs.some(
      ({ name, value }) => name === 'property' && Object.hasOwn(properties, value),
    );
    if (element.tagName === 'meta' && isReplaced) defaultTreeAdapter.detachNode(element);
  }
  for (const [property, content] of Object.entries(properties)) {
    const attributes = [
      { name: 'property', value: property },
      { name: 'content', value: content },
    ];
    defaultTreeAdapter.appendChild(
      head,
      defaultTreeAdapter.createElement('meta', head.namespaceURI, attributes),
    );
  }
  return serialize(page);
}
