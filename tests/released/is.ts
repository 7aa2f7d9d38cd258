/** `is<T>()(value)` compiles if the value fits `T`, and has not decayed to `any` or `never`, which fit everything. */
export declare function is<T>(): <Found extends T>(
  value: Found,
  ...decayed: 0 extends 1 & Found ? [never] : [Found] extends [never] ? [never] : []
) => void;
