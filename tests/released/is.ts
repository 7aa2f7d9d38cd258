/** `is<T>()(value)` compiles if the value fits `T`, and has not decayed to `any` or `never`, which fit everything. */
export declare function is<T>(): <Found extends T>(
  value: Found,
  ...decayed: 0 extends 1 & Found ? [never] : [Found] extends [never] ? [never] : []
) => void;

/** Compiles if `Found` has every field of `Wanted`, optional ones included, and each fits. It may have more. */
export type Has<Found extends Wanted & Keys<Found, Wanted>, Wanted> = Found;
type Keys<Found, Wanted> = [Found] extends [never] ? never : keyof Wanted extends keyof Found ? unknown : never;
