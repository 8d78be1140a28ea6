import type { ActionConstructor, ActionConstructors } from '@turnsmith/core';

function snapshot(value: unknown): string | undefined {
  return JSON.stringify(value, (_key, member: unknown) =>
    member instanceof Set || member instanceof Map ? [...member] : member,
  );
}

function watch(type: string, builder: ActionConstructor): ActionConstructor {
  const modify: ActionConstructor['modify'] = (draft, modification, context) => {
    const before = snapshot([draft, context.view]);
    const next = builder.modify(draft, modification, context);
    if (snapshot([draft, context.view]) === before) return next;
    throw new Error(`The constructor of "${type}" changed its draft or view in place. Return a new draft.`);
  };
  const getAction: ActionConstructor['getAction'] = (draft, context) => {
    const result = builder.getAction(draft, context);
    if (typeof result?.ok === 'boolean') return result;
    throw new Error(`getAction of "${type}" must return propose(…) or refuse(…).`);
  };
  return Object.create(builder, {
    modify: { value: modify },
    getAction: { value: getAction },
  }) as ActionConstructor;
}

/** The same constructors, made to throw at the mistakes that would otherwise leave Confirm quietly wrong. */
export function watchConstructors<C extends ActionConstructors>(constructors: C): C {
  return Object.fromEntries(
    Object.entries(constructors).map(([type, builder]) => [type, watch(type, builder)]),
  ) as C;
}
