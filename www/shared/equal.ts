/** Whether two values, or parts of them, hold the same data. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (Array.isArray(one) || one instanceof Uint8Array) {
    const items = other as unknown[];
    return one.length === items.length && one.every((item, at) => isEqual(item, items[at]));
  }
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => isEqual(Reflect.get(one, key), Reflect.get(other, key)));
}
