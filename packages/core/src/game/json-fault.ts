type Container = Readonly<Record<string, unknown>>;

function describe(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'object') return `a ${(value as object).constructor?.name ?? 'class instance'}`;
  return value === undefined ? 'undefined' : `a ${typeof value}`;
}

function isContainer(value: unknown): value is Container {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Array.isArray(value);
}

/** The rest of the path, and the fault at its end. */
function faultIn(value: unknown, sound: unknown, ancestors: unknown[]): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return null;
  if (!isContainer(value)) return ` is ${describe(value)}`;
  if (value === sound) return null;
  if (ancestors.includes(value)) return ' contains itself';
  const known = sound as Container | null | undefined;
  ancestors.push(value);
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const fault = faultIn(value[index], known?.[index], ancestors);
      if (fault) return `[${index}]${fault}`;
    }
  } else {
    for (const key of Object.keys(value)) {
      // A member that is `undefined` reads the same once it is gone. An array's item would turn into `null`.
      const fault = value[key] !== undefined && faultIn(value[key], known?.[key], ancestors);
      if (fault) return `.${key}${fault}`;
    }
  }
  ancestors.pop();
  return null;
}

/**
 * Says where a value called `name` holds something that JSON would lose or change, or returns `null`. Parts that it
 * shares with `sound`, which has passed before, are not looked into again.
 * @internal
 */
export function findJsonFault(value: unknown, name: string, sound?: unknown): string | null {
  const fault = faultIn(value, sound, []);
  return fault && name + fault;
}
