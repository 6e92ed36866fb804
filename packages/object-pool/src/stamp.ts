// A constructor that returns another object makes its subclass put private fields on that object. Such a field is as quick to
// read as a property, but shows in no keys, JSON or copy.
class Adopt {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: see above
    return target;
  }
}

/** Writes a number on an object, invisibly. */
export class Stamp extends Adopt {
  readonly #id: number;

  private constructor(target: object, id: number) {
    super(target);
    this.#id = id;
  }

  /** Returns false if the object is frozen or has a stamp already. */
  static write(target: object, id: number): boolean {
    return !(#id in target) && Object.isExtensible(target) && !!new Stamp(target, id);
  }

  /** Whether `target` has a stamp. */
  static isOn(target: unknown): boolean {
    return Object(target) === target && #id in (target as object);
  }

  /** The number on `target`, or 0 if it has none. Slow in that case. */
  static read(target: unknown): number {
    // Catching is quicker than asking first, since nearly every object has one.
    try {
      return (target as Stamp).#id;
    } catch {
      return 0;
    }
  }
}
