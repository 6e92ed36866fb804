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

  /** The number on `target`, or 0 if it has none. */
  static read(target: unknown): number {
    return typeof target === 'object' && target !== null && #id in target ? target.#id : 0;
  }
}
